import { isStopWord } from "../text/tokens.ts";
import { startsPart, withoutMarks, withoutNoise } from "./titles/noise.ts";
import { isRoleNoun } from "./titles/role-nouns.ts";
import { splitSeniority } from "./titles/seniority.ts";
import { type TitleWord, textOf, wordsOf } from "./titles/words.ts";

export interface CleanTitle {
  /** The title without level and noise, and with abbreviations spelled out. */
  role: string;
  /** The terms of the role. They are the same for every gender. */
  terms: string[];
  /** The words of level, such as "Senior" or "III"; empty if there are none. */
  level: string;
  /** 1 intern, 2 trainee, 3 junior, 5 no level, 7 senior, 8 lead, 9 manager, 11 director, 13 vice president, 15 chief. */
  seniority: number;
}

/** Anything longer is a paragraph, and only its start is read. */
export const LONGEST_TITLE = 300;

const sameTerms = (a: readonly TitleWord[], b: readonly TitleWord[]) =>
  a.length === b.length && a.every((word, at) => word.term === b[at]!.term);

/** "Koch/Köchin" and "director técnico/directora técnica" name one role twice. */
function oneGender(words: TitleWord[]): TitleWord[] {
  for (let at = 1; at < words.length; at++) {
    if (!words[at]!.gap.includes("/")) continue;
    for (let length = 1; length <= at; length++) {
      if (sameTerms(words.slice(at - length, at), words.slice(at, at + length)))
        return oneGender(words.toSpliced(at, length));
    }
  }
  return words;
}

/** "Engineer, Software" is a software engineer. */
function inSpokenOrder(words: TitleWord[]): TitleWord[] {
  const [head, first, ...rest] = words;
  const inverted = first?.gap === ", " && isRoleNoun(head!.term) && rest.length < 3 && !rest.some(startsPart);
  if (!inverted || words.slice(1).some(({ term }) => isRoleNoun(term) || isStopWord(term))) return words;
  return [first, ...rest, { ...head!, gap: " " }];
}

/** Takes a title as ads and resumes write it, in English, Spanish or German: "Sr. QA Engineer II (m/w/d) - Berlin". */
export function cleanTitle(title: string): CleanTitle {
  const words = oneGender(withoutNoise(wordsOf(withoutMarks(title.slice(0, LONGEST_TITLE)))));
  const { role, level, seniority } = splitSeniority(words);
  const ordered = inSpokenOrder(role);
  return {
    role: textOf(ordered),
    terms: ordered.map(({ term }) => term),
    level: level.map(({ text }) => text).join(" "),
    seniority,
  };
}

export const seniorityOf = (title: string): number => cleanTitle(title).seniority;

export { titleLikeness } from "./titles/likeness.ts";
