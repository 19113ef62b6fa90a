import type { MadeUpPerson } from "../../src/profiles/made-up/person.ts";
import type { Period, Resume } from "../../src/profiles/resume.ts";
import { formatMonth } from "../../src/text/month.ts";
import { overlaps } from "../../src/text/span.ts";
import { fold } from "../../src/text/tokens.ts";
import type { Fields } from "./truth.ts";

export const FIELDS = ["name", "email", "title", "employer", "dates", "degree", "school"] as const;
export type FieldName = (typeof FIELDS)[number];

/** One field of one entry, on either side or both. */
export interface Outcome {
  field: FieldName;
  expected?: string;
  found?: string;
  right: boolean;
}

function spelled(period: Period | undefined) {
  const spell = (month: number) => formatMonth(month).slice(0, period?.yearsOnly ? 4 : 7);
  return period ? { start: spell(period.from), end: period.to === "present" ? period.to : spell(period.to) } : {};
}

export const fieldsOfResume = ({ identity, background, profile }: Resume): Fields => ({
  name: identity.name?.value,
  email: identity.emails[0]?.value,
  roles: profile.roles.map(({ title, period }, at) => ({
    title: title?.value,
    employer: background.roles[at]?.employer?.value,
    ...spelled(period?.value),
  })),
  education: profile.education.map(({ degree, field }, at) => ({
    degree: field && !(degree && overlaps(degree, field)) ? `${degree?.value ?? ""} ${field.value}` : degree?.value,
    school: background.education[at]?.school?.value,
  })),
});

export const fieldsOfPerson = ({ name, email, roles, education }: MadeUpPerson): Fields => ({
  name,
  email,
  roles: roles.map(({ title, employer, period }) => ({ title, employer, ...spelled(period) })),
  education,
});

const wordsOf = (text: string) =>
  new Set(
    fold(text.toUpperCase())
      .replaceAll(".", "")
      .match(/[\p{L}\p{N}]+/gu),
  );

/** The Dice coefficient of two texts' sets of words. */
function likeness(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  return (2 * [...left].filter((word) => right.has(word)).length) / (left.size + right.size);
}

type Role = Fields["roles"][number];
const rangeOf = (role?: Role) => role?.start && `${role.start} to ${role.end ?? role.start}`;
/** Both ends agree, as exactly as the truth gives them. */
const sameDates = (truth: Role, found: Role): boolean =>
  Boolean(truth.start && found.start?.startsWith(truth.start) && found.end?.startsWith(truth.end ?? truth.start));

/** Pairs entries one to one, those with the most right fields first. An entry left over is paired with nothing. */
function align<T>(truths: readonly T[], founds: readonly T[], judge: (truth?: T, found?: T) => Outcome[]): Outcome[] {
  const free = new Set([...truths, ...founds]);
  const pairs = truths.flatMap((truth) => founds.map((found) => ({ truth, found, outcomes: judge(truth, found) })));
  const rights = ({ outcomes }: (typeof pairs)[number]) => outcomes.filter(({ right }) => right).length;
  const paired = pairs
    .sort((a, b) => rights(b) - rights(a))
    .flatMap(({ truth, found, outcomes }) =>
      free.has(truth) && free.delete(found) && free.delete(truth) ? outcomes : [],
    );
  return [...paired, ...[...free].flatMap((left) => (truths.includes(left) ? judge(left) : judge(undefined, left)))];
}

/** Texts match when their likeness reaches `threshold`; at 1 they have the same words. */
export function compare(truth: Fields, found: Fields, threshold: number): Outcome[] {
  const text = (field: FieldName, expected?: string, given?: string): Outcome => ({
    field,
    expected,
    found: given,
    right: Boolean(expected && given && likeness(expected, given) >= threshold),
  });
  const bareName = truth.name?.replace(/^(?:Dr\.|Professor) |, [A-Z]+$/g, "");
  return [
    text("name", bareName, found.name),
    { ...text("email", truth.email, found.email), right: Boolean(truth.email && truth.email === found.email) },
    ...align(truth.roles, found.roles, (a, b) => [
      text("title", a?.title, b?.title),
      text("employer", a?.employer, b?.employer),
      { field: "dates", expected: rangeOf(a), found: rangeOf(b), right: Boolean(a && b && sameDates(a, b)) },
    ]),
    ...align(truth.education, found.education, (a, b) => [
      text("degree", a?.degree, b?.degree),
      text("school", a?.school, b?.school),
    ]),
  ];
}

/** Micro-averaged: every value counts the same, whichever file it is in. */
export function f1(outcomes: readonly Outcome[]): number {
  const count = (keep: (outcome: Outcome) => unknown) => outcomes.filter(keep).length;
  return (2 * count(({ right }) => right)) / (count(({ expected }) => expected) + count(({ found }) => found));
}
