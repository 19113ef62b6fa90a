import { sum } from "../numbers.ts";
import type { Assessment, Band, Explanation, Factor, Part, Weights } from "./explanation.ts";

/** The value of whatever a resume cannot answer: enough not to count as a failure, too little to win on. */
export const PRIOR = 0.25;

/** The lowest score of each band. */
export const BANDS = { strong: 62, possible: 42 };

export const bandOf = (score: number): Band =>
  score >= BANDS.strong ? "strong" : score >= BANDS.possible ? "possible" : "weak";

export const unknownPart = (label: string, share = 1): Part => ({
  label,
  share,
  value: PRIOR,
  known: false,
  evidence: [],
});

/** A factor from parts whose shares are only in proportion. With no parts, the job does not ask for it. */
export function factorOf(name: string, proportional: readonly Part[]): Factor | undefined {
  const whole = sum(proportional.map((part) => part.share));
  if (whole === 0) return undefined;
  const parts = proportional.map(({ label, share, value, known, evidence, detail }) => ({
    label,
    share: share / whole,
    value,
    known,
    evidence,
    detail,
  }));
  return { name, value: sum(parts.map((part) => part.share * part.value)), parts };
}

const weightOfAll = (factors: readonly Pick<Factor, "name">[], weights: Weights) =>
  sum(factors.map(({ name }) => weights[name] ?? 0)) || 1;

/** The root of `weigh`'s tree without the rest of it, for ordering many results under new weights. */
export function scoreOf(factors: readonly Pick<Factor, "name" | "value">[], weights: Weights): number {
  const whole = weightOfAll(factors, weights);
  let score = 0;
  for (const { name, value } of factors) score += 100 * ((weights[name] ?? 0) / whole) * value;
  return score;
}

/** Applies weights to an assessment, or new weights to an explanation. It needs no document and runs in a browser. */
export function weigh(assessment: Assessment, weights: Weights): Explanation {
  const whole = weightOfAll(assessment.factors, weights);
  const factors = assessment.factors.map(({ name, value, parts }) => {
    const weight = (weights[name] ?? 0) / whole;
    const weighed = parts.map(({ label, share, value, known, evidence, detail }) => ({
      label,
      share,
      value,
      known,
      evidence,
      detail,
      contribution: 100 * weight * share * value,
    }));
    return { name, weight, value, contribution: 100 * weight * value, parts: weighed };
  });
  const score = scoreOf(factors, weights);
  const coverage = sum(
    factors.map(({ weight, parts }) => weight * sum(parts.map((part) => (part.known ? part.share : 0)))),
  );
  return { score, band: bandOf(score), coverage, factors, requirements: assessment.requirements };
}
