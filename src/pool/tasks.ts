import type { Database } from "./store.ts";

/** The two steps of a batch, following the change log, and clearing the files of what was erased. */
export type Lane = "read" | "scan" | "index" | "scrub";

export interface Task {
  id: string;
  /** The key of a batch, in its two lanes. */
  batch?: number;
}

/** A queue inside the record's own database, shared by every process. A task runs at least once. */
export interface Tasks {
  /** Commits with `db`, or not at all. */
  add(db: Database, lane: Lane, batch?: number): Promise<void>;
  /** Adds a task unless some process has in this period. */
  addEvery(seconds: number, lane: Lane): Promise<void>;
  /** They are the caller's until it ends them, or for so long that it must have died. */
  take(lane: Lane, most: number): Promise<Task[]>;
  finish(lane: Lane, tasks: readonly Task[]): Promise<void>;
  /** Sends a task to the back of its lane. */
  requeue(lane: Lane, task: Task): Promise<void>;
  /** They are offered again after a pause. */
  fail(lane: Lane, tasks: readonly Task[]): Promise<void>;
  /** Offers the tasks of dead workers again, and forgets old ones. */
  reclaim(): Promise<void>;
  /** Runs `work` unless another process is doing so for this lane. */
  alone(lane: Lane, work: () => Promise<void>): Promise<void>;
}
