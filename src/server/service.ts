import type { Reader } from "../intake/reader.ts";
import type { Pool } from "../pool/pool.ts";
import type { Queue } from "./queue.ts";

/** What the routes work with. All state is in the pool, so any number of servers can share one. */
export interface Service {
  pool: Pool;
  reader: Reader;
  queue: Queue;
  /** The pool is a scratch one, full of made-up people. */
  demo?: boolean;
}
