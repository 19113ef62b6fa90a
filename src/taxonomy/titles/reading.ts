import { addTo, normalize } from "../../encoder/vectors.ts";
import { isStopWord } from "../../text/tokens.ts";
import { type CleanTitle, cleanTitle } from "../clean-title.ts";
import type { Occupations } from "../occupations/occupations.ts";
import { phraseList, termSet } from "../words/lists.ts";

const fillers = phraseList("fillers");
const exclusions = termSet("exclusions");

/** What a title is looked up by: its content terms, without level, noise or gender. */
export const nameOf = (terms: readonly string[]): string => terms.filter((term) => !isStopWord(term)).join(" ");

export interface Reading extends CleanTitle {
  name: string;
  /** The occupations that go by exactly that name. */
  named: number[];
  /** The name as the taxonomy would word it. */
  wording: string;
  vector: Float32Array;
}

/** Leaves out "in general" and whatever follows "except". */
function telling(terms: readonly string[]): string[] {
  const words = terms.map((term) => ({ term }));
  const kept: string[] = [];
  for (let at = 0; at < terms.length && !(kept.length > 0 && exclusions().has(terms[at]!)); ) {
    const filler = fillers(words, at);
    if (!filler) kept.push(terms[at]!);
    at += filler?.terms.length ?? 1;
  }
  return kept.length > 0 ? kept : [...terms];
}

export function readTitle(title: string, occupations: Occupations): Reading {
  const { encoder, vocabulary } = occupations;
  const { role, terms, level, seniority } = cleanTitle(title);
  const name = nameOf(terms);
  const named = occupations.named(name);
  const words = named.length > 0 ? terms : telling(terms).map(vocabulary.usual);
  const vector = encoder.embedTerms(words);
  const parts = words.flatMap(vocabulary.parts);
  if (parts.length > words.length) normalize(addTo(vector, encoder.embedTerms(parts)));
  return { role, terms, level, seniority, name, named, wording: nameOf(words), vector };
}

/** The distinct readings of some titles, and for each title the row of its reading. Gendered forms share one. */
export function distinctReadings(
  titles: readonly string[],
  occupations: Occupations,
): { readings: Reading[]; rows: number[] } {
  const byName = new Map<string, number>();
  const readings: Reading[] = [];
  const rows = titles.map((title) => {
    const reading = readTitle(title, occupations);
    if (!byName.has(reading.name)) byName.set(reading.name, readings.push(reading) - 1);
    return byName.get(reading.name)!;
  });
  return { readings, rows };
}
