import { isStopWord } from "../../text/tokens.ts";
import { phraseList, termSet } from "../words/lists.ts";
import { startsPart } from "./noise.ts";
import { isRoleNoun } from "./role-nouns.ts";
import { wordsOf } from "./words.ts";

const notRoles = termSet("notRoles");
const levels = phraseList("levels");
const conjunctions = termSet("conjunctions");

const LONGEST = 150;
const USUAL_WORDS = 6;
const MOST_WORDS = 14;

/** From 0 to 1: how much a line reads like a job title, and not like an employer, a degree or a sentence. */
export function titleLikeness(text: string): number {
  if (text.length > LONGEST) return 0;
  const words = wordsOf(text).filter(({ term }) => term.length > 1 || isStopWord(term));
  if (words.length === 0 || words.length > MOST_WORDS) return 0;
  const first = words.findIndex(({ term }) => isRoleNoun(term));
  const other = words.findLastIndex(({ term }) => notRoles().has(term));
  const levelled = words.length > 1 && levels(words, 0) !== undefined;
  if (first < 0) return other >= 0 ? 0 : levelled ? 0.5 : words.length <= USUAL_WORDS ? 0.1 : 0;

  const last = words.findLastIndex(({ term }) => isRoleNoun(term));
  const closes = startsPart(words[last + 1]) || isStopWord(words[last + 1]!.term);
  const opening = words[0]!.term;
  const buried = words.slice(0, first).filter(({ term }) => isStopWord(term) && !conjunctions().has(term)).length;
  const doubts: [applies: boolean, factor: number][] = [
    [!closes && first > 0 && !levelled, 0.7],
    [buried > 0, 0.6 ** buried],
    // "Worked with the manager"
    [buried > 0 && (opening.endsWith("ed") || isStopWord(opening)), 0.4],
    // "Analyst, Initech Ltd" is still a title, and "Baker Street Holdings" is none.
    [other > last, closes ? 0.7 : 0.25],
    [opening === "master" && isStopWord(words[1]?.term ?? ""), 0.1],
    [words.length > 4 && /[.!?]\s*$/.test(text), 0.5],
    [words.length > USUAL_WORDS, (MOST_WORDS + 1 - words.length) / (MOST_WORDS + 1 - USUAL_WORDS)],
  ];
  return doubts.reduce((likeness, [applies, factor]) => (applies ? likeness * factor : likeness), 1);
}
