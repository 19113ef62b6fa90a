import { addTo, normalize } from "../encoder/vectors.ts";
import type { Job, Need } from "../jobs/job.ts";
import { leavesOf } from "../jobs/need.ts";
import { sum } from "../numbers.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import { cleanTitle } from "../taxonomy/clean-title.ts";
import type { SkillGraph, SkillMention } from "../taxonomy/taxonomy.ts";
import { LANGUAGES } from "../text/language.ts";
import { DEGREE_LEVELS } from "../text/levels.ts";
import { contains } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { isStopWord, type Token, tokenize } from "../text/tokens.ts";
import { NODE, sketchOf } from "./sketch.ts";

const NICE = 0.4;
/** Credit for a related skill one hop away; the second hop multiplies it again. */
const NEIGHBOUR = 0.5;

const credits = new WeakMap<object, { label: string; weight: number }[]>();

/** The label of every skill within two hops of one that is wanted, with the credit that it earns. */
export function creditsFor(wanted: string, graph: SkillGraph): { label: string; weight: number }[] {
  const links = graph.linksTo(wanted);
  if (!credits.has(links)) {
    const labels = [...links].map(([held, { relation, path }]) => ({
      label: `skill:${held}`,
      weight: relation === "related" ? NEIGHBOUR ** (path.length - 1) : 1,
    }));
    credits.set(links, labels);
  }
  return credits.get(links)!;
}

/** The text of the work itself, without blurb, benefits or boilerplate. */
export const workOf = ({ title, duties, requirements }: Job): string =>
  [title, ...duties, ...requirements.flatMap(({ use, text }) => (use === "fit" ? text : []))].join("\n");

type List = [term: string, weight: number][];
type Part = [rarity: number, list: List];

/** A job's sketch, and the one vector that the dense channel knows it by. `tokens` are those of `workOf`. */
export function sketchJob(job: Job, tokens: readonly Token[], { encoder, graph }: Knowledge) {
  const rarityOf = (some: readonly Token[]) => sum(some.map(({ term }) => encoder.rarity(term)));
  const lists: List[] = [];
  const { role, seniority } = cleanTitle(job.title);
  const [title, work] = [encoder.embed(role || job.title), encoder.embedTerms(tokens.map(({ term }) => term))];
  const [needs, duties] = [new Float32Array(work.length), new Float32Array(work.length)];
  for (const duty of job.duties) addTo(duties, encoder.embed(duty));

  /** A skill's rarity as named among some words, and the skills that earn credit for it. */
  const partOf = (mention: SkillMention, words: readonly Token[]): Part => [
    rarityOf(words.filter((word) => contains(mention, word))) || 1,
    creditsFor(mention.skill.id, graph).flatMap(
      ({ label, weight }): List => (weight >= NEIGHBOUR ? [[label, weight]] : []),
    ),
  ];

  function partsOf(text: string, share: number): Part[] {
    const own = tokenize(text);
    const mentions = graph.findSkills(text, own);
    addTo(needs, encoder.embedTerms(own.map(({ term }) => term)), share);
    const plain = own.filter((word) => !isStopWord(word.term) && !mentions.some((mention) => contains(mention, word)));
    return [
      ...plain.map((word): Part => [rarityOf([word]), [[stem(word.term, job.language), 1]]]),
      ...mentions.map((mention) => partOf(mention, own)),
    ];
  }

  function phraseOf(parts: readonly Part[]): number[] {
    lists.push(...parts.map(([, list]) => list));
    const whole = sum(parts.map(([rarity]) => rarity)) || 1;
    return [NODE.phrase, parts.length, ...parts.map(([rarity]) => rarity / whole)];
  }

  function nodeOf(need: Need, share: number): number[] {
    if ("of" in need)
      return [NODE[need.type], need.of.length, ...need.of.flatMap((part) => nodeOf(part, share / need.of.length))];
    if (need.type === "language") return phraseOf([[1, [[`language:${need.code}`, 1]]]]);
    return phraseOf(partsOf(("text" in need && need.text) || "", share));
  }

  const named = graph.findSkills(workOf(job), tokens).filter(({ skill }) => skill.kind !== "soft");
  const methods = phraseOf(
    [...new Map(named.map((mention) => [mention.skill.id, mention])).values()].map((mention) =>
      partOf(mention, tokens),
    ),
  );
  const scored = job.requirements.filter(({ use }) => use === "fit");
  const degreesOf = (need: Need) =>
    leavesOf(need).flatMap((leaf) => (leaf.type === "degree" ? DEGREE_LEVELS.indexOf(leaf.level) : []));
  const others = scored.filter(({ need }) => degreesOf(need).length === 0);
  const shares = others.map(({ level }) => (level === "must" ? 1 : NICE));
  const nodes = others.flatMap(({ need }, at) => [shares[at]! / sum(shares), ...nodeOf(need, shares[at]!)]);
  const degree = Math.max(-1, ...scored.flatMap(({ need }) => degreesOf(need)));
  const numbers = [LANGUAGES.indexOf(job.language), degree, seniority, job.minYears ?? 0, ...methods, ...nodes];
  return {
    sketch: sketchOf(numbers, [title, work, normalize(needs), normalize(duties)], lists),
    vector: normalize(addTo(title.slice(), work, 0.7)),
  };
}
