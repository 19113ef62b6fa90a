import { copyFileSync, existsSync } from "node:fs";
import { Reader } from "../src/intake/reader.ts";
import { openPool } from "../src/pool/pool.ts";
import { generateResume } from "../src/profiles/made-up/generate.ts";
import { scratch } from "./harness.ts";

/** `METIER_POOL_SIZE` sets it. */
export const POOL_SIZE = Number(process.env.METIER_POOL_SIZE ?? 100_000);

const BATCH = 5000;

/**
 * The path of a pool of generated resumes, `cv0` and up, with its index up to date. It is kept between runs and goes
 * on where it stopped. Building it, or reading it again after a change of the lexicon, takes about 3 ms a resume.
 */
export async function madeUpPool(size = POOL_SIZE): Promise<string> {
  const path = scratch(`pool-${size}.db`);
  const tenth = scratch(`pool-${size / 10}.db`);
  for (const suffix of !existsSync(path) && existsSync(tenth) ? ["-index", ""] : [])
    copyFileSync(tenth + suffix, path + suffix);
  const report = (task: string, done: number, total: number) =>
    done % BATCH === 0 && console.error(`${task} ${done} of ${total}`);
  const pool = await openPool(path, { onProgress: report });
  const reader = new Reader();
  for (let from = 0; from < size; from += BATCH) {
    const seeds = Array.from({ length: Math.min(BATCH, size - from) }, (_, at) => from + at);
    if (await pool.record("person", `cv${seeds.at(-1)}`).catch(() => undefined)) continue;
    report("adding", from, size);
    await pool.addResumes(
      seeds.map((seed) => ({ source: `cv${seed}.txt`, bytes: Buffer.from(generateResume(seed).text) })),
      { reader },
    );
  }
  await reader.close();
  await pool.catchUp();
  await pool.close();
  return path;
}
