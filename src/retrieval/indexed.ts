import { createHash } from "node:crypto";
import { addTo, normalize } from "../encoder/vectors.ts";
import type { Job, Salary } from "../jobs/job.ts";
import { yearlyPay } from "../jobs/pay.ts";
import type { Profile, Resume } from "../profiles/resume.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import { cleanTitle } from "../taxonomy/clean-title.ts";
import { findPlace } from "../taxonomy/places.ts";
import type { Language } from "../text/language.ts";
import { DEGREE_LEVELS } from "../text/levels.ts";
import { monthOfDate } from "../text/month.ts";
import { mask, type Span } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { isStopWord, type Token, tokenize } from "../text/tokens.ts";
import { type IndexedDocument, OPEN } from "./search-index.ts";

export interface Wishes {
  salary?: Salary;
  /** The ways of working that the person would accept. */
  remote?: NonNullable<Job["remote"]>[];
}

/** What the pool knows beside the document. */
export interface Annotations {
  key: number;
  tags: readonly string[];
  fields: Readonly<Record<string, unknown>>;
  wishes?: Wishes;
  documentDate?: string;
}

/** Opens the stems of employers, schools and places, so that a search can find them and a ranking cannot. */
export const BACKGROUND = "@";

/** A custom field may hold anything, identity included, so the index gets only a hash of it. */
export const fieldLabel = (name: string, value: unknown): string =>
  `field:${createHash("sha256").update(`${name}\n${value}`.toLowerCase()).digest("base64url").slice(0, 16)}`;

export const dayNumber = (date: string): number => Number(date.replaceAll("-", ""));

function linesOf(text: string, tokens: readonly Token[]): string[][] {
  const lines: string[][] = [];
  let end = -1;
  for (const token of tokens) {
    if (token.start > end) {
      lines.push([]);
      end = text.indexOf("\n", token.start) >>> 0;
    }
    lines.at(-1)!.push(token.term);
  }
  return lines;
}

const stemsOf = (tokens: readonly Token[], language: Language) =>
  tokens.flatMap(({ term }) => (isStopWord(term) ? [] : stem(term, language)));

/** Labels of one family, and `has:` that family, by which a filter tells "no" from "does not say". */
const family = (name: string, values: readonly (string | null | undefined)[]) => {
  const known = values.filter(Boolean);
  return known.length ? [`has:${name}`, ...known.map((value) => `${name}:${value}`)] : [];
};

function common(
  text: string,
  tokens: readonly Token[],
  { key, tags, fields }: Annotations,
  { graph }: Knowledge,
  salary?: Salary | null,
  where?: string | null,
) {
  const { min, max } = salary ? yearlyPay(salary) : { min: null, max: null };
  const pay = (min ?? max) === null ? undefined : { payMin: (min ?? max)!, payMax: (max ?? min)! };
  const place = where ? findPlace(where) : undefined;
  const labels = [
    ...graph.findSkills(text, tokens).flatMap(({ skill, negated }) => (negated ? [] : `skill:${skill.id}`)),
    ...tags.map((tag) => `tag:${tag}`),
    ...Object.entries(fields).map(([name, value]) => fieldLabel(name, value)),
    ...family("place", [place?.label]),
    ...(pay ? ["has:pay", ...family("currency", [salary!.currency])] : []),
  ];
  return { key, labels, place: place && { lat: place.lat, lon: place.lon }, numbers: { ...pay } };
}

function periodsOf({ roles }: Profile, documentDate?: string): IndexedDocument["periods"] {
  const last = documentDate ? monthOfDate(documentDate) : OPEN;
  const periods: IndexedDocument["periods"] = [];
  for (const { from, to } of roles.flatMap(({ period }) => period?.value ?? []).sort((a, b) => a.from - b.from)) {
    const end = Math.min(last, to === "present" ? OPEN : to);
    const previous = periods.at(-1);
    if (previous && from <= previous[1]) previous[1] = Math.max(previous[1], end);
    else if (from <= end) periods.push([from, end]);
  }
  return periods;
}

const distinctTerms = (tokens: readonly Token[]) => [...new Set(tokens.map(({ term }) => term))];

/** The months after which a role counts half. It is measured from the latest role, so that an index does not age. */
const HALF_LIFE_MONTHS = 48;

