import type { Job } from "../../src/jobs/job.ts";
import type { Pool } from "../../src/pool/pool.ts";
import { rankPeople } from "../../src/pool/rank.ts";
import type { SearchIndex } from "../../src/retrieval/search-index.ts";
import { AS_OF } from "../pool/truth.ts";

export interface Ranked {
  indexMs: number;
  addedMs: number;
  /** By id. */
  scores: Map<string, number>;
}

export const TOP = 20;
const WARM_UPS = 2;

async function rank(pool: Pool, job: Job): Promise<Ranked> {
  let indexMs = 0;
  const clocked =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    (...args: Args) => {
      const start = performance.now();
      return call(...args).finally(() => (indexMs += performance.now() - start));
    };
  const { checkpoint, search, sketches } = pool.index;
  const index: SearchIndex = {
    ...pool.index,
    checkpoint: clocked(checkpoint),
    search: clocked(search),
    sketches: clocked(sketches),
  };
  const start = performance.now();
  const { results } = await rankPeople({ ...pool, index }, job, { top: TOP, asOf: AS_OF });
  const addedMs = performance.now() - start - indexMs;
  return { indexMs, addedMs, scores: new Map(results.map(({ id, score }) => [id, score])) };
}

/** By pool, then by ad. The pools take turns, and the first place goes round, so none gains from another's caches. */
export async function timeRankings(pools: readonly Pool[], ads: readonly Job[]): Promise<Ranked[][]> {
  const rankings: Ranked[][] = pools.map(() => []);
  for (let pass = 0; pass <= WARM_UPS; pass++) {
    for (const [ad, job] of ads.entries()) {
      for (const turn of pools.keys()) {
        const at = (turn + ad) % pools.length;
        rankings[at]![ad] = await rank(pools[at]!, job);
      }
    }
  }
  return rankings;
}
