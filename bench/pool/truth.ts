import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Job } from "../../src/jobs/job.ts";
import type { Pool } from "../../src/pool/pool.ts";
import { hashOf, keysOf, load } from "../../src/pool/rows.ts";
import { chunks } from "../../src/pool/store.ts";
import { createRanker } from "../../src/ranking/rank.ts";
import { scratch } from "../harness.ts";

export const AS_OF = "2027-01-02";

export async function everyKey({ store }: Pool): Promise<number[]> {
  const leads = store.db.selectFrom("documents").select("key").where("mergedInto", "is", null);
  return keysOf(await leads.orderBy("key").execute());
}

/** Everyone's score for each job, by key. It is kept for as long as the scores of a sample stay the same. */
export async function scoreEveryone(pool: Pool, jobs: readonly Job[]): Promise<Map<number, number>[]> {
  const ranker = createRanker({ asOf: AS_OF, knowledge: await pool.knowledge() });
  const briefs = jobs.map(ranker.brief);

  async function scoresOf(keys: readonly number[]): Promise<Float64Array<ArrayBuffer>> {
    const scores = new Float64Array(keys.length * jobs.length);
    let at = 0;
    for (const chunk of chunks(keys)) {
      for (const { id, source, content } of await load<"person">(pool.store.db, chunk)) {
        const { explain } = ranker.open({ id, source, resume: content });
        for (const brief of briefs) scores[at++] = explain(brief).score;
      }
    }
    return scores;
  }

  const keys = await everyKey(pool);
  const path = scratch(`pool-scores-${keys.length}-${hashOf(`${await scoresOf(keys.slice(0, 200))}`).slice(0, 12)}`);
  if (!existsSync(path)) {
    console.error(`Scoring all ${keys.length} for ${jobs.length} jobs`);
    writeFileSync(path, await scoresOf(keys));
  }
  const scores = new Float64Array(new Uint8Array(readFileSync(path)).buffer);
  return jobs.map((_, job) => new Map(keys.map((key, at) => [key, scores[at * jobs.length + job]!])));
}

/** The share of the best `top` among `eligible` that `found` has. Anyone who ties with the last of them counts. */
export function recall(
  scores: Map<number, number>,
  found: readonly number[],
  eligible: Iterable<number> = scores.keys(),
  top = 20,
): number {
  const bar = Float64Array.from(eligible, (key) => scores.get(key)!)
    .sort()
    .slice(-top);
  return Math.min(1, found.filter((key) => scores.get(key)! >= bar[0]!).length / bar.length);
}
