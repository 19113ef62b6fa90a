import type { Random } from "../random.ts";
import { type Dealer, shuffle } from "./lesson.ts";
import type { Network } from "./network.ts";

export interface Schedule {
  epochs: number;
  /** The length of a row's first step. It falls in a straight line to nothing. */
  rate: number;
  onProgress?: (done: number, total: number) => void;
}

/** Runs every lesson's batches in one shuffled order, and returns each lesson's loss near the end. */
export function fit(network: Network, dealers: Dealer[], schedule: Schedule, random: Random): Record<string, number> {
  const turns = dealers.flatMap((dealer) =>
    Array<Dealer>(Math.ceil(schedule.epochs * dealer.batchesPerEpoch)).fill(dealer),
  );
  const losses: Record<string, number> = {};
  for (const [step, dealer] of shuffle(turns, random).entries()) {
    losses[dealer.lesson.name] = network.learn(dealer.next(), schedule.rate * (1 - step / turns.length));
    schedule.onProgress?.(step + 1, turns.length);
  }
  return losses;
}
