/** Weights by the index of a concept. */
export type Shares = Map<number, number>;

export function addShare(shares: Shares, index: number, weight: number): void {
  shares.set(index, (shares.get(index) ?? 0) + weight);
}

/** A blend in which each part adds up to its weight, scaled to a total of 1. Empty parts drop out. */
export function blend(...parts: (readonly [shares: Shares, weight: number])[]): Shares {
  const blended: Shares = new Map();
  const used = parts.filter(([shares, weight]) => shares.size > 0 && weight > 0);
  const whole = used.reduce((total, [, weight]) => total + weight, 0);
  for (const [shares, weight] of used) {
    let total = 0;
    for (const share of shares.values()) total += share;
    for (const [index, share] of shares) addShare(blended, index, (weight * share) / (total * whole));
  }
  return blended;
}

export const only = (index: number): Shares => new Map([[index, 1]]);

export const largest = (shares: Shares, count: number): Shares =>
  shares.size <= count ? shares : new Map([...shares].sort((a, b) => b[1] - a[1]).slice(0, count));

/** One step of a random walk: each share is passed on along its concept's links. */
export function propagate(shares: Shares, links: readonly Shares[]): Shares {
  const reached: Shares = new Map();
  for (const [from, share] of shares) for (const [to, weight] of links[from]!) addShare(reached, to, share * weight);
  return reached;
}

export function reversed(links: readonly Shares[], count: number): Shares[] {
  const back = Array.from({ length: count }, (): Shares => new Map());
  for (const [from, shares] of links.entries()) for (const [to, weight] of shares) back[to]!.set(from, weight);
  return back;
}
