import { mean } from "../numbers.ts";
import { seededRandom } from "../random.ts";

const RESAMPLES = 10_000;
const SEED = 1;

/** The 95% percentile-bootstrap interval of a mean over queries (Efron, 1979). */
export function bootstrapInterval(values: readonly number[]): [low: number, high: number] {
  const random = seededRandom(SEED);
  const means = Float64Array.from({ length: RESAMPLES }, () =>
    mean(values.map(() => values[Math.floor(random() * values.length)]!)),
  ).sort();
  return [means[RESAMPLES * 0.025]!, means[RESAMPLES * 0.975 - 1]!];
}

/**
 * The two-sided p-value of Fisher's paired randomisation test (Smucker, Allan and Carterette, 2007). It is exact
 * where the queries are so few that every exchange can be tried.
 */
export function pairedTest(a: readonly number[], b: readonly number[]): number {
  const differences = a.map((value, index) => value - b[index]!);
  const observed = Math.abs(mean(differences)) - 1e-12;
  const exact = 2 ** differences.length <= RESAMPLES;
  const trials = exact ? 2 ** differences.length : RESAMPLES;
  const random = seededRandom(SEED);
  // Trial 0 is the observed assignment, so that p is never 0.
  let asExtreme = 1;
  for (let trial = 1; trial < trials; trial++) {
    const flipped = differences.map((value, index) =>
      (exact ? (trial >> index) & 1 : random() < 0.5) ? -value : value,
    );
    if (Math.abs(mean(flipped)) >= observed) asExtreme++;
  }
  return asExtreme / trials;
}
