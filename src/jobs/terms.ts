import type { Document } from "../documents/document.ts";
import { readingsOfDate } from "../tables/dates.ts";
import { cuePattern, flatten } from "../text/cues.ts";
import type { Language } from "../text/language.ts";
import { classifier, countWords, inAll } from "./grammar.ts";
import type { Job } from "./job.ts";
import { payIn } from "./pay.ts";
import type { Placed } from "./sections.ts";
import type { Label } from "./words/words.ts";

/** The terms of a job, which are shown and filtered by but not scored. */
export type Terms = Pick<
  Job,
  "salary" | "employer" | "industry" | "place" | "remote" | "hours" | "contract" | "closes" | "url"
>;

export const remoteIn = classifier(...inAll((words) => words.remote));
export const hoursIn = classifier(...inAll((words) => words.hours));
export const contractIn = classifier(...inAll((words) => words.contracts));
const CLOSES = cuePattern(inAll((words) => words.closes));
const APPLY = cuePattern(inAll((words) => words.apply));
const EXPERIENCE = cuePattern(inAll((words) => words.experience));
const LINK = /\b(?:https?:\/\/|www\.)[^\s<>"]{3,2000}/i;
const BASED_IN = /^.{0,40}\b(?:based|located) (?:in|at) /;
const LONGEST_NAME = 10;
/** A longer sentence that says "permanent" or "on site" is seldom about the contract. */
const LONGEST_TERM = 25;

/** A link that is safe to follow: one to the web. */
export function webLink(written: string | undefined): string | null {
  const link = written && LINK.exec(written)?.[0].replace(/[.,;:)\]]+$/, "");
  return link ? link.replace(/^www\./i, "https://www.") : null;
}

/**
 * The last date in a statement, so the end of "from 3 to 17 March 2027". An English 03/04/2027 is read as the later
 * of its two meanings, so that no open job is set aside.
 */
export function closingDate(text: string, language: Language): string | null {
  const dates = text.split(/ (?:to|until|through|al|hasta|bis|[-–]) (?=\D{0,12}\d)/).map(readingsOfDate);
  const readings = dates.findLast((date) => Object.keys(date).length > 0) ?? {};
  const [later] = Object.values(readings).filter(Boolean).sort().reverse();
  return (language === "en" ? undefined : readings["day-first"]) ?? later ?? null;
}

function first<T>(statements: readonly Placed[], read: (statement: Placed) => T | null | undefined): T | null {
  for (const statement of statements) {
    const value = read(statement);
    if (value) return value;
  }
  return null;
}

export function termsOf(title: string, statements: readonly Placed[], { links }: Document, language: Language): Terms {
  const labelled = (name: Label) =>
    first(statements, ({ label, text }) =>
      label === name && countWords(text) <= LONGEST_NAME ? text.replace(/(?<!\b\p{L})\.$/u, "") : null,
    );
  // "Two years of full-time experience" is no offer of full-time work.
  const offered = statements.filter(
    ({ topic, flat }) =>
      !/^(?:must|nice|minimum|duties)$/.test(topic) && countWords(flat) <= LONGEST_TERM && !EXPERIENCE.test(flat),
  );
  const lines = [title, ...offered.map(({ text }) => text)].map(flatten);
  const said = <T>(read: (flat: string) => T | undefined) => read(lines[0]!) ?? read(lines.join(".\n")) ?? null;

  return {
    salary: first(statements, ({ text, label }) => payIn(text, label === "pay")),
    employer: labelled("employer"),
    industry: labelled("industry"),
    place: labelled("place")?.replace(BASED_IN, "") ?? null,
    remote: said(remoteIn),
    hours: said(hoursIn),
    contract: said(contractIn),
    closes: first(statements, ({ text, flat, label }) => {
      const from = label === "closes" ? 0 : flat.search(CLOSES);
      return from < 0 ? null : closingDate(text.slice(from), language);
    }),
    url:
      first(statements, ({ text, flat }) => (APPLY.test(flat) ? webLink(text) : null)) ??
      webLink(links.find((link) => APPLY.test(flatten(link)))) ??
      (links.length === 1
        ? webLink(links[0])
        : statements.length <= 2
          ? first(statements, ({ text }) => webLink(text))
          : null),
  };
}
