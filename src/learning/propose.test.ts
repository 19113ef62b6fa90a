import { expect, it } from "vitest";
import { mean } from "../numbers.ts";
import { decide, distance, madeUpApplicants, PLANTED, START } from "./planted.fixture.ts";
import { proposeWeights } from "./propose.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const decisions = (seed: number, noise = 5, jobs = 8, each = 25, weights = PLANTED) =>
  decide(madeUpApplicants(seed, jobs, each), weights, noise, seed);
const propose = (examples, options = {}) => proposeWeights(examples, { preset: START, ...options });

it("recovers planted weights from 200 noisy decisions, and raises held-out precision@10", () => {
  const proposals = SEEDS.map((seed) => propose(decisions(seed)));
  for (const { change, decisions, before, after, learned } of proposals) {
    expect([change, decisions]).toEqual([true, 200]);
    expect(after.precision).toBeGreaterThan(before.precision);
    for (const [name, weight] of Object.entries(PLANTED)) expect(Math.abs(learned[name] - weight)).toBeLessThan(0.1);
  }
  expect(mean(proposals.map(({ learned }) => distance(learned, PLANTED)))).toBeLessThan(
    distance(START.weights, PLANTED) / 3.5,
  );
});

it("proposes no change from random decisions, or from ones that the present weights explain", () => {
  for (const seed of SEEDS) {
    expect(propose(decisions(seed, 1e6)).reason).toBe("no-evidence");
    expect(propose(decisions(seed, 5, 8, 25, START.weights)).change).toBe(false);
  }
  expect(propose(decisions(1), { weights: PLANTED }).change).toBe(false);
});

it("stays nearer to the defaults the fewer the decisions", () => {
  const moved = ([jobs, each]: number[]) =>
    mean(SEEDS.map((seed) => distance(propose(decisions(seed, 5, jobs, each)).learned, START.weights)));
  const [few, some, many] = [
    [2, 5],
    [4, 10],
    [8, 25],
  ].map(moved);
  expect([few < 0.15, few < some, some < many]).toEqual([true, true, true]);
});

it("cannot be misled by jobs that are each easy to fit, but disagree", () => {
  const tastes = Object.keys(PLANTED).slice(0, 2);
  const examples = madeUpApplicants(1, 2, 100).flatMap((job, at) => decide([job], { [tastes[at]]: 1 }, 0, at));
  expect(propose(examples).change).toBe(false);
});

it("leaves the weight of a factor that no job has, and one that is switched off", () => {
  const examples = decisions(1).map((example) => ({ ...example, factors: example.factors.slice(0, -1) }));
  const { learned } = propose(examples, { preset: { ...START, weights: { ...START.weights, education: 0 } } });
  expect(learned.education).toBe(0);
  expect(learned.languages).toBeCloseTo(START.weights.languages, 3);
});

it("does not depend on the order of the decisions", () =>
  expect(propose(decisions(1).toReversed())).toEqual(propose(decisions(1))));

it("needs both verdicts on a job, and two jobs to propose anything", () => {
  expect(() => propose(decisions(1).filter(({ selected }) => selected))).toThrow(/both a selected and a rejected/);
  expect(propose(decisions(1, 5, 1, 200))).toMatchObject({ change: false, reason: "one-job" });
});

it("warns when the learned weights would lower an impact ratio, and never fits to demographics", () => {
  const examples = decisions(1);
  const years = (example) => example.factors.find(({ name }) => name === "experience").value;
  const proposal = propose(
    examples.map((example) => ({ ...example, demographics: { sex: years(example) > 0.5 ? "male" : "female" } })),
  );
  expect(proposal.warnings.join()).toMatch(/impact ratio of "female" would fall/);
  expect(proposal.learned).toEqual(propose(examples).learned);
  expect(propose(examples).impact).toBeUndefined();
});
