import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Database } from "../store.ts";
import type { Lane, Task, Tasks } from "../tasks.ts";

/** After so many seconds a task goes to another worker. If the first was only slow, no harm is done. */
const PATIENCE: Record<Lane, number> = { read: 20, scan: 600, index: 600, scrub: 3600 };
const RETRIED = { retryLimit: 2 ** 30, retryDelay: 3, retentionMinutes: 365 * 24 * 60 };

const through = (db: Database) => ({
  executeSql: async (text: string, values: unknown[] = []) => {
    const { rows } = await db.executeQuery(CompiledQuery.raw(text, values));
    return { rows };
  },
});

const idsOf = (tasks: readonly Task[]) => tasks.map(({ id }) => id);

/** The queue, kept by pg-boss in a schema beside the pool's. It starts no timer and has no connections of its own. */
export async function bossTasks(db: Database, poolSchema: string): Promise<Tasks> {
  const schema = `${poolSchema.toLowerCase().replace(/\W/g, "_").slice(0, 30)}_metier_queue`;
  const boss = new PgBoss({ db: through(db), schema, supervise: false, schedule: false, deleteAfterHours: 1 });
  await db.transaction().execute(async (turn) => {
    // Two processes that both find the schema missing would both try to create it.
    await sql`select pg_advisory_xact_lock(hashtext(${schema}))`.execute(turn);
    await boss.start();
    const made = (await boss.getQueues()).map(({ name }) => name);
    for (const [name, expireInSeconds] of Object.entries(PATIENCE)) {
      if (!made.includes(name)) await boss.createQueue(name, { name, expireInSeconds, ...RETRIED });
    }
  });
  const add: Tasks["add"] = async (db, lane, batch) => void (await boss.send(lane, { batch }, { db: through(db) }));
  return {
    add,
    addEvery: async (seconds, lane) => void (await boss.sendThrottled(lane, {}, {}, seconds)),
    take: async (lane, batchSize) =>
      (await boss.fetch<Pick<Task, "batch">>(lane, { batchSize })).map(({ id, data }) => ({ id, ...data })),
    // A task that comes once a period must leave a row, to stand for that period.
    finish: async (lane, tasks) =>
      void (
        tasks.length &&
        (await (lane === "scrub" ? boss.complete(lane, idsOf(tasks)) : boss.deleteJob(lane, idsOf(tasks))))
      ),
    requeue: (lane, { id, batch }) =>
      db.transaction().execute(async (db) => {
        // Of two workers that came to hold one task, only the first leaves a successor.
        const removed: unknown = await boss.deleteJob(lane, id, { db: through(db) });
        if ((removed as { affected: number }).affected) await add(db, lane, batch);
      }),
    fail: async (lane, tasks) => void (tasks.length && (await boss.fail(lane, idsOf(tasks)))),
    reclaim: async () => void (await boss.maintain()),
    alone: (lane, work) =>
      db.connection().execute(async (db) => {
        // The lock goes with the connection, so a process that is killed gives it up at once.
        const lock = sql`hashtext(${`${schema}.${lane}`})`;
        const { rows } = await sql<{ held: boolean }>`select pg_try_advisory_lock(${lock}) as held`.execute(db);
        if (rows[0]!.held) await work().finally(() => sql`select pg_advisory_unlock(${lock})`.execute(db));
      }),
  };
}
