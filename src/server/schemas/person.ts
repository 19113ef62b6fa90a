import { z } from "zod";
import { REVEALED } from "../../pool/reveals.ts";
import { DEGREE_LEVELS, FLUENCIES } from "../../text/levels.ts";
import { fields, flags, language, personDetailFields, span, strings, time } from "./common.ts";
import { identityFields, verdict } from "./ranking.ts";

const field = span
  .extend({ value: z.string(), confidence: z.number() })
  .meta({ id: "Field", description: "A value, where it was read, and how sure that reading is." });

const period = z
  .object({ from: z.string(), to: z.string().describe("YYYY-MM, or `present`."), months: z.int() })
  .meta({ id: "Period" });

export const resume = z
  .object({
    text: z.string().describe("What every span points into. In a blind view, each hidden character is █."),
    language,
    name: field.optional(),
    emails: strings.optional(),
    phones: strings.optional(),
    links: strings.optional(),
    home: field.optional(),
    headline: field.optional(),
    experienceMonths: z.int().nullable(),
    roles: z.array(
      span.extend({
        title: field.optional(),
        employer: field.optional(),
        place: field.optional(),
        period: period.optional(),
      }),
    ),
    education: z.array(
      span.extend({
        degree: field.optional(),
        level: z.enum(DEGREE_LEVELS).optional(),
        field: field.optional(),
        school: field.optional(),
        period: period.optional(),
      }),
    ),
    skills: z.array(field).describe("As the resume lists them."),
    skillUse: z
      .array(z.object({ label: z.string(), months: z.int().optional(), lastUsed: z.string().optional() }))
      .describe("Every skill that the resume shows, with its use in dated roles."),
    certifications: z.array(field),
    languages: z.array(z.object({ code: z.string(), level: z.enum(FLUENCIES).optional() })),
    flags,
  })
  .meta({
    id: "Resume",
    description: "What was read. A blind view has no name, contacts, employers, schools or places.",
  });

export const note = z
  .object({ key: z.int(), text: z.string(), job: z.string().optional(), actor: z.string().optional(), at: time })
  .meta({ id: "Note" });

export const correction = z
  .object({
    key: z.int(),
    field: z.string(),
    value: z.unknown().optional(),
    applied: z.boolean(),
    actor: z.string().optional(),
    at: time,
  })
  .meta({ id: "Correction" });

export const application = z
  .object({ job: z.string(), stage: z.string(), verdict: verdict.optional(), appliedAt: time.optional() })
  .meta({ id: "Application" });

export const decision = z
  .object({
    key: z.int(),
    verdict: z.enum([...verdict.options, "none"]).optional(),
    stage: z.string().optional(),
    undone: z.boolean(),
    actor: z.string().optional(),
    at: time,
  })
  .meta({ id: "Decision" });

export const revealEntry = z
  .object({ key: z.int(), person: z.string().optional(), what: z.enum(REVEALED), actor: z.string(), at: time })
  .meta({ id: "Reveal" });

export const personSummary = z.object({
  id: z.string().describe("The pseudonym. It never changes, and every call takes it."),
  ...identityFields,
  source: z.string().optional(),
  title: z.string().optional(),
  tags: strings.optional(),
  fields: fields.optional(),
  merged: z.int().describe("How many other records are merged into this one."),
  addedAt: time,
  updatedAt: time,
});

export const person = personSummary
  .extend({
    revealed: z.boolean(),
    documentDate: z.string().optional(),
    wishes: personDetailFields.wishes,
    held: z.boolean().describe("Under a legal hold."),
    keepUntil: z.string().optional(),
    resume,
    corrections: z.array(correction),
    notes: z.array(note),
    applications: z.array(application),
  })
  .meta({ id: "Person" });
