import { listed } from "../text/language.ts";
import { fold } from "../text/tokens.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import type { Label, ResumeWords, SectionKind } from "./words/words.ts";

export const RESUME_WORDS = [en, es, de];

const NEEDS_FOLDING = /[\u00A1-\u1FFF]/;
const WORD = /[a-z0-9\u00E6-\u1FFF\u3040-\uD7FF]+/g;

/** The folded words of a text, as the word lists spell them. */
export const wordsOf = (text: string): string[] =>
  (NEEDS_FOLDING.test(text) ? fold(text) : text.toLowerCase()).match(WORD) ?? [];

export interface PhraseMatch<T> {
  value: T;
  at: number;
  length: number;
}

/** Word lists made ready for look-up, each phrase with the value of its list. */
export class Phrases<T> {
  private readonly values = new Map<string, T>();
  /** The most words of any phrase that starts with a word. */
  private readonly reach = new Map<string, number>();
  private readonly endings: [string, T][] = [];

  constructor(lists: Iterable<readonly [T, string]>) {
    for (const [value, list] of lists) {
      for (const phrase of listed(list)) {
        if (phrase[0] === "*") this.endings.push([phrase.slice(1), value]);
        else if (!this.values.has(phrase)) this.values.set(phrase, value);
        if (!phrase.includes("_")) continue;
        const words = phrase.split("_");
        this.reach.set(words[0]!, Math.max(words.length, this.reach.get(words[0]!) ?? 1));
      }
    }
  }

  word(word: string): T | undefined {
    const value = this.values.get(word);
    if (value !== undefined) return value;
    for (const entry of this.endings) if (word.endsWith(entry[0])) return entry[1];
    return undefined;
  }

  /** Whether any phrase starts with the word. */
  starts(word: string): boolean {
    return this.values.has(word) || this.reach.has(word);
  }

  /** The longest phrase that starts at a word. */
  at(words: readonly string[], at: number): PhraseMatch<T> | undefined {
    const first = words[at];
    if (first === undefined) return undefined;
    for (let length = Math.min(this.reach.get(first) ?? 1, words.length - at); length > 1; length--) {
      const value = this.values.get(words.slice(at, at + length).join("_"));
      if (value !== undefined) return { value, at, length };
    }
    const value = this.word(first);
    return value === undefined ? undefined : { value, at, length: 1 };
  }

  /** The value of the phrase that these words are, all of them. */
  whole(words: readonly string[]): T | undefined {
    const match = this.at(words, 0);
    return match?.length === words.length ? match.value : undefined;
  }

  /** The first phrase among the words. */
  find(words: readonly string[]): PhraseMatch<T> | undefined {
    for (let at = 0; at < words.length; at++) {
      const match = this.at(words, at);
      if (match) return match;
    }
    return undefined;
  }

  keys(): Iterable<[string, T]> {
    return this.values;
  }
}

const listsBy = <K extends string>(pick: (words: ResumeWords) => Record<K, string>) =>
  RESUME_WORDS.flatMap((words) => Object.entries(pick(words)) as [K, string][]);

export const HEADINGS = new Phrases<SectionKind>(listsBy((words) => words.headings));
export const LABELS = new Phrases<Label>(listsBy((words) => words.labels));

type ListName = keyof ResumeWords["lists"];

/** Each list, over all languages at once: resumes mix them. */
export const LISTS = Object.fromEntries(
  (Object.keys(en.lists) as ListName[]).map((name) => [
    name,
    new Phrases(RESUME_WORDS.map((words) => [true, words.lists[name]] as const)),
  ]),
) as Record<ListName, Phrases<true>>;
