import { setTimeout as sleep } from "node:timers/promises";
import { type BatchTask, type Enqueue, pendingTasks } from "../pool/batches.ts";
import type { Store } from "../pool/store.ts";

/** Does a slice of a task, and says whether more is left. It is safe to repeat, and to run twice at once. */
export type Advance = (task: BatchTask) => Promise<boolean>;

/** Hands the work on batches to workers. A task that was enqueued is run at least once, whatever is killed. */
export interface Queue {
  enqueue: Enqueue;
  /** Runs tasks until `signal` is aborted, and resolves when the slices under way have ended. A failed one is retried. */
  work(advance: Advance, signal: AbortSignal, onFault: (error: unknown) => void): Promise<void>;
}

const POLL_MS = 2000;

/** The record is the queue: whatever it shows as unfinished is a task. Batches take turns, a slice each. */
export function recordQueue({ db }: Store): Queue {
  let alarm = new AbortController();
  return {
    async enqueue() {
      // The reading that this wakes waits for the connection, and so for the commit.
      alarm.abort();
      alarm = new AbortController();
    },
    async work(advance, signal, onFault) {
      const report = (error: unknown) => void (signal.aborted || onFault(error));
      signal.addEventListener("abort", () => alarm.abort());
      async function lane(step: BatchTask["step"]): Promise<void> {
        while (!signal.aborted) {
          const woken = alarm.signal;
          let busy = false;
          for (const task of (await pendingTasks(db).catch(report)) ?? []) {
            if (task.step === step && !signal.aborted && (await advance(task).catch(report))) busy = true;
          }
          if (!signal.aborted) await sleep(busy ? 0 : POLL_MS, undefined, { signal: woken }).catch(() => {});
        }
      }
      await Promise.all([lane("read"), lane("scan")]);
    },
  };
}
