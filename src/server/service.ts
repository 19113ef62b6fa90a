import type { Reader } from "../intake/reader.ts";
import type { Pool } from "../pool/pool.ts";
import type { Stages } from "../stages/stages.ts";
import type { Queue } from "./queue.ts";

/** What the routes work with. All state is in the pool, so any number of servers can share one. */
export interface Service {
  pool: Pool;
  reader: Reader;
  queue: Queue;
  /** The optional stages, where any are configured. */
  stages?: Stages;
  /** The pool is a scratch one, full of made-up people. */
  demo?: boolean;
}
