import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { MetierError } from "../errors.ts";
import { atPath } from "../files.ts";
import { homeFile } from "../paths.ts";
import type { Progress } from "../pool/core.ts";
import { openPool, type Pool } from "../pool/pool.ts";
import { note } from "./output.ts";
import { longProgress } from "./progress.ts";

export interface PoolFlags {
  pool?: string;
}

function catchingUp(): Progress {
  const bars = { reading: longProgress("Reading again"), indexing: longProgress("Indexing") };
  return (task, done, total) => {
    if (task === "reading" && done === 0)
      note(`Reading ${total} documents again from their originals, with the present parser and models.`);
    bars[task](done, total);
  };
}

/** Opens the pool that the flags name, or the user's own, and closes it whatever `use` does. */
export async function withPool<T>(
  flags: PoolFlags,
  use: (pool: Pool) => Promise<T>,
  { create = false } = {},
): Promise<T> {
  const path = flags.pool ?? (process.env.METIER_POOL || homeFile("pool.db"));
  if (!path || /^\w+:\/\//.test(path))
    throw new MetierError("bad-argument", "--pool takes the path of a file.", "Name one, such as talent.db.");
  if (create) atPath(dirname(path), (folder) => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const pool = await openPool(path, { create, onProgress: catchingUp() });
  try {
    return await use(pool);
  } finally {
    await pool.close();
  }
}
