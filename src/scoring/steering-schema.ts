import { z } from "zod";
import { MetierError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import type { Steering } from "./steering.ts";
import { TERMS } from "./wishes.ts";

const MOST_BYTES = 2 ** 20;

const text = z.string().trim().min(1).max(500);
const texts = z.array(text).max(200).optional();
const tierList = z.record(text, z.int().min(1).max(3)).optional();
const amount = z.number().nonnegative().nullable().default(null);

export const wishesSchema = z.strictObject({
  place: text.optional(),
  commuteKm: z.number().positive().max(20_000).optional(),
  remote: z.array(z.enum(TERMS.remote)).optional(),
  salary: z
    .strictObject({
      min: amount,
      max: amount,
      currency: z
        .string()
        .regex(/^[A-Za-z]{3}$/)
        .toUpperCase()
        .nullable()
        .default(null),
      period: z.enum(["hour", "day", "week", "month", "year"]),
    })
    .optional(),
  hours: z.array(z.enum(TERMS.hours)).optional(),
  contract: z.array(z.enum(TERMS.contract)).optional(),
  liked: texts,
  avoided: texts,
});

export const steeringSchema = z.strictObject({
  preset: text.optional(),
  weights: z.record(text, z.number().nonnegative()).optional(),
  must: texts,
  nice: texts,
  excluded: texts,
  wishes: wishesSchema.optional(),
  tiers: z.strictObject({ employers: tierList, schools: tierList }).optional(),
}) satisfies z.ZodType<Steering>;

/** Checks a value from outside, and names the first field that is wrong. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, source: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new MetierError("bad-config", `${[source, path.join(".")].filter(Boolean).join(", ")}: ${message}.`);
}

export function parseJson<T>(schema: z.ZodType<T>, bytes: Uint8Array, source: string): T {
  if (bytes.length > MOST_BYTES) throw new MetierError("too-large", `${source} is larger than 1 MB.`);
  let value: unknown;
  try {
    value = JSON.parse(decodeText(bytes));
  } catch {
    throw new MetierError("bad-config", `${source} is not JSON.`, "See docs/steering.md for an example.");
  }
  return checked(schema, value, source);
}
