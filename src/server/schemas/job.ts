import { z } from "zod";
import type { Job, Need } from "../../jobs/job.ts";
import { savedJobSchema } from "../../jobs/saved.ts";
import { steeringSchema } from "../../scoring/steering-schema.ts";
import { TERMS } from "../../scoring/wishes.ts";
import { DEGREE_LEVELS, FLUENCIES } from "../../text/levels.ts";
import { flags, language, strings } from "./common.ts";

const need: z.ZodType<Need, Need> = z
  .discriminatedUnion("type", [
    z.object({
      type: z.enum(["all", "any"]),
      get of() {
        return z.array(need);
      },
    }),
    z.object({ type: z.literal("skill"), text: z.string(), years: z.number().optional() }),
    z.object({ type: z.literal("licence"), text: z.string() }),
    z.object({ type: z.literal("experience"), years: z.number(), text: z.string().optional() }),
    z.object({ type: z.literal("degree"), level: z.enum(DEGREE_LEVELS), fields: strings }),
    z.object({ type: z.literal("language"), code: z.string(), level: z.enum(FLUENCIES).optional() }),
  ])
  .meta({ id: "Need", description: "What satisfies a requirement." });

export const requirement = z.object({
  text: z.string(),
  level: z.enum(["must", "nice"]),
  use: z
    .enum(["fit", "eligibility", "question"])
    .describe("`fit` is scored, `eligibility` is shown beside the score, and a `question` is to be asked."),
});

export const job = z
  .object({
    title: z.string(),
    language,
    text: z.string(),
    duties: strings,
    requirements: z.array(requirement.extend({ need })),
    minYears: z.number().nullable(),
    maxYears: z.number().nullable(),
    salary: z
      .object({
        min: z.number().nullable(),
        max: z.number().nullable(),
        currency: z.string().nullable(),
        period: z.enum(["hour", "day", "week", "month", "year"]),
      })
      .nullable(),
    employer: z.string().nullable(),
    industry: z.string().nullable(),
    place: z.string().nullable(),
    remote: z.enum(TERMS.remote).nullable(),
    hours: z.enum(TERMS.hours).nullable(),
    contract: z.enum(TERMS.contract).nullable(),
    closes: z.string().nullable(),
    url: z.string().nullable(),
    flags,
  })
  .meta({ id: "Job", description: "An ad as the scorer reads it." }) satisfies z.ZodType<Job>;

const { meta: _, requirements: __, ...written } = savedJobSchema.shape;

const writtenRequirements = z
  .array(z.union([z.string(), requirement.partial({ level: true, use: true }).extend({ need: need.optional() })]))
  .describe("Whatever is left out of a requirement is read from its text.");

export const writtenJob = z
  .strictObject({ ...written, requirements: writtenRequirements.default([]) })
  .meta({ id: "WrittenJob", description: "A `Job` as you write it. Only the title is needed." });

export const jobChanges = z
  .strictObject({ ...job.omit({ text: true, flags: true }).shape, requirements: writtenRequirements })
  .partial();

export const steering = steeringSchema.meta({
  id: "Steering",
  description: "How to score: a preset, weights, criteria to make must, nice or excluded, and a seeker's wishes.",
});
