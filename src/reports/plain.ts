import type { InWords } from "../ranking/in-words.ts";
import type { Outcome } from "../ranking/outcome.ts";
import type { Statement } from "../scoring/plain/explain.ts";
import { voiceOf } from "../scoring/plain/voice.ts";
import { clip, printable } from "./terminal.ts";

const LONGEST_QUOTE = 100;

/** The lists of an explanation in words that have something in them, each under its heading. */
export function sectionsOf(plain: InWords): [heading: string, statements: Statement[]][] {
  const { headings } = voiceOf(plain.language).words;
  const lists = Object.entries(headings).map(([key, heading]): [string, Statement[]] => [
    heading,
    plain[key as keyof typeof headings],
  ]);
  const { aboveNext } = plain;
  const compared: typeof lists = aboveNext ? [[aboveNext.summary, [...aboveNext.reasons, ...aboveNext.changes]]] : [];
  return [...lists.filter(([, statements]) => statements.length > 0), ...compared];
}

/** For a terminal. */
export function plainLines(plain: InWords): string[] {
  const { say, words } = voiceOf(plain.language);
  const linesOf = ({ text, evidence }: Statement) => [
    `  - ${text}`,
    ...(evidence ? [`    ${say(words.quoted, { text: clip(evidence.quote, LONGEST_QUOTE) })}`] : []),
  ];
  return [
    plain.summary,
    ...sectionsOf(plain).flatMap(([heading, statements]) => [heading, ...statements.flatMap(linesOf)]),
  ].map(printable);
}

/** What a seeker should learn next, in one sentence. */
export function nextSkillOf(outcome: Outcome): string | undefined {
  const [next] = ("resume" in outcome && outcome.nextSkills) || [];
  if (!next) return undefined;
  const { say, words } = voiceOf(outcome.results[0]?.plain?.language ?? "en");
  return say(next.opens.length ? words.opens : words.lifts, {
    skill: next.skill,
    asked: next.asked,
    opens: next.opens.length,
  });
}
