import type { Random } from "../random.ts";
import { contentTerms } from "../text/tokens.ts";
import { pick } from "./lesson.ts";

/** Words or phrases that mean the same, by language. */
export type Gloss = Record<string, string[]>;

const LONGEST_PHRASE = 4;
/** The chance that a word is written as one with the word before it, in languages that do so. */
const COMPOUNDING: Record<string, number> = { de: 0.5 };

/**
 * Translates English titles phrase by phrase. The result is no good to read, but the encoder ignores grammar and
 * word order, so it learns as much from it as from a real translation.
 */
export class Glossary {
  private readonly glosses = new Map<string, Gloss>();

  /** Where two glosses have one English phrase, the first counts. */
  constructor(glosses: readonly Gloss[]) {
    for (const gloss of glosses) {
      for (const key of (gloss.en ?? []).map((phrase) => contentTerms(phrase).join(" "))) {
        if (!this.glosses.has(key)) this.glosses.set(key, gloss);
      }
    }
  }

  /** Nothing if over a third of the words are not in the glossary. Fewer are kept as they are, like names. */
  translate(title: string, language: string, random: Random): string | undefined {
    const terms = contentTerms(title);
    let translation = "";
    let unknown = 0;
    for (let start = 0; start < terms.length; ) {
      let length = Math.min(LONGEST_PHRASE, terms.length - start);
      const choices = () => this.glosses.get(terms.slice(start, start + length).join(" "))?.[language];
      while (length > 1 && !choices()?.length) length--;
      if (!choices()?.length) unknown++;
      const phrase = choices()?.length ? pick(choices()!, random) : terms[start]!;
      start += length;
      const joins = start === terms.length && random() < (COMPOUNDING[language] ?? 0);
      translation += joins ? phrase : ` ${phrase}`;
    }
    return 3 * unknown > terms.length ? undefined : translation.trim();
  }
}
