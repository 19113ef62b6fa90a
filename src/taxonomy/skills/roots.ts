import { listed } from "../../text/language.ts";
import { entriesOf, lazily, WORDS } from "../words/lists.ts";

const TAIL = lazily(
  () => new RegExp(`(?<=...)(?:s?(?:${entriesOf("compoundTails").join("|")})|(?<=[a-z]{3})\\d{1,2})$`),
);
const allEndings = lazily(() => new Set(entriesOf("inflections")));
const LONGEST_ENDING = 3;
const SHORTEST_ROOT = 3;
const SPELLED_TWO_WAYS = /z|our|ll|mm|nn|pp|tt/;

const oneSpelling = (word: string) =>
  SPELLED_TWO_WAYS.test(word)
    ? word
        .replace(/(?<=..[iy])z(?=ation|e|ing|$)/, "s")
        .replace(/(?<=...)our/, "or")
        .replace(/(?<=..)([lmnpt])\1(?=(?:ing|ed)?$)/, "$1")
    : word;

/** What a term shares with its inflected forms in any language. It merges too much, and only finds candidates. */
export function rootOf(term: string): string {
  const word = oneSpelling(term.replace(TAIL(), ""));
  let end = word.length;
  for (let length = LONGEST_ENDING; length > 0; length--) {
    if (end - length < SHORTEST_ROOT || !allEndings().has(word.slice(end - length, end))) continue;
    end -= length;
    length = LONGEST_ENDING + 1;
  }
  return word.slice(0, end);
}

type Endings = Partial<Record<string, string[]>>;
const endings = (list: "plurals" | "inflections") =>
  lazily(
    (): Endings =>
      Object.fromEntries(Object.entries(WORDS).map(([language, words]) => [language, ["", ...listed(words[list])]])),
  );
const plurals = endings("plurals");
const inflections = endings("inflections");
const ANY_LANGUAGE = ["", "s"];

/**
 * Whether a word is that name, with at most a plural ending of the name's language, a version number or a tail such
 * as -kenntnisse. Never the other way round: the singular of a field is something else, as electronic and logistic are.
 */
export function sameWord(written: string, named: string, language = ""): boolean {
  if (written === named) return true;
  const [word, name] = [oneSpelling(written.replace(TAIL(), "")), oneSpelling(named)];
  if (word === name) return true;
  if (name.length < 3 || name.endsWith("ing") || !word.startsWith(name)) return false;
  return ((name.length > 3 && plurals()[language]) || ANY_LANGUAGE).includes(word.slice(name.length));
}

/** Whether two words differ only by endings of that language, so that "sales" is no form of "salon". */
export function sameStem(written: string, named: string, language = ""): boolean {
  if (written === named) return true;
  const stemsOf = (word: string) =>
    (inflections()[language] ?? ANY_LANGUAGE).flatMap((ending) =>
      word.endsWith(ending) ? oneSpelling(word.slice(0, word.length - ending.length)) : [],
    );
  const stems = stemsOf(named);
  return stemsOf(written.replace(TAIL(), "")).some((stem) => stems.includes(stem));
}
