import { MetierError } from "../errors.ts";
import { pendingTasks } from "./batches.ts";
import { pagesOf } from "./export.ts";
import { type TableDefinition, tableDefinitions } from "./schema.ts";
import type { Database, Store } from "./store.ts";

/** The setting that names a pool's search index. It stays with its database: a copy must not write to the same one. */
export const INDEX_SETTING = "index";

const pageSize = ({ columns }: TableDefinition) =>
  Object.values(columns).some((type) => type.startsWith("bytes")) ? 50 : 1000;

/** Makes every table of `target`, a transaction of `store` that keeps other writers out, the same as in `source`. */
export async function fill(store: Store, target: Database, source: Database): Promise<void> {
  for (const [table] of tableDefinitions().toReversed()) {
    const rows = target.deleteFrom(table);
    await (table === "settings" ? rows.where("name", "!=", INDEX_SETTING) : rows).execute();
  }
  for (const [table, definition] of tableDefinitions()) {
    let written: Promise<unknown> | undefined;
    for await (const page of pagesOf(source, table, definition, pageSize(definition))) {
      const rows = table === "settings" ? page.filter(({ name }) => name !== INDEX_SETTING) : page;
      // One page is read while the last is written.
      await written;
      written = rows.length ? target.insertInto(table).values(rows).execute() : undefined;
      written?.catch(() => {});
    }
    await written;
  }
  const ledger = await source.selectFrom("ledger").select(["key", "position"]).executeTakeFirstOrThrow();
  await target.updateTable("ledger").set(ledger).execute();
  for (const { step, batch } of await pendingTasks(target)) await store.tasks?.add(target, step, batch);
  await store.tasks?.add(target, "index");
}

/** Copies one consistent state of a pool, accounts and unfinished batches included, into an empty one: all or nothing. */
export async function copyPool(from: Store, to: Store): Promise<void> {
  const refuseFilled = ({ key }: { key: number }) => {
    if (key > 0) throw new MetierError("conflict", `The pool at ${to.location} is not empty.`, "Copy to a new one.");
  };
  // Asked before any lock is taken, since the two may be one pool.
  refuseFilled(await to.db.selectFrom("ledger").select("key").executeTakeFirstOrThrow());
  const snapshot = from.db.transaction().setIsolationLevel("repeatable read");
  await snapshot.execute((source) =>
    to.db.transaction().execute(async (target) => {
      const lock = target.updateTable("ledger").set((row) => ({ key: row.ref("key") }));
      refuseFilled(await lock.returning("key").executeTakeFirstOrThrow());
      await fill(to, target, source);
    }),
  );
  await to.analyze?.();
}
