/**
 * The scoring function of TEAC (ProfS 2018, in the CEUR workshop proceedings), under the paper's own names. Where its
 * prose and its worked example differ, this follows the example.
 */
import { mean, ramp, sum } from "../../numbers.ts";

/** The weights of the seven columns of a skill's row, and of a role's. */
const SKILL_COLUMNS = [0.5, 0.2, 0.02, 0.04, 0.04, 0.1, 0.1];
export const ROLE_COLUMNS = [0.6, 0.1, 0.05, 0.1, 0.05, 0.05, 0.05];
/** The weights of a job's first five skills. The paper prints two, and the rest continue them. */
export const SKILL_ORDER = [1, 0.8, 0.6, 0.4, 0.2];
export const THRESHOLD = 0.3;
const MAX_SENIORITY = 15;

const weightedMean = (values: readonly number[], weights: readonly number[]): number =>
  sum(values.map((value, at) => value * weights[at]!)) / (sum(weights.slice(0, values.length)) || 1);

/** A similarity times the weighted evidence in a row. With `ROLE_COLUMNS` it is the paper's rsim2. */
export const sim2 = (sim1: number, row: readonly number[], columns = SKILL_COLUMNS): number =>
  sim1 * weightedMean(row, columns);

export interface SkillRow {
  sim1: number;
  sim2: number;
}

export const bestFirst = <Row extends SkillRow>(rows: readonly Row[]): Row[] =>
  rows.toSorted((a, b) => b.sim1 - a.sim1 || b.sim2 - a.sim2);

/** The best match, plus the mean of the others whose sim1 is above the threshold. */
export function sim3(rows: readonly SkillRow[]): number {
  const [best, ...others] = bestFirst(rows);
  return (best?.sim2 ?? 0) + mean(others.filter(({ sim1 }) => sim1 > THRESHOLD).map((row) => row.sim2));
}

/** From the sim3 of each of the job's skills, in the job's order. */
export const sim4 = (sim3s: readonly number[]): number => weightedMean(sim3s.slice(0, SKILL_ORDER.length), SKILL_ORDER);

export const rsim1 = (wanted: number, held: number): number => 1 - Math.abs(wanted - held) / MAX_SENIORITY;

/** The prose says that this is like sim3. The example takes the plain mean of the rsim2 values. */
export const rsim3 = (rsim2s: readonly number[]): number => mean(rsim2s);

/**
 * A triangle over the range of years, with its peak in the middle. Its feet lie a year outside the range, so that
 * someone with just the years asked for is not scored as someone with none. Without a most, it stays at its peak.
 */
export function expsim(years: number, least: number, most: number | null): number {
  const peak = (least + (most ?? least)) / 2;
  return years <= peak || most === null ? ramp(years, least - 1, peak) : 1 - ramp(years, peak, most + 1);
}

/** The paper's rule for a grade from 0 to 10. */
export const gradeScore = (grade: number): number => (grade <= 6 ? 2 : grade <= 8 ? 3 : 4);

/** The paper's rule for tiers 1, 2 and 3, of which the last is the best. */
export const TIER_SCORES = [1, 2.5, 4];
