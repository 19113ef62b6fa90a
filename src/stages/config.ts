import { z } from "zod";
import { MetierError } from "../errors.ts";
import { FUSIONS } from "../evaluation/fusion.ts";

const whole = (most: number, usual: number) => z.int().min(1).max(most).default(usual);
const name = z.string().min(1);
const url = z.url({ protocol: /^https?$/ });

const connection = {
  apiKeyEnv: name.optional(),
  timeoutSeconds: z.number().positive().max(3600).default(60),
  retries: z.int().min(0).max(10).default(2),
};

const transformer = {
  model: name,
  precision: z.enum(["int8", "float"]).optional(),
  prefixes: z.strictObject({ query: z.string().optional(), document: z.string().optional() }).optional(),
};

const top = whole(10_000, 20);
/** Its share of the new order, the rest being the order so far. */
const weight = z.number().min(0).max(1);

const reranker = z.discriminatedUnion("method", [
  z.strictObject({
    method: z.enum(["cross-encoder", "late-interaction"]),
    ...transformer,
    top,
    weight: weight.default(1),
  }),
  z.strictObject({ method: z.enum(["pointwise", "listwise", "tournament", "filter"]), top, weight: weight.default(1) }),
]);

const SCHEMA = z.strictObject({
  encoder: z
    .strictObject({ ...transformer, endpoint: url.optional(), ...connection, weight: weight.default(0.2) })
    .optional(),
  fusion: z.enum(FUSIONS).default("weighted"),
  llm: z
    .strictObject({
      endpoint: url,
      model: name,
      ...connection,
      maxCalls: whole(100_000, 200),
      maxSeconds: z.number().positive().max(86_400).default(600),
      maxCharacters: whole(100_000, 2000),
    })
    .optional(),
  parse: z.strictObject({ top }).optional(),
  translate: z.strictObject({ top, weight: weight.default(0.5) }).optional(),
  enrich: z
    .strictObject({ as: z.enum(["description", "resume"]).default("description"), top, weight: weight.default(0.5) })
    .optional(),
  titles: z.strictObject({ method: z.enum(["two-step", "one-step"]), top: whole(10_000, 40) }).optional(),
  rerank: z.array(reranker).max(8).default([]),
  narrate: z.strictObject({ top: whole(10_000, 3) }).optional(),
});

/** Which optional stages run, as a configuration file gives it. */
export type StageSettings = z.input<typeof SCHEMA>;
export type StageConfig = z.output<typeof SCHEMA>;

/** The most results that any stage looks at. */
export const deepestStage = ({ parse, translate, enrich, titles, rerank }: StageConfig): number =>
  Math.max(...[parse, translate, enrich, titles, ...rerank].map((stage) => stage?.top ?? 0));

export function checkConfig(settings: unknown, source = "The configuration"): StageConfig {
  const { data, error } = SCHEMA.safeParse(settings);
  if (!data) {
    const { path, message } = error.issues[0]!;
    throw new MetierError("bad-config", `${source}${path.length ? `, at ${path.join(".")}` : ""}: ${message}.`);
  }
  const asking =
    (["parse", "translate", "enrich", "titles", "narrate"] as const).find((stage) => data[stage]) ??
    data.rerank.find((step) => !("model" in step))?.method;
  if (asking && !data.llm)
    throw new MetierError(
      "bad-config",
      `The stage ${asking} needs a language model.`,
      'Give "llm" an endpoint and a model.',
    );
  return data;
}
