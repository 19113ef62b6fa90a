import { setTimeout as sleep } from "node:timers/promises";
import type { BatchTask } from "../pool/batches.ts";
import { catchUp } from "../pool/catch-up.ts";
import type { Core } from "../pool/core.ts";
import { finishErasures } from "../pool/erase.ts";
import type { Lane, Task, Tasks } from "../pool/tasks.ts";
import type { Advance, Queue } from "./queue.ts";

const POLL_MS = 250;
/** After a fault, so that a service that is down is not hammered, nor the log flooded. */
const PAUSE_MS = 3000;
/** How long one batch keeps a worker before the next has its turn. */
const TURN_MS = 2000;
/** How often dead workers' tasks are reclaimed, and the index is compared with the log even if nothing was written. */
const SWEEP_MS = 10_000;
const SCRUB_SECONDS = 600;
/** An index may keep a dropped document for some minutes, to bring a replica up to date, so it is purged again. */
const REPURGE_MS = 1_800_000;

async function scrub(pool: Core): Promise<void> {
  await finishErasures({ ...pool, tended: false });
  const since = new Date(Date.now() - REPURGE_MS).toISOString();
  const recent = pool.store.db.selectFrom("erasures").select("uid").where("at", ">", since).limit(1);
  if (await recent.executeTakeFirst()) await pool.index.purge();
}

/** The queue of a pool that many machines share. Beside batches, its workers index and finish erasures. */
export function sharedQueue(pool: Core, tasks: Tasks): Queue {
  /** Says whether there were any. */
  async function run(lane: Lane, most: number, work: (taken: Task[]) => Promise<unknown>): Promise<boolean> {
    const taken = await tasks.take(lane, most);
    if (taken.length === 0) return false;
    try {
      await ((await work(taken)) === true ? tasks.requeue(lane, taken[0]!) : tasks.finish(lane, taken));
    } catch (error) {
      await tasks.fail(lane, taken);
      throw error;
    }
    return true;
  }

  const batches = (step: BatchTask["step"], advance: Advance, signal: AbortSignal) => () =>
    run(step, 1, async ([task]) => {
      const end = Date.now() + TURN_MS;
      while (await advance({ batch: task!.batch!, step })) if (signal.aborted || Date.now() > end) return true;
      return false;
    });

  return {
    enqueue: ({ db }, { step, batch }) => tasks.add(db, step, batch),
    async work(advance, signal, onFault) {
      async function repeat(idleMs: number, step: () => Promise<unknown>): Promise<void> {
        while (!signal.aborted) {
          const wait = await step().then(
            (busy) => (busy ? 0 : idleMs),
            (error) => (signal.aborted ? 0 : (onFault(error) ?? PAUSE_MS)),
          );
          await sleep(wait, undefined, { signal }).catch(() => {});
        }
      }
      // The log is followed in order, so one worker indexes at a time, and one pass answers any number of tasks.
      const index = () => run("index", 10_000, () => catchUp(pool, signal)).then(() => {});
      await Promise.all([
        repeat(POLL_MS, batches("read", advance, signal)),
        repeat(4 * POLL_MS, batches("scan", advance, signal)),
        repeat(POLL_MS, () => tasks.alone("index", index)),
        repeat(SWEEP_MS, () => run("scrub", 100, () => scrub(pool))),
        repeat(SWEEP_MS, async () => {
          await tasks.reclaim();
          await tasks.add(pool.store.db, "index");
          await tasks.addEvery(SCRUB_SECONDS, "scrub");
        }),
      ]);
    },
  };
}
