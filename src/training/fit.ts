import type { Random } from "../random.ts";
import { type Dealer, shuffle } from "./lesson.ts";
import type { Network } from "./network.ts";

export type Progress = (done: number, total: number) => void;

export interface Schedule {
  epochs: number;
  /** The longest step that a row can take. It falls in a straight line to nothing. */
  rate: number;
  onProgress?: Progress;
}

/** Runs the batches of all lessons in one shuffled order. */
export function fit(network: Network, dealers: Dealer[], schedule: Schedule, random: Random): void {
  const turnsOf = (dealer: Dealer) => Array<Dealer>(Math.ceil(schedule.epochs * dealer.batchesPerEpoch)).fill(dealer);
  const turns = shuffle(dealers.flatMap(turnsOf), random);
  for (const [step, dealer] of turns.entries()) {
    network.learn(dealer.next(), schedule.rate * (1 - step / turns.length));
    schedule.onProgress?.(step + 1, turns.length);
  }
}
