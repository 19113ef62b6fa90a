/** Turns text into vectors whose dot product says how alike two pieces of work are, in any of our languages. */
export interface Encoder {
  readonly dimensions: number;
  readonly fingerprint: string;
  /** A unit vector for a text of any length, or zeros if it has no word. Gender and pronouns never change it. */
  embed(text: string): Float32Array;
  /** The same for the terms of a text that is already tokenised. Stop words among them are ignored. It fills `into`, if given. */
  embedTerms(terms: readonly string[], into?: Float32Array): Float32Array;
  /** How telling a term is, from 0 (in every text) to 1 (rare or never seen). */
  rarity(term: string): number;
}
