export type Interval = [low: number, high: number];

/** For 95%. */
const Z = 1.959964;

/** The score interval of a rate (Wilson, 1927), which stays honest for few people and for rates of 0 and 1. */
export function wilson(passed: number, count: number): Interval {
  const middle = (passed + Z ** 2 / 2) / (count + Z ** 2);
  const half = (Z * Math.sqrt((passed * (count - passed)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return [passed === 0 ? 0 : middle - half, passed === count ? 1 : middle + half];
}

export interface Tally {
  passed: number;
  count: number;
}

/**
 * The interval of the ratio of two independent rates, recovered from the Wilson limits of each (MOVER-R: Donner and
 * Zou, 2012). The second rate must be above 0.
 */
export function ratioInterval(a: Tally, b: Tally): Interval {
  const [p, q] = [a.passed / a.count, b.passed / b.count];
  const [[pLow, pHigh], [qLow, qHigh]] = [wilson(a.passed, a.count), wilson(b.passed, b.count)];
  const sum = (pEnd: number, qEnd: number) =>
    p * q + Math.sqrt(Math.max(0, (p * q) ** 2 - pEnd * (2 * p - pEnd) * qEnd * (2 * q - qEnd)));
  // The lower root is written without the subtraction, whose divisor may be 0.
  return [p && (pLow * (2 * p - pLow)) / sum(pLow, qHigh), sum(pHigh, qLow) / (qLow * (2 * q - qLow))];
}