/** The roles held, the latest most, together with the whole profile. */
export function vectorOfProfile({ roles }: Profile, tokens: readonly Token[], { encoder }: Knowledge): Float32Array {
  const within = ({ start, end }: Span) => tokens.filter((token) => token.start >= start && token.end <= end);
  const ends = roles.map(({ period }) => period?.value.to);
  const latest = Math.max(
    ...roles.flatMap(({ period }) => (period ? [period.value.from, Number(period.value.to) || 0] : [])),
  );
  const titles = new Float32Array(encoder.dimensions);
  for (const [at, { title }] of roles.entries()) {
    const end = ends[at];
    if (title)
      addTo(
        titles,
        encoder.embedTerms(distinctTerms(within(title))),
        typeof end === "number" ? 0.5 ** ((latest - end) / HALF_LIFE_MONTHS) * (ends.includes("present") ? 0.7 : 1) : 1,
      );
  }
  return normalize(addTo(normalize(titles), encoder.embedTerms(distinctTerms(tokens))));
}

export function indexedPerson(
  { text, identity, background, profile }: Resume,
  annotations: Annotations,
  knowledge: Knowledge,
): IndexedDocument {
  const searchable = tokenize(
    mask(text, [
      ...identity.spans,
      ...[identity.name ?? []].flat(),
      ...identity.emails,
      ...identity.phones,
      ...identity.links,
      ...identity.personal,
    ]),
  );
  const tokens = searchable.filter(({ start }) => profile.text[start] === text[start]);
  const masked = searchable.filter(({ start }) => profile.text[start] !== text[start]);
  const { labels, ...shared } = common(
    profile.text,
    tokens,
    annotations,
    knowledge,
    annotations.wishes?.salary,
    background.home?.value,
  );
  const periods = periodsOf(profile, annotations.documentDate);
  const degree = Math.max(
    -1,
    ...profile.education.map(({ level }) => (level ? DEGREE_LEVELS.indexOf(level.value) : -1)),
  );
  // Someone who names a language without a level, or writes in it, has not said that they fall short of any.
  const spoken = [
    ...profile.languages.map(({ value }) => value),
    ...(profile.languages.some(({ value }) => value.code === profile.language)
      ? []
      : [{ code: profile.language, level: undefined }]),
  ];
  return {
    ...shared,
    kind: "person",
    lines: linesOf(text, searchable),
    stems: [
      ...stemsOf(tokens, profile.language),
      ...stemsOf(masked, profile.language).map((root) => BACKGROUND + root),
    ],
    vector: vectorOfProfile(profile, tokens, knowledge),
    periods,
    labels: [
      ...labels,
      ...spoken.flatMap(({ code, level }) => [`language:${code}`, `fluency:${code} ${level ?? "unstated"}`]),
      ...(profile.languages.length ? ["has:language"] : []),
      ...(periods.length ? ["has:years"] : []),
      ...family("degree", [DEGREE_LEVELS[degree]]),
      ...family("remote", annotations.wishes?.remote ?? []),
    ],
  };
}

/** The text of the work itself, without blurb, benefits or boilerplate. */
export const workOf = ({ title, duties, requirements }: Job): string =>
  [title, ...duties, ...requirements.flatMap(({ use, text }) => (use === "fit" ? text : []))].join("\n");

export const vectorOfJob = ({ title }: Job, work: readonly Token[], { encoder }: Knowledge): Float32Array =>
  normalize(addTo(encoder.embed(cleanTitle(title).role || title), encoder.embedTerms(work.map(({ term }) => term))));

export function indexedJob(job: Job, annotations: Annotations, knowledge: Knowledge): IndexedDocument {
  const work = workOf(job);
  const tokens = tokenize(work);
  const { labels, numbers, ...shared } = common(work, tokens, annotations, knowledge, job.salary, job.place);
  const searchable = [job.title, job.employer, job.place, job.text].join("\n");
  return {
    ...shared,
    kind: "job",
    lines: linesOf(searchable, tokenize(searchable)),
    stems: [
      ...stemsOf(tokens, job.language),
      ...stemsOf(tokenize(`${job.employer ?? ""}\n${job.place ?? ""}`), job.language).map((root) => BACKGROUND + root),
    ],
    vector: vectorOfJob(job, tokens, knowledge),
    periods: [],
    numbers: {
      ...numbers,
      years: job.minYears ?? undefined,
      closes: job.flags.some(({ code }) => code === "closed") ? 0 : job.closes ? dayNumber(job.closes) : undefined,
    },
    labels: [
      ...labels,
      ...(job.minYears === null ? [] : ["has:years"]),
      ...(["language", "remote", "hours", "contract", "employer"] as const).flatMap((name) =>
        family(name, [job[name]]),
      ),
    ],
  };
}
