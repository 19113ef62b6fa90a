export interface Ranked {
  /** The place in the list that was ranked. */
  at: number;
  score: number;
}

/** The `count` highest scores, best first, and the earlier place first among equals. */
export function bestOf(scores: ArrayLike<number>, count = scores.length): Ranked[] {
  const kept: Ranked[] = [];
  const trim = () => kept.sort((a, b) => b.score - a.score || a.at - b.at).splice(count);
  let floor = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) {
    if (scores[at]! > floor && kept.push({ at, score: scores[at]! }) === 2 * count) {
      trim();
      floor = kept.at(-1)!.score;
    }
  }
  trim();
  return kept;
}

/** Three decimals, for results: the vectors are no more exact than that. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** The distinct items, the most frequent first. */
export function commonest<T>(items: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}
