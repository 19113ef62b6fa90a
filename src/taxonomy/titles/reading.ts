import type { Encoder } from "../../encoder/encoder.ts";
import { isStopWord } from "../../text/tokens.ts";
import { type CleanTitle, cleanTitle } from "../clean-title.ts";

/** What a title is compared by: its content terms, without level, noise or gender. */
export const nameOf = (terms: readonly string[]): string => terms.filter((term) => !isStopWord(term)).join(" ");

export interface Reading extends CleanTitle {
  name: string;
  vector: Float32Array;
}

export function readTitle(title: string, encoder: Encoder): Reading {
  const { role, terms, level, seniority } = cleanTitle(title);
  return { role, terms, level, seniority, name: nameOf(terms), vector: encoder.embedTerms(terms) };
}
