/**
 * Pairwise logistic ranking (RankNet's loss: Burges et al., 2005) over the very score that users see. A selected person
 * outranks a rejected one with probability sigmoid(sharpness x the difference of their weighted means). The unknowns are
 * the logarithms of each weight's change and of the sharpness, under a normal prior: weights stay positive, and near
 * where they started until the decisions say otherwise.
 */
import { sum } from "../numbers.ts";
import type { Contest } from "./pairs.ts";

export interface Model {
  weights: number[];
  sharpness: number;
}

/** The prior's standard deviations: a weight is expected within a factor of about 2.5 of its start. */
export const SPREAD = { weights: 0.9, sharpness: 1.5 };
/** Ten points of score are expected to make the odds of being preferred about two to one. */
const SHARPNESS = 8;
const MOST_STEPS = 40;
const SETTLED = 1e-5;

const modelAt = (start: readonly number[], point: readonly number[]): Model => ({
  weights: start.map((weight, at) => weight * Math.exp(point[at]!)),
  sharpness: SHARPNESS * Math.exp(point.at(-1)!),
});

function sharesOf({ present }: Contest, { weights }: Model): number[] {
  const whole = sum(present.map((at) => weights[at]!)) || 1;
  return weights.map((weight, at) => (present.includes(at) ? weight / whole : 0));
}

const meanOf = (row: Float64Array, shares: readonly number[]) =>
  row.reduce((total, value, at) => total + value * shares[at]!, 0);

/** How surprising the decisions are under a model, in nats. */
export function lossOf(contests: readonly Contest[], model: Model): number {
  let loss = 0;
  for (const contest of contests) {
    const shares = sharesOf(contest, model);
    const scores = contest.values.map((row) => model.sharpness * meanOf(row, shares));
    for (let at = 0; at < contest.pairs.length; at += 2) {
      const margin = scores[contest.pairs[at]!]! - scores[contest.pairs[at + 1]!]!;
      loss += contest.weight * (Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))));
    }
  }
  return loss;
}

/** Adds a contest's Fisher information to the square of `system`, and the downhill slope to its last column. */
function accumulate(system: Float64Array[], contest: Contest, model: Model): void {
  const size = system.length;
  const shares = sharesOf(contest, model);
  // How each score moves with each unknown. The last, by the sharpness, is the score itself.
  const slopes = contest.values.map((row) => {
    const mean = meanOf(row, shares);
    return Float64Array.from(
      { length: size },
      (_, at) => model.sharpness * (at < row.length ? shares[at]! * (row[at]! - mean) : mean),
    );
  });
  const gap = new Float64Array(size);
  for (let at = 0; at < contest.pairs.length; at += 2) {
    const [winner, loser] = [slopes[contest.pairs[at]!]!, slopes[contest.pairs[at + 1]!]!];
    for (let i = 0; i < size; i++) gap[i] = winner[i]! - loser[i]!;
    const upset = 1 / (1 + Math.exp(gap[size - 1]!));
    for (let i = 0; i < size; i++) {
      const row = system[i]!;
      const pull = contest.weight * upset * gap[i]!;
      for (let j = 0; j < size; j++) row[j]! += pull * (1 - upset) * gap[j]!;
      row[size]! += pull;
    }
  }
}

/** Gauss-Jordan elimination. The prior makes the square positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  for (const [at, pivot] of system.entries()) {
    for (const row of system) {
      const ratio = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (let column = at; column < row.length; column++) row[column]! -= ratio * pivot[column]!;
    }
  }
  return system.map((row, at) => row.at(-1)! / row[at]!);
}

/** The most probable model, by Fisher scoring. With a tiny `spread` only the sharpness is fitted. */
export function fit(contests: readonly Contest[], start: readonly number[], spread = SPREAD.weights): Model {
  const precisions = [...start.map(() => spread ** -2), SPREAD.sharpness ** -2];
  const costAt = (point: number[]) =>
    lossOf(contests, modelAt(start, point)) + sum(point.map((value, at) => precisions[at]! * value ** 2)) / 2;
  let point = precisions.map(() => 0);
  let cost = costAt(point);
  for (let steps = 0, gain = 1; steps < MOST_STEPS && gain > SETTLED; steps++) {
    const system = precisions.map((precision, at) => {
      const row = new Float64Array(precisions.length + 1);
      row[at] = precision;
      row[precisions.length] = -precision * point[at]!;
      return row;
    });
    for (const contest of contests) accumulate(system, contest, modelAt(start, point));
    const direction = solve(system);
    gain = 0;
    for (let length = 1; length > 1e-3 && gain <= 0; length /= 2) {
      const next = point.map((value, at) => value + length * direction[at]!);
      gain = cost - costAt(next);
      if (gain > 0) [point, cost] = [next, cost - gain];
    }
  }
  return modelAt(start, point);
}
