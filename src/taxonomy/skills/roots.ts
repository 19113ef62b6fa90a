import { listed } from "../../text/language.ts";
import { entriesOf, lazily, WORDS } from "../words/lists.ts";

const tail = () => `s?(?:${entriesOf("compoundTails").join("|")})|(?<=[a-z]{3})\\d{1,2}`;
const TAIL = lazily(() => new RegExp(`(?<=...)(?:${tail()})$`));
const ENDING = lazily(() => new RegExp(`(?<=...)(?:${entriesOf("inflections").join("|")}){0,2}(?:${tail()})?$`));
const SPELLED_TWO_WAYS = /z|our|ll|nn|pp/;

const oneSpelling = (root: string) =>
  SPELLED_TWO_WAYS.test(root)
    ? root
        .replace(/(?<=..[iy])z(?=atio|e?s?$)/, "s")
        .replace(/(?<=...)our/, "or")
        .replace(/(?<=..)([lnp])\1(?=(?:ing|ed)?$)/, "$1")
    : root;

/** What a term shares with its inflected forms in any language. It merges too much, and only finds candidates. */
export const rootOf = (term: string): string =>
  oneSpelling(term.length < 4 ? term : term.slice(0, term.search(ENDING())));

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
