/**
 * Extrapolated rank-biased overlap (Webber, Moffat and Zobel, 2010, equation 32): 1 for the same order and 0 for
 * nothing in common, with the top counting most. `persistence` is their p. The lists may differ in length.
 */
export function rankBiasedOverlap(a: readonly string[], b: readonly string[], persistence = 0.9): number {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length === 0) return long.length === 0 ? 1 : 0;
  const seen = new Set<string>();
  let overlap = 0;
  let overlapOfShort = 0;
  let agreement = 0;
  let disagreement = 0;
  for (const [index, id] of long.entries()) {
    const depth = index + 1;
    for (const item of index < short.length ? [id, short[index]!] : [id]) {
      if (seen.has(item)) overlap++;
      seen.add(item);
    }
    if (depth <= short.length) overlapOfShort = overlap;
    const unseen = (Math.max(0, depth - short.length) * overlapOfShort) / short.length;
    agreement = (overlap + unseen) / depth;
    disagreement += (1 - persistence) * persistence ** index * (1 - agreement);
  }
  // Summing what is lost makes equal lists give exactly 1.
  return Math.max(0, 1 - disagreement - persistence ** long.length * (1 - agreement));
}
