// A sketch is about 1.5 kB, and tells how well a job and a person match some hundred times faster than the scorer
// does. It only chooses who is scored next: no figure of it is ever shown.
import { addTo, normalize, quantize } from "../encoder/vectors.ts";
import { LANES, roundUp } from "../encoder/workspace.ts";
import type { Job } from "../jobs/job.ts";
import { leavesOf } from "../jobs/need.ts";
import { sum } from "../numbers.ts";
import type { Profile } from "../profiles/resume.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import { cleanTitle } from "../taxonomy/clean-title.ts";
import { hashOf } from "../taxonomy/pack.ts";
import type { SkillGraph, SkillMention } from "../taxonomy/taxonomy.ts";
import { LANGUAGES } from "../text/language.ts";
import { DEGREE_LEVELS } from "../text/levels.ts";
import type { Month } from "../text/month.ts";
import { contains, type Span } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { isStopWord, type Token, tokenize } from "../text/tokens.ts";
import type { Arrays } from "./packing.ts";
import { OPEN } from "./search-index.ts";

export const SKETCH = {
  numbers: Float32Array,
  scales: Float32Array,
  vectors: Int8Array,
  listEnds: Uint32Array,
  terms: Uint32Array,
};

/**
 * `vectors` are rows as in a `Matrix`. `terms` are lists of a word's or skill's hash above a weight from 0 to 255.
 * - A person: the vectors of the whole profile and of each role, one list, and `PERSON` with a `ROLE` for each.
 * - A job: `JOB_VECTORS`, `JOB_LISTS` and `JOB`. Each skill that it wants has a list of the skills that stand in for
 *   it, and a share.
 */
export type Sketch = Arrays<typeof SKETCH>;

export const PERSON = { language: 0, degree: 1, roles: 2 };
/** `from` is 0 for a role without dates. */
export const ROLE = { from: 0, to: 1, seniority: 2, length: 3 };
export const JOB = { language: 0, degree: 1, seniority: 2, years: 3, shares: 4 };
export const JOB_VECTORS = { title: 0, work: 1, needs: 2, duties: 3 };
export const JOB_LISTS = { work: 0, needs: 1, skills: 2 };

export const HASH_BITS = 18;
const ROLES = 5;
const TITLE_SHARE = 0.6;
const NICE = 0.4;
const SKILLS = 30;
/** Credit for a related skill one hop away; the second hop multiplies it again. */
const NEIGHBOUR = 0.5;

/** The label of every skill within two hops of one that is wanted, with the credit that it earns. */
export const creditsFor = (wanted: string, graph: SkillGraph): { label: string; weight: number }[] =>
  [...graph.linksTo(wanted)].map(([held, { relation, path }]) => ({
    label: `skill:${held}`,
    weight: relation === "related" ? NEIGHBOUR ** (path.length - 1) : 1,
  }));

function sketchOf(numbers: number[], vectors: Float32Array[], lists: Map<string, number>[]): Sketch {
  const width = roundUp(vectors[0]!.length, LANES);
  const values = new Int8Array(vectors.length * width);
  const terms: number[] = [];
  const listEnds = Uint32Array.from(lists, (list) => {
    const greatest = Math.max(0, ...list.values());
    for (const [term, weight] of list)
      terms.push(((hashOf(term) >>> (32 - HASH_BITS)) << 8) | Math.round((255 * weight) / (greatest || 1)));
    return terms.length;
  });
  const scales = Float32Array.from(vectors, (vector, row) => quantize(vector, values.subarray(row * width)));
  return { numbers: Float32Array.from(numbers), scales, vectors: values, listEnds, terms: Uint32Array.from(terms) };
}

const raise = (list: Map<string, number>, term: string, weight: number) =>
  list.set(term, Math.max(weight, list.get(term) ?? 0));
const add = (list: Map<string, number>, term: string, weight: number) => list.set(term, weight + (list.get(term) ?? 0));
const distinctTerms = (tokens: readonly Token[]) => [...new Set(tokens.map(({ term }) => term))];
const fading = (idleMonths: number) => 0.5 ** (idleMonths / 60);

