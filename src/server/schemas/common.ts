import { z } from "zod";
import { LIMITS as DOCUMENT } from "../../documents/limits.ts";
import { type ErrorCode, REMEDIES } from "../../errors.ts";
import { LIMITS } from "../../pool/details.ts";
import { wishesSchema } from "../../scoring/steering-schema.ts";
import { LANGUAGES } from "../../text/language.ts";

export const id = z.string().min(1).max(LIMITS.id);
export const day = z.iso.date("expected a date as YYYY-MM-DD");
export const time = z.iso.datetime();
export const language = z.enum(LANGUAGES);
export const strings = z.array(z.string());
export const count = (most: number, usual: number) => z.int().min(1).max(most).default(usual);
export const file = z
  .instanceof(File, { error: "expected a file in a form" })
  .meta({ type: "string", format: "binary" });

export const asOf = day.optional().describe("The day to count experience to. Today by default.");

export const reveal = z
  .boolean()
  .default(false)
  .describe("Gives identity too, which needs the scope `reveal` and is logged. Without it the reply is blind.");

export const span = z.object({ start: z.int(), end: z.int() });

export const flags = z.array(
  z.object({ code: z.string(), message: z.string() }).meta({ id: "Flag", description: "It never changes a score." }),
);

export const weights = z
  .record(z.string(), z.number().nonnegative())
  .meta({ id: "Weights", description: "By factor name. Only their ratios matter." });

export const fields = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

/** The ways to send one document. */
export const documentFields = {
  text: z.string().max(DOCUMENT.characters).optional().describe("The document as text. Or give `file` or `base64`."),
  file: file.optional().describe("A file of any format, in a form."),
  base64: z.string().optional().describe("A file of any format, in JSON."),
  filename: id.optional().describe("Its name, unless the form gives one."),
};

export const detailFields = {
  tags: z.array(z.string()).max(LIMITS.tags).optional(),
  fields: fields.optional().describe("Your own fields, which filters can match."),
};

export const personDetailFields = {
  ...detailFields,
  documentDate: day.nullable().optional().describe("The day the resume was written: an open role ends no later."),
  wishes: wishesSchema.pick({ salary: true, remote: true }).optional(),
};

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum([...(Object.keys(REMEDIES) as ErrorCode[]), "internal"]),
    detail: z.string().describe("The cause."),
    remedy: z.string(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: "Problem" });

export type Problem = z.output<typeof problem>;
