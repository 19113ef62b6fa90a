import type { Candidate } from "../occupations/match.ts";

/**
 * Which of its occupations a title keeps: those above a fixed score, those within a ratio of the best, or those before
 * the largest gap between two scores.
 */
export interface Cutoff {
  rule: keyof typeof USUAL;
  /** The score, the ratio, or the least gap that counts. */
  value?: number;
}

const USUAL = { threshold: 0.6, ratio: 0.8, gap: 0 };

/** `candidates` come best first. */
export function applyCutoff(candidates: readonly Candidate[], { rule, value = USUAL[rule] }: Cutoff): Candidate[] {
  if (rule === "gap") {
    const gaps = candidates.slice(1).map(({ score }, at) => candidates[at]!.score - score);
    const largest = Math.max(...gaps);
    return candidates.slice(0, largest > value ? gaps.indexOf(largest) + 1 : undefined);
  }
  const least = rule === "ratio" ? value * (candidates[0]?.score ?? 0) : value;
  return candidates.filter(({ score }) => score >= least);
}