/** A profile's sketch, and the one vector that the dense channel knows it by. Neither depends on today's date. */
export function sketchProfile(
  profile: Profile,
  tokens: readonly Token[],
  skills: readonly SkillMention[],
  last: Month,
  { encoder }: Knowledge,
) {
  const embed = (span: Span) => encoder.embedTerms(distinctTerms(tokens.filter((token) => contains(span, token))));
  const periods = profile.roles.flatMap(({ period }) => period?.value ?? []);
  const latest = Math.max(...periods.map(({ from, to }) => (to === "present" ? from + 12 : to)));
  const roles = profile.roles
    .map((role) => {
      const { from = 0, to = 0 } = role.period?.value ?? {};
      const end = Math.min(last, to === "present" ? OPEN : to);
      return { role, from, to: end, standing: from ? fading(Math.max(0, latest - end)) : 0.5 };
    })
    .sort((a, b) => b.to - a.to);
  const vectors = roles.slice(0, ROLES).map(({ role }) => {
    const work = embed(role);
    return role.title
      ? addTo(
          work.map((value) => (1 - TITLE_SHARE) * value),
          embed(role.title),
          TITLE_SHARE,
        )
      : work;
  });
  const proof = (span: Span) => {
    const within = roles.find(({ role }) => contains(role, span));
    return within ? 0.82 + 0.18 * within.standing : 0.6;
  };
  const list = new Map([["", 1]]);
  for (const token of tokens)
    if (!isStopWord(token.term)) raise(list, stem(token.term, profile.language), proof(token));
  for (const mention of skills) raise(list, `skill:${mention.skill.id}`, proof(mention));
  const whole = encoder.embedTerms(distinctTerms(tokens));
  const degree = Math.max(
    -1,
    ...profile.education.map(({ level }) => (level ? DEGREE_LEVELS.indexOf(level.value) : -1)),
  );
  const numbers = [
    LANGUAGES.indexOf(profile.language),
    degree,
    ...roles.slice(0, ROLES).flatMap(({ role, from, to }) => [from, to, role.seniority ?? 0]),
  ];
  const held = vectors.reduce(
    (total, vector, at) => addTo(total, vector, roles[at]!.standing ** 2 / (at + 1)),
    new Float32Array(whole.length),
  );
  return {
    sketch: sketchOf(numbers, [whole, ...vectors], [list]),
    vector: normalize(addTo(normalize(held), whole, 0.5)),
    degree,
  };
}

/** The text of the work itself, without blurb, benefits or boilerplate. */
export const workOf = ({ title, duties, requirements }: Job): string =>
  [title, ...duties, ...requirements.flatMap(({ use, text }) => (use === "fit" ? text : []))].join("\n");

/** The same for a job. `tokens` are those of `workOf`. */
export function sketchJob(job: Job, tokens: readonly Token[], { encoder, graph }: Knowledge) {
  const [words, needed, wanted] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  const { role, seniority } = cleanTitle(job.title);
  const [title, work] = [encoder.embed(role || job.title), encoder.embedTerms(tokens.map(({ term }) => term))];
  const [needs, duties] = [new Float32Array(work.length), new Float32Array(work.length)];
  for (const { term } of tokens) if (!isStopWord(term)) raise(words, stem(term, job.language), encoder.rarity(term));
  for (const duty of job.duties) addTo(duties, encoder.embed(duty));
  let degree = -1;
  for (const { need, level } of job.requirements.filter(({ use }) => use === "fit")) {
    const leaves = leavesOf(need);
    for (const leaf of leaves) {
      if (leaf.type === "degree") degree = Math.max(degree, DEGREE_LEVELS.indexOf(leaf.level));
      if (!("text" in leaf) || !leaf.text) continue;
      const weight = (level === "must" ? 1 : NICE) / (need.type === "any" ? Math.sqrt(leaves.length) : leaves.length);
      const own = tokenize(leaf.text);
      const rarityOf = (some: readonly Token[]) => sum(some.map(({ term }) => encoder.rarity(term)));
      const shareOf = (span: Span) =>
        (weight * rarityOf(own.filter((word) => contains(span, word)))) / (rarityOf(own) || 1);
      addTo(needs, encoder.embedTerms(own.map(({ term }) => term)), weight);
      for (const word of own) add(needed, stem(word.term, job.language), shareOf(word));
      for (const mention of graph.findSkills(leaf.text, own)) add(wanted, mention.skill.id, shareOf(mention));
    }
  }
  const skills = [...wanted].sort((a, b) => b[1] - a[1]).slice(0, SKILLS);
  const standIns = skills.map(
    ([id]) =>
      new Map(
        creditsFor(id, graph)
          .filter(({ weight }) => weight >= NEIGHBOUR)
          .map(({ label, weight }) => [label, weight]),
      ),
  );
  const shares = skills.map(([, share]) => share / (sum([...needed.values()]) || 1));
  const numbers = [LANGUAGES.indexOf(job.language), degree, seniority, job.minYears ?? 0, ...shares];
  return {
    sketch: sketchOf(numbers, [title, work, normalize(needs), normalize(duties)], [words, needed, ...standIns]),
    vector: normalize(addTo(title.slice(), work, 0.7)),
  };
}
