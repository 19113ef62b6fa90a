import { MetierError } from "../errors.ts";
import { type Knowledge, versionsOf } from "../scoring/knowledge.ts";
import type { Core } from "./core.ts";
import { rewriteContent } from "./corrections.ts";
import { type Content, contentOf, type DocumentRow } from "./rows.ts";
import { write } from "./store.ts";

const AT_ONCE = 200;

/** What reading depends on. A new encoder changes the index alone. */
export function readerOf(knowledge: Knowledge): string {
  const { metier, taxonomy } = versionsOf(knowledge);
  return `${metier} ${taxonomy}`;
}

/**
 * Reads again, from its original, `all` or those that other versions read. It can be broken off and goes on next time.
 * One that can no longer be read keeps what it had, with a flag.
 */
export async function reread(pool: Core, { all = false } = {}): Promise<void> {
  const current = readerOf(await pool.knowledge());
  const { db } = pool.store;
  const stale = db
    .selectFrom("documents")
    .$if(!all, (rows) => rows.where((row) => row.or([row("reader", "<", current), row("reader", ">", current)])));
  const page = stale.select(["key", "kind", "source", "hash"]).limit(AT_ONCE);
  const nextRows = (after = 0) => (all ? page.where("key", ">", after).orderBy("key") : page).execute();
  let rows = await nextRows();
  if (rows.length === 0) return;
  const total = Number((await stale.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow()).count);
  const reader = new (await import("../intake/reader.ts")).Reader();
  const { graph } = await pool.knowledge();

  async function read({
    key,
    kind,
    source,
  }: Pick<DocumentRow, "key" | "kind" | "source">): Promise<Content | undefined> {
    const original = await db.selectFrom("originals").select("bytes").where("document", "=", key).executeTakeFirst();
    if (!original) return undefined;
    try {
      if (kind === "person") return await reader.read("resume", original.bytes);
      return await (await import("../intake/jobs.ts")).readJob({ source, bytes: original.bytes }, { graph });
    } catch (error) {
      if (!(error instanceof MetierError)) throw error;
      const kept = await contentOf(db, key, "uncorrected");
      const flag = { code: "read-earlier", message: `This is what an earlier version read. ${error.message}` };
      return { ...kept, flags: [...kept.flags.filter(({ code }) => code !== flag.code), flag] };
    }
  }

  try {
    for (let done = 0; rows.length; rows = await nextRows(rows.at(-1)!.key)) {
      pool.onProgress?.("reading", done, total);
      const contents = await Promise.all(rows.map(read));
      await write(pool.store, async (writer) => {
        for (const [at, { key, hash }] of rows.entries()) {
          const same = writer.db
            .updateTable("documents")
            .set({ reader: current })
            .where("key", "=", key)
            .where("hash", "=", hash);
          if ((await same.executeTakeFirstOrThrow()).numUpdatedRows && contents[at])
            await rewriteContent(writer, key, contents[at]);
        }
      });
      done += rows.length;
      if (done > 2 * total + AT_ONCE)
        throw new MetierError(
          "conflict",
          `Another version or model is using ${pool.store.location}.`,
          "Stop that process.",
        );
    }
    pool.onProgress?.("reading", total, total);
  } finally {
    await reader.close();
  }
}
