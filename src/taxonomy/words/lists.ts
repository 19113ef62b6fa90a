import { listed } from "../../text/language.ts";
import { type Token, termsOf } from "../../text/tokens.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import type { Words } from "./words.ts";

export const WORDS = { en, es, de };

/** A list in all languages at once, since a title or a bullet is too short to tell its language by. */
export const entriesOf = (list: keyof Words): string[] => Object.values(WORDS).flatMap((words) => listed(words[list]));

/** Builds a table on first use, so that a command pays only for the lists that it needs. */
export function lazily<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}

export const termSet = (list: keyof Words): (() => ReadonlySet<string>) =>
  lazily(() => new Set(termsOf(entriesOf(list).join(" "))));

export interface Phrase {
  terms: string[];
  /** The number after the entry's colon. */
  value: number;
}

/** Looks up the longest phrase of a list that starts at a given word. */
export function phraseList(
  list: keyof Words,
): (words: readonly Pick<Token, "term">[], at: number) => Phrase | undefined {
  const byFirst = lazily(() => {
    const phrases = new Map<string, Phrase[]>();
    for (const entry of entriesOf(list)) {
      const [text, value] = entry.split(":");
      const terms = termsOf(text!.replaceAll("_", " "));
      phrases.set(terms[0]!, [...(phrases.get(terms[0]!) ?? []), { terms, value: Number(value) }]);
    }
    for (const same of phrases.values()) same.sort((a, b) => b.terms.length - a.terms.length);
    return phrases;
  });
  return (words, at) => {
    const phrases = at < words.length ? byFirst().get(words[at]!.term) : undefined;
    return phrases?.find(({ terms }) => terms.every((term, offset) => words[at + offset]?.term === term));
  };
}
