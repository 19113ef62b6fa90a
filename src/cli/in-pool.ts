import type { Pool } from "../pool/pool.ts";
import type { PoolFlags } from "./with-pool.ts";

/** `withPool` for commands that mostly do without one, and should not wait for the store to load. */
export const inPool = async <T>(flags: PoolFlags, use: (pool: Pool) => Promise<T>): Promise<T> =>
  (await import("./with-pool.ts")).withPool(flags, use);
