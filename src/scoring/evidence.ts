import { dot } from "../encoder/vectors.ts";
import { ramp, sum } from "../numbers.ts";
import { isNegated } from "../taxonomy/negation.ts";
import type { SkillLink } from "../taxonomy/taxonomy.ts";
import type { Language } from "../text/language.ts";
import { stem } from "../text/stem.ts";
import type { Career, Passage } from "./career.ts";
import type { Phrase, Word } from "./phrase.ts";

/** A passage that bears on a phrase. `fit` runs from 0 to 1, and from `MET` up the passage says the very thing. */
export interface Finding {
  passage: Passage;
  fit: number;
  link?: SkillLink;
}

export const MET = 0.8;
export const RELATED = 0.35;

/** Credit for a related skill one hop away; each further hop multiplies it again. */
const NEIGHBOUR = 0.55;
/** "Data security" is not shown by "data" and "security" at opposite ends of a sentence. */
const SCATTERED = 0.7;
const SLACK_WORDS = 3;
/** The cosines between which meaning earns from nothing to `BY_MEANING`, which stays short of met. */
const MEANING = [0.35, 0.85] as const;
const BY_MEANING = 0.75;

/** A career's passages by word stem, in the language of the ad. */
export type Stems = ReadonlyMap<string, Passage[]>;

export function stemsOf(career: Career, language: Language): Stems {
  const stems = new Map<string, Passage[]>();
  for (const [term, passages] of career.byTerm) {
    const key = stem(term, language);
    const known = stems.get(key);
    stems.set(key, known ? [...known, ...passages] : passages);
  }
  return stems;
}

export interface Search {
  career: Career;
  stems: Stems;
  language: Language;
}

/** Where the words stand in a passage, leaving out negated ones; -1 for a word that it lacks. */
function placesOf(words: readonly Word[], passage: Passage, { career, language }: Search): number[][] {
  const places: number[][] = words.map(() => []);
  for (const [at, { term }] of passage.tokens.entries()) {
    const root = stem(term, language);
    const index = words.findIndex((word) => word.stem === root);
    if (index >= 0 && !isNegated(career.profile.text, passage.tokens, at)) places[index]!.push(at);
  }
  return places;
}

/** Whether one stretch of the passage, little longer than the words themselves, holds them all. */
function together(places: readonly number[][]): boolean {
  const reach = 2 * places.length + SLACK_WORDS - 2;
  return places.flat().some((from) => places.every((word) => word.some((at) => at >= from && at - from < reach)));
}

/** The share of the phrase, by rarity, that a passage says in the same words or through the skill graph. */
function byWording(phrase: Phrase, passage: Passage, search: Search): Finding {
  const places = placesOf(phrase.words, passage, search);
  const credit = new Map(phrase.words.map((word, at) => [word, places[at]!.length ? 1 : 0]));
  let link: SkillLink | undefined;
  for (const concept of phrase.concepts) {
    // A tool's name may be an ordinary word (Go, Excel), so only the graph can vouch for it.
    if (concept.skill.kind === "tool") for (const word of concept.words) credit.set(word, 0);
    for (const { skill } of passage.skills) {
      const found = concept.links.get(skill.id);
      const earned = !found ? 0 : found.relation === "related" ? NEIGHBOUR ** (found.path.length - 1) : 1;
      for (const word of concept.words) {
        if (earned < credit.get(word)! || earned === 0) continue;
        credit.set(word, earned);
        places[phrase.words.indexOf(word)] = [];
        link = found;
      }
    }
  }
  const literal = places.filter((found) => found.length > 0);
  const share =
    sum(phrase.words.map((word) => word.rarity * credit.get(word)!)) / (phrase.rarity * phrase.words.length || 1);
  const fit = literal.length > 1 && !together(literal) ? share * SCATTERED : share;
  return { passage, fit, link: link?.relation === "same" ? undefined : link };
}

/** Every passage that bears on the phrase, the best first. */
export function findEvidence(phrase: Phrase, search: Search): Finding[] {
  const { career, stems } = search;
  const worded = new Set(phrase.words.flatMap((word) => stems.get(word.stem) ?? []));
  for (const { links } of phrase.concepts) {
    for (const [id, passages] of career.bySkill) if (links.has(id)) for (const passage of passages) worded.add(passage);
  }
  // JavaScript means much the same as Java to an encoder, and is no evidence of it.
  const onlyTools = phrase.words.every((word) =>
    phrase.concepts.some(({ skill, words }) => skill.kind === "tool" && words.includes(word)),
  );
  const findings: Finding[] = [];
  for (const passage of onlyTools ? worded : career.passages) {
    const meaning = onlyTools ? 0 : BY_MEANING * ramp(dot(phrase.vector, passage.vector), ...MEANING);
    const finding = worded.has(passage) ? byWording(phrase, passage, search) : { passage, fit: 0 };
    // Part of the wording is only as good as the meaning that comes with it: "data" is no half of "data security".
    if (finding.fit < MET && !finding.link) finding.fit = Math.max(meaning, (finding.fit + meaning) / 2);
    if (finding.fit >= RELATED) findings.push(finding);
  }
  return findings.sort((a, b) => b.fit - a.fit);
}
