import { z } from "zod";
import { MetierError } from "../errors.ts";
import type { Job } from "../jobs/job.ts";
import { parseRequirement } from "../jobs/requirement.ts";
import { findDates } from "../profiles/dates.ts";
import type { Field, Resume, Role } from "../profiles/resume.ts";
import { seniorityOf } from "../taxonomy/clean-title.ts";
import { findDegrees } from "../taxonomy/qualifications.ts";
import { contains, overlaps, type Span, textOf } from "../text/span.ts";
import { tokenize } from "../text/tokens.ts";
import type { LanguageModel } from "./model.ts";
import { closedUp, sendable, withoutApplying } from "./redact.ts";

/** That of a value which a model picked out and the text confirms. */
const CONFIDENCE = 0.6;
const REPLY_TOKENS = 2000;
/** A whole document is this many times the share that a reranker sees. */
const WHOLE = 6;
/** A role's dates stand within this many characters of its title. */
const NEAR = 200;
const COPY = "Copy every value word for word from the text, and leave out what it does not say.";

/** What is copied from a text cannot outgrow it. Saying so in the schema stops a model that repeats itself. */
function boundsOf(text: string) {
  const pieces = text.split(/\n+|(?<=[.;]) /);
  const longest = Math.max(...pieces.map(({ length }) => length), 1);
  return {
    value: (most: number) => z.string().meta({ maxLength: Math.min(most, longest) }),
    listOf: <T extends z.ZodType>(item: T, most: number, perPiece = 0.25) =>
      z.array(item).meta({ maxItems: Math.min(most, Math.ceil(perPiece * pieces.length)) }),
  };
}

/** Finds where a value stands in a text, whatever its case and spacing. One that is not there was invented. */
function locator(text: string): (value: string, near?: number) => Field | undefined {
  const tokens = tokenize(text);
  return (value, near = 0) => {
    const wanted = tokenize(value);
    const places = wanted.length
      ? tokens.flatMap((token, at) =>
          wanted.every(({ term }, next) => tokens[at + next]?.term === term)
            ? { start: token.start, end: tokens[at + wanted.length - 1]!.end }
            : [],
        )
      : [];
    const [span] = places.sort((a, b) => Math.abs(a.start - near) - Math.abs(b.start - near));
    return span && { ...span, value: textOf(text, span), confidence: CONFIDENCE };
  };
}

function resumeSchema(text: string) {
  const { value, listOf } = boundsOf(text);
  const years = text.match(/(?:19|20|')\d\d/g)?.length ?? 0;
  const role = z.object({ title: value(100), dates: value(40), duties: listOf(value(300), 6) });
  return z.object({
    roles: listOf(role, Math.min(12, years), 1),
    degrees: listOf(value(120), 4, 0.1),
    certifications: listOf(value(120), 12),
    skills: listOf(value(40), 40, 0.5),
  });
}

/** The built-in reading, with whatever else a model finds in the text. It never overrules what was read. */
export async function completeResume(model: LanguageModel, resume: Resume): Promise<Resume> {
  const text = sendable(resume);
  const task = `List the roles held, degrees, certifications and skills of this resume. ${COPY}`;
  const sent = closedUp(text).slice(0, WHOLE * model.maxCharacters);
  const found = await model.ask({ task, data: { text: sent }, reply: resumeSchema(sent), maxTokens: REPLY_TOKENS });
  const locate = locator(text);
  const { profile, background, ...rest } = structuredClone(resume);
  const isNew = (span: Span, known: readonly (Span | undefined)[]) =>
    !known.some((other) => other && overlaps(span, other));

  for (const role of found.roles) {
    const dates = locate(role.dates, locate(role.title)?.start);
    const title = locate(role.title, dates?.start);
    const period =
      dates && title && Math.abs(dates.start - title.start) < NEAR ? findDates(dates.value, dates.start) : undefined;
    // An undated title may be a headline or an objective, which is no role held.
    if (!title || !period || !isNew(title, [...profile.roles.map((known) => known.title), ...profile.education]))
      continue;
    const named = { title, seniority: seniorityOf(title.value) };
    const known = profile.roles.find((other) => other.period && overlaps(other.period, period));
    if (known) {
      if (!known.title) Object.assign(known, named);
      continue;
    }
    const duties = role.duties
      .flatMap((duty) => locate(duty, title.end) ?? [])
      .map(({ start, end }) => ({ start, end }));
    const parts = [title, period, ...duties];
    const added: Role = {
      start: Math.min(...parts.map(({ start }) => start)),
      end: Math.max(...parts.map(({ end }) => end)),
      ...named,
      period,
      duties,
    };
    profile.roles.push(added);
    background.roles.push({});
    profile.other = profile.other.filter((span) => !parts.some((part) => contains(part, span)));
  }
  for (const degree of found.degrees.flatMap((name) => locate(name) ?? [])) {
    const [mention] = isNew(degree, profile.education) ? findDegrees(text, degree) : [];
    if (!mention) continue;
    const field = mention.field && { ...mention.field, confidence: CONFIDENCE };
    profile.education.push({
      start: degree.start,
      end: degree.end,
      degree,
      level: { ...degree, value: mention.level },
      field,
    });
    background.education.push({});
  }
  for (const list of ["certifications", "skills"] as const) {
    for (const item of found[list].flatMap((name) => locate(name) ?? [])) {
      // Cut out of a sentence, a name would lose the "no" before it.
      const sentences = [...profile.roles, ...profile.summary, ...profile.other].filter(
        (span) => span.end - span.start > item.value.length + 2,
      );
      if (isNew(item, [...profile[list], ...sentences])) profile[list].push(item);
    }
  }
  return { ...rest, profile, background };
}

function adSchema(text: string) {
  const { value, listOf } = boundsOf(text);
  const requirement = z.object({ text: value(200), level: z.enum(["must", "nice"]) });
  return z.object({
    title: value(120),
    requirements: listOf(requirement, 30, 0.6),
    duties: listOf(value(300), 15, 0.4),
  });
}

/** The built-in reading, with the requirements and duties that a model finds in the text besides. */
export async function completeJob(model: LanguageModel, job: Job): Promise<Job> {
  const task = `Give the title, the requirements and the duties of this job ad. Benefits and company blurb are neither. ${COPY}`;
  const sent = withoutApplying(job.text).slice(0, WHOLE * model.maxCharacters);
  const found = await model.ask({ task, data: { text: sent }, reply: adSchema(sent), maxTokens: REPLY_TOKENS });
  const locate = locator(job.text);
  const taken = [job.title, ...job.duties, ...job.requirements.map(({ text }) => text)].flatMap(
    (text): Span[] | Span => locate(text) ?? [],
  );
  function claim(text: string): string[] {
    const span = locate(text);
    return span && !taken.some((other) => overlaps(span, other)) && taken.push(span) ? [span.value] : [];
  }
  const requirements = found.requirements.flatMap(({ text, level }) =>
    claim(text).flatMap((quoted) => {
      try {
        return { ...parseRequirement(quoted, job.language), level };
      } catch (error) {
        if (error instanceof MetierError) return [];
        throw error;
      }
    }),
  );
  const title = job.title || (locate(found.title)?.value ?? "");
  return {
    ...job,
    title,
    requirements: [...job.requirements, ...requirements],
    duties: [...job.duties, ...found.duties.flatMap(claim)],
  };
}
