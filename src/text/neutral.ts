import { listed, WORDS } from "./language.ts";

const languages = Object.values(WORDS);
const pairs = (list: string) => listed(list).map((pair) => pair.split(":") as [string, string]);
const irregular = new Map(languages.flatMap((words) => pairs(words.genderedWords)));
const endings = new Map(languages.flatMap((words) => pairs(words.genderedEndings)));
const ungendered = new Set(languages.flatMap((words) => listed(words.ungendered)));
const LONGEST_ENDING = Math.max(...[...endings.keys()].map((ending) => ending.length));

/** Most words end in none of these three letters, and need no second look. */
const tails = new Set([...endings.keys(), "nen"].map((ending) => ending.slice(-3)));

/** Endings this long are words in themselves (Ärztin), and apply with nothing before them. */
const WHOLE_WORD = 5;

/**
 * The one form that stands for all genders of a folded word: enfermera and enfermero, Ärztin and Arzt, waitress and
 * waiter. It is a key and need not be a word. The rules of all languages apply at once, since a title is too short
 * to tell its language by.
 */
export function neutral(word: string): string {
  if (ungendered.has(word)) return word;
  const known = irregular.get(word);
  if (known) return known;
  if (!tails.has(word.slice(-3))) return word;
  const singular = word.replace(/(?<=.{4}in)nen$/, "");
  for (let length = Math.min(LONGEST_ENDING, singular.length); length >= 3; length--) {
    const root = singular.slice(0, -length);
    const ending = endings.get(singular.slice(-length));
    if (ending && (root.length >= 2 || length >= WHOLE_WORD)) {
      return root + ending === word ? word : neutral(root + ending);
    }
  }
  return word;
}
