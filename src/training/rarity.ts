import { singular } from "../encoder/features.ts";
import { ramp, sum } from "../numbers.ts";
import { type Catalog, type Entry, entryIn } from "../taxonomy/sources/catalog.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { stem } from "../text/stem.ts";
import { contentTerms } from "../text/tokens.ts";
import { filler } from "./material.ts";

/** A word that stands in this share of fields has rarity 0, and one in that share rarity 1. */
const [EVERYWHERE, RARE] = [0.85, 0.02];
/** What is left of the rarity of words that ads and resumes use as filler, which taxonomies cannot show. */
const FILLER_FACTORS = { boilerplate: 0.3, common: 0.5, level: 0.5, role: 0.7 } as const;
/** Lengths of a word's vector, against the usual one, that stand for rarity 0 and 1. */
const LENGTHS = [0.45, 1.15] as const;
/** ISCO minor groups: about 130. */
const FIELD_DIGITS = 3;

/** From 0 to 1. `length` is that of the term's trained vector over the usual one. */
export type Rarity = (term: string, length: number) => number;

const stemsOf = (text: string, language: Language) => contentTerms(text).map((term) => stem(term, language));

/** For each stem, the share of fields of work that it is spread over: the exponential of its entropy, over their count. */
function spreadIn(catalog: Catalog, language: Language): Map<string, number> {
  const skills = new Map(catalog.skills.map((skill) => [skill.id, skill]));
  const stems = new Map<string, string[]>();
  const stemsOfEntry = (entry: Entry) =>
    entryIn(stems, entry.id, () => [
      ...new Set(stemsOf([...(entry.labels[language] ?? []), entry.descriptions[language]].join("\n"), language)),
    ]);
  const fields = new Map<string, Map<string, number>>();
  for (const occupation of catalog.occupations.filter(({ isco }) => isco)) {
    const counts = entryIn(fields, occupation.isco!.slice(0, FIELD_DIGITS), () => new Map());
    const count = (entry: Entry | undefined, weight: number) => {
      for (const key of entry ? stemsOfEntry(entry) : []) counts.set(key, (counts.get(key) ?? 0) + weight);
    };
    count(occupation, 5);
    for (const id of occupation.core) count(skills.get(id), 1);
  }
  const shares = new Map<string, number[]>();
  for (const counts of fields.values()) {
    const total = sum([...counts.values()]) + 2000;
    for (const [key, count] of counts) entryIn(shares, key, () => []).push(count / total);
  }
  const spread = (values: number[], total = sum(values)) =>
    Math.exp(-sum(values.map((value) => (value / total) * Math.log(value / total))));
  return new Map([...shares].map(([key, values]) => [key, spread(values) / fields.size]));
}

/**
 * How telling each term is. Counting uses would make "nurse" as dull as "ensure", since taxonomies use both often, so
 * this measures over how many fields of work the uses are spread, in the language where that is most. The length
 * that training gave a word can raise it, which tells "accounting" from the "take into account" of the same stem.
 */
export function rarityIn(catalog: Catalog): Rarity {
  const spreads = LANGUAGES.map((language) => ({ language, spread: spreadIn(catalog, language) }));
  const factors = new Map<string, number>();
  for (const [kind, factor] of Object.entries(FILLER_FACTORS).reverse()) {
    for (const term of filler(kind as keyof typeof FILLER_FACTORS).flatMap(contentTerms))
      factors.set(singular(term), factor);
  }
  return (term, length) => {
    const widest = Math.max(...spreads.map(({ language, spread }) => spread.get(stem(term, language)) ?? 0));
    const narrowness = ramp(-Math.log(widest), -Math.log(EVERYWHERE), -Math.log(RARE));
    const weight = ramp(length, ...LENGTHS);
    return Math.max(narrowness, (narrowness + 2 * weight) / 3) * (factors.get(singular(term)) ?? 1);
  };
}
