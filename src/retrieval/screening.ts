import { SIGNALS } from "./signals.ts";

/** In points of a score: how far a signal's worth may be from its first guess, and a score from its estimate. */
const DOUBT = { constant: 30, signal: 8, score: 1 };
/** Scoring stops when the unscored are expected to hold less than this share of the best. */
const MISSED = 0.01;
/** A candidate with less than this chance is not looked at again. */
const HOPELESS = 1e-5;
/** The first estimates of the error count for this many scores. */
const PRIOR_SCORES = 8;
const ROUND = { least: 8, growth: 0.2 };

/** A linear estimate of the score from the signals, by recursive least squares from the first guess in `SIGNALS`. */
class Estimator {
  private readonly weights = Object.values(SIGNALS);
  private readonly size = this.weights.length;
  private readonly covariance = new Float64Array(this.size ** 2);
  private readonly gain = new Float64Array(this.size);
  private surprise = PRIOR_SCORES;
  private seen = PRIOR_SCORES;

  constructor() {
    for (let at = 0; at < this.size; at++)
      this.covariance[at * (this.size + 1)] = (at ? DOUBT.signal : DOUBT.constant) ** 2;
  }

  mean(signals: readonly number[]): number {
    let total = 0;
    for (let at = 0; at < this.size; at++) total += this.weights[at]! * signals[at]!;
    return total;
  }

  private variance(signals: readonly number[]): number {
    let total = DOUBT.score ** 2;
    for (let row = 0; row < this.size; row++) {
      let gain = 0;
      for (let at = 0; at < this.size; at++) gain += this.covariance[row * this.size + at]! * signals[at]!;
      this.gain[row] = gain;
      total += gain * signals[row]!;
    }
    return total;
  }

  /** The standard error of `mean`. It grows when scores keep surprising, as under a preset that the signals miss. */
  error(signals: readonly number[]): number {
    return Math.sqrt((this.variance(signals) * this.surprise) / this.seen);
  }

  learn(signals: readonly number[], score: number): void {
    const variance = this.variance(signals);
    const miss = score - this.mean(signals);
    for (let row = 0; row < this.size; row++) {
      const step = this.gain[row]! / variance;
      this.weights[row]! += step * miss;
      for (let at = 0; at < this.size; at++) this.covariance[row * this.size + at]! -= step * this.gain[at]!;
    }
    this.surprise += miss ** 2 / variance;
    this.seen++;
  }
}

/** The chance of lying this many standard errors above the mean, on a logistic curve, whose tails are the heavier. */
const chanceAbove = (errors: number) => 1 / (1 + Math.exp(1.8 * errors));

/**
 * Scores as few candidates as it takes to be fairly sure of the best `top`. Each round learns from the true scores so
 * far what the signals are worth for this query and these weights, and scores those likeliest to get in.
 * `score` is given places in `signals`, and answers with undefined for a candidate that is gone.
 */
export async function screen(
  signals: readonly number[][],
  top: number,
  score: (places: number[]) => Promise<(number | undefined)[]>,
): Promise<void> {
  const estimator = new Estimator();
  const scores: number[] = [];
  let waiting = signals.map((own, place) => ({ place, signals: own, promise: estimator.mean(own) }));
  while (waiting.length) {
    if (scores.length >= top) {
      const bar = scores.sort((a, b) => b - a)[top - 1]!;
      let expected = 0;
      for (const candidate of waiting) {
        candidate.promise = chanceAbove((bar - estimator.mean(candidate.signals)) / estimator.error(candidate.signals));
        expected += candidate.promise;
      }
      if (expected < MISSED * top && scores.length >= top + 3 * ROUND.least) return;
      waiting = waiting.filter(({ promise }) => promise > HOPELESS);
    }
    const size = Math.max(ROUND.least, top - scores.length, Math.ceil(ROUND.growth * scores.length));
    const round = waiting.sort((a, b) => b.promise - a.promise).slice(0, size);
    waiting = waiting.slice(size);
    for (const [at, found] of (await score(round.map(({ place }) => place))).entries()) {
      if (found === undefined) continue;
      estimator.learn(round[at]!.signals, found);
      scores.push(found);
    }
  }
}
