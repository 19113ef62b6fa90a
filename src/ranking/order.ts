/** Best first, and equal scores by id, so that an order never depends on how the entries arrived. */
export const byScore = (a: { id: string; score: number }, b: { id: string; score: number }): number =>
  b.score - a.score || (a.id < b.id ? -1 : 1);

/** The first `top` in order of what `make` gives for each entry, holding at most twice that many at a time. */
export function keepBest<T, R>(
  entries: Iterable<T>,
  make: (entry: T) => R,
  order: (a: R, b: R) => number,
  top = Number.POSITIVE_INFINITY,
): R[] {
  const kept: R[] = [];
  for (const entry of entries) if (kept.push(make(entry)) > 2 * top) kept.sort(order).length = top;
  return kept.sort(order).slice(0, top);
}
