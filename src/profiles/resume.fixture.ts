import { documentFromText } from "../documents/text.ts";
import { formatMonth } from "../text/month.ts";
import { type Span, textOf } from "../text/span.ts";
import { termsOf } from "../text/tokens.ts";
import { parseResume } from "./parse.ts";
import type { Period, Resume } from "./resume.ts";

/** Parses a made-up resume. Indentation in the test's source is dropped. */
export const parse = (text: string): Resume => parseResume(documentFromText(text.replace(/^ +/gm, "")));

export const spelled = (period?: Period): string =>
  period ? `${formatMonth(period.from)}..${period.to === "present" ? "now" : formatMonth(period.to)}` : "undated";

/** Each role as "title | employer | period". */
export const rolesOf = ({ profile, background }: Resume): string[] =>
  profile.roles.map(
    ({ title, period }, at) => `${title?.value} | ${background.roles[at]?.employer?.value} | ${spelled(period?.value)}`,
  );

/** Each degree as "degree | school | level". */
export const studiesOf = ({ profile, background }: Resume): string[] =>
  profile.education.map(
    ({ degree, level }, at) => `${degree?.value} | ${background.education[at]?.school?.value} | ${level?.value}`,
  );

export const quoted = ({ text }: Resume, spans: readonly Span[]): string[] => spans.map((span) => textOf(text, span));

/** All that a scorer can see, without offsets: two resumes that agree here score the same. */
export function scored({ profile }: Resume): unknown {
  const seen = (_: string, value: any) => {
    if (typeof value?.start !== "number") return value;
    const { start, end, confidence, value: inner, ...rest } = value;
    const isEntry = "duties" in value;
    return {
      ...rest,
      value: typeof inner === "string" ? undefined : inner,
      terms: isEntry ? undefined : termsOf(profile.text.slice(start, end)).join(" "),
    };
  };
  return JSON.parse(JSON.stringify({ ...profile, text: undefined }, seen));
}
