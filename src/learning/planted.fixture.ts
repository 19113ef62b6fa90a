import { sum } from "../numbers.ts";
import { type Random, seededRandom } from "../random.ts";
import type { Weights } from "../scoring/explanation.ts";
import { scoreOf } from "../scoring/weigh.ts";
import type { Example } from "./example.ts";

/** A recruiter who cares for skills and years, and little for the title held. */
export const PLANTED = {
  role: 0.1,
  duties: 0.1,
  skills: 0.45,
  experience: 0.25,
  licences: 0.04,
  education: 0.03,
  languages: 0.03,
};

export const START = {
  name: "recruiter",
  weights: { role: 0.3, duties: 0.3, skills: 0.2, experience: 0.07, licences: 0.07, education: 0.03, languages: 0.03 },
};

const normal = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** People whose factors go together, as real ones do, partly by merit and mostly by chance. */
export function madeUpApplicants(seed: number, jobs: number, each: number): Example[][] {
  const random = seededRandom(seed);
  return Array.from({ length: jobs }, (_, job) =>
    Array.from({ length: each }, (_, person) => {
      const merit = random();
      const factors = Object.keys(PLANTED).map((name) => ({ name, value: 0.3 * merit + 0.7 * random() }));
      return { job: `job-${job}`, person: `person-${job}-${person}`, selected: false, factors };
    }),
  );
}

/** Selects the best 40% of each job under `weights`, after normal noise of so many points. */
export function decide(jobs: Example[][], weights: Weights, noise: number, seed: number): Example[] {
  const random = seededRandom(~seed);
  return jobs.flatMap((people) =>
    people
      .map((example) => ({ example, felt: scoreOf(example.factors, weights) + noise * normal(random) }))
      .sort((a, b) => b.felt - a.felt)
      .map(({ example }, at) => ({ ...example, selected: at < 0.4 * people.length })),
  );
}

/** The share of all weight that would have to move to turn one set into the other. */
export const distance = (a: Weights, b: Weights) =>
  sum(Object.keys(a).map((name) => Math.abs(a[name]! - b[name]!))) / 2;
