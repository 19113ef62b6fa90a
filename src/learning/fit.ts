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

/** The prior's standard deviations: a weight is expected within a factor of about 2 of its start. */
const SPREAD = { weights: 0.8, sharpness: 1.5 };
/** Ten points of score are expected to make the odds of being preferred about two to one. */
const SHARPNESS = 8;
const MOST_STEPS = 40;
const SETTLED = 1e-4;

const modelAt = (start: readonly number[], point: readonly number[]): Model => ({
  weights: start.map((weight, at) => weight * Math.exp(point[at]!)),
  sharpness: SHARPNESS * Math.exp(point.at(-1)!),
});

function sharesOf({ present }: Contest, { weights }: Model): number[] {
  const whole = sum(present.map((at) => weights[at]!)) || 1;
  return weights.map((weight, at) => (present.includes(at) ? weight / whole : 0));
}

/** Each example's weighted mean, times the sharpness. */
function scoresOf({ values, examples }: Contest, shares: readonly number[], sharpness: number): Float64Array {
  const scores = new Float64Array(examples.length);
  for (let at = 0, cell = 0; at < scores.length; at++)
    for (const share of shares) scores[at]! += sharpness * share * values[cell++]!;
  return scores;
}

/** How surprising the decisions are under a model, in nats. */
export function lossOf(contests: readonly Contest[], model: Model): number {
  let loss = 0;
  for (const contest of contests) {
    const { pairs, weight } = contest;
    const scores = scoresOf(contest, sharesOf(contest, model), model.sharpness);
    for (let at = 0; at < pairs.length; at += 2) {
      const margin = scores[pairs[at]!]! - scores[pairs[at + 1]!]!;
      loss += weight * (Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))));
    }
  }
  return loss;
}

/** Adds a contest's Fisher information to the square of `system`, and the downhill slope to its last column. */
function accumulate(system: Float64Array[], contest: Contest, model: Model): void {
  const { pairs, values, weight } = contest;
  const shares = sharesOf(contest, model);
  const scores = scoresOf(contest, shares, model.sharpness);
  const count = shares.length;
  // How a pair's margin moves with each unknown. By the last, the sharpness, it moves as much as it is.
  const slope = new Float64Array(count + 1);
  for (let at = 0; at < pairs.length; at += 2) {
    const winner = pairs[at]!;
    const loser = pairs[at + 1]!;
    const margin = scores[winner]! - scores[loser]!;
    for (let i = 0; i < count; i++)
      slope[i] = shares[i]! * (model.sharpness * (values[winner * count + i]! - values[loser * count + i]!) - margin);
    slope[count] = margin;
    const upset = 1 / (1 + Math.exp(margin));
    for (let i = 0; i <= count; i++) {
      const row = system[i]!;
      const pull = weight * upset * slope[i]!;
      for (let j = 0; j <= count; j++) row[j]! += pull * (1 - upset) * slope[j]!;
      row[count + 1]! += pull;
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
