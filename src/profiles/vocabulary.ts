import { listed } from "../text/language.ts";
import { remembered } from "../text/remembered.ts";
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

/** One word, folded. What is no word, such as a dash, stays as it is. */
export const foldWord = remembered((word) => wordsOf(word).join("") || word);

export interface PhraseMatch<T> {
  value: T;
  length: number;
}

/** Word lists made ready for look-up, each phrase with the value of the first list that has it. */
export class Phrases<T> {
  private readonly values = new Map<string, T>();
  /** The most words of any phrase that starts with a word. */
  private readonly reach = new Map<string, number>();
  private readonly endings = new Map<string, T>();
  private ending: RegExp | undefined;

  constructor(lists: Iterable<readonly [T, string]>) {
    for (const [value, list] of lists) {
      for (const phrase of listed(list)) {
        if (phrase[0] === "*") this.endings.set(phrase.slice(1), value);
        else this.add(value, phrase.split("_"));
      }
    }
    if (this.endings.size) this.ending = new RegExp(`(?:${[...this.endings.keys()].join("|")})$`);
  }

  add(value: T, words: readonly string[]): void {
    const phrase = words.length > 1 ? words.join("_") : words[0]!;
    if (!this.values.has(phrase)) this.values.set(phrase, value);
    this.reach.set(words[0]!, Math.max(words.length, this.reachOf(words[0]!)));
  }

  /** The most words of any listed phrase that starts with the word; 0 if none does. */
  reachOf(word: string): number {
    return this.reach.get(word) ?? 0;
  }

  word(word: string): T | undefined {
    return this.values.get(word) ?? this.byEnding(word);
  }

  private byEnding(word: string): T | undefined {
    const ending = this.ending?.exec(word);
    return ending ? this.endings.get(ending[0]) : undefined;
  }

  /** The longest phrase that starts at a word. */
  at(words: readonly string[], at: number): PhraseMatch<T> | undefined {
    if (at >= words.length) return undefined;
    const first = words[at]!;
    for (let length = Math.min(this.reachOf(first), words.length - at); length > 0; length--) {
      const value = this.values.get(length > 1 ? words.slice(at, at + length).join("_") : first);
      if (value !== undefined) return { value, length };
    }
    const value = this.byEnding(first);
    return value === undefined ? undefined : { value, length: 1 };
  }

  /** The value of the phrase that these words are, all of them. */
  whole(words: readonly string[]): T | undefined {
    if (words.length > 1 && this.reachOf(words[0]!) < words.length) return undefined;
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
