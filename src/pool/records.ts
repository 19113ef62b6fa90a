import type { Candidate, Posting } from "../intake/batch.ts";
import type { Wishes } from "../retrieval/indexed.ts";
import type { Kind } from "../retrieval/search-index.ts";
import type { Core } from "./core.ts";
import { type Details, type Fields, withDetails } from "./details.ts";
import { marksOfNamePart, marksOfQuery } from "./marks.ts";
import { contentOf, type DocumentRow, familyOf, leadRow, ownRow, pseudonymOf, rowsOf, withMembers } from "./rows.ts";
import { type Database, write } from "./store.ts";

/** A person or job, without its document. */
export interface PoolRecord {
  /** For the tables of the pool. Callers use `id`. */
  key: number;
  kind: Kind;
  id: string;
  source: string;
  /** People only. */
  pseudonym?: string;
  name?: string;
  /** The job's title, or the person's latest. */
  title?: string;
  tags: string[];
  fields: Fields;
  wishes: Wishes;
  documentDate?: string;
  /** The reason for a legal hold. */
  hold?: string;
  keepUntil?: string;
  /** The records that are merged into this one. */
  merged: { id: string; source: string }[];
  addedAt: string;
  updatedAt: string;
}

export async function recordsOf(db: Database, rows: readonly DocumentRow[]): Promise<PoolRecord[]> {
  return (await withMembers(db, rows)).map((row) => ({
    key: row.key,
    kind: row.kind,
    id: row.id,
    source: row.source,
    pseudonym: row.kind === "person" ? pseudonymOf(row) : undefined,
    name: row.name ?? undefined,
    title: row.title ?? undefined,
    tags: JSON.parse(row.tags),
    fields: JSON.parse(row.fields),
    wishes: JSON.parse(row.wishes),
    documentDate: row.documentDate ?? undefined,
    hold: [row, ...row.members].find(({ hold }) => hold)?.hold ?? undefined,
    keepUntil: row.keepUntil ?? undefined,
    merged: row.members.map(({ id, source }) => ({ id, source })),
    addedAt: row.addedAt,
    updatedAt: row.updatedAt,
  }));
}

const PAGE = 1000;

/** One page of the people or jobs, oldest first. The next page is the one `after` the last record's key. */
export async function list(
  { store: { db } }: Core,
  kind: Kind,
  { after = 0, limit = PAGE } = {},
): Promise<PoolRecord[]> {
  // Written so that the planner walks the primary key, and does not sort every record of the kind for each page.
  const rows = db.selectFrom("documents").selectAll().where("key", ">", after).orderBy("key").limit(limit);
  const leads = rows
    .where("kind", "!=", kind === "job" ? "person" : "job")
    .where(({ eb, fn, lit }) => eb(fn.coalesce("mergedInto", lit(0)), "=", 0));
  return recordsOf(db, await leads.execute());
}

/** All of them, a page at a time. */
export async function* all(pool: Core, kind: Kind): AsyncGenerator<PoolRecord> {
  for (let page = await list(pool, kind); page.length; page = await list(pool, kind, { after: page.at(-1)!.key }))
    yield* page;
}

/** Merged records count as one. */
export async function count({ store: { db } }: Core): Promise<{ people: number; jobs: number }> {
  const rows = await db
    .selectFrom("documents")
    .select(({ fn }) => ["kind", fn.countAll().as("count")])
    .where("mergedInto", "is", null)
    .groupBy("kind")
    .execute();
  const of = (wanted: Kind) => Number(rows.find(({ kind }) => kind === wanted)?.count ?? 0);
  return { people: of("person"), jobs: of("job") };
}

/** The id of a merged record gives the one that it is merged into. */
export async function record({ store: { db } }: Core, kind: Kind, id: string): Promise<PoolRecord> {
  return (await recordsOf(db, [await leadRow(db, kind, id)]))[0]!;
}

/** With corrections applied, ready for `rankJobs` or `rankResumes`. */
export async function person(pool: Core, id: string): Promise<PoolRecord & Candidate> {
  const found = await record(pool, "person", id);
  return { ...found, resume: await contentOf<"person">(pool.store.db, found.key) };
}

export async function job(pool: Core, id: string): Promise<PoolRecord & Posting> {
  const found = await record(pool, "job", id);
  return { ...found, job: await contentOf<"job">(pool.store.db, found.key) };
}

/** The file as it was given. A merged record keeps its own. */
export async function original(
  { store: { db } }: Core,
  kind: Kind,
  id: string,
): Promise<{ source: string; bytes: Uint8Array }> {
  const { key, source } = await ownRow(db, kind, id);
  return {
    source,
    ...(await db.selectFrom("originals").select("bytes").where("document", "=", key).executeTakeFirstOrThrow()),
  };
}

/** The people whose whole name, e-mail address or phone number a text is, and those who have it as part of their name. */
export async function keysOfNamed(db: Database, text: string): Promise<{ whole: number[]; part: number[] }> {
  async function having(marks: string[], least: number): Promise<number[]> {
    if (marks.length === 0) return [];
    const people = db.selectFrom("marks").select("person").where("mark", "in", marks).groupBy("person");
    const rows = await people
      .having(({ fn }) => fn.countAll(), ">=", least)
      .orderBy("person", "desc")
      .limit(PAGE)
      .execute();
    return [
      ...new Set(
        (
          await rowsOf(
            db,
            rows.map(({ person }) => person),
          )
        ).map(({ key, mergedInto }) => mergedInto ?? key),
      ),
    ];
  }
  const parts = marksOfNamePart(text.trim());
  return { whole: await having(marksOfQuery(text), 1), part: await having(parts, parts.length) };
}

/** The people with this name or part of one, e-mail address or phone number, up to 1,000. No index holds these. */
export async function find({ store: { db } }: Core, text: string): Promise<PoolRecord[]> {
  const { whole, part } = await keysOfNamed(db, text);
  return recordsOf(db, await rowsOf(db, [...new Set([...whole, ...part])]));
}

/** Replaces each detail that is given. */
export async function edit(pool: Core, kind: Kind, id: string, details: Details): Promise<PoolRecord> {
  await write(pool.store, async ({ db, changed, now }) => {
    const [lead, ...members] = await familyOf(db, kind, id);
    const columns = withDetails(lead, details);
    await db
      .updateTable("documents")
      .set({ ...columns, updatedAt: now })
      .where("key", "=", lead.key)
      .execute();
    for (const member of members) {
      const tags =
        details.tags && JSON.parse(member.tags).filter((tag: string) => JSON.parse(columns.tags).includes(tag));
      const fields =
        details.fields &&
        Object.entries(JSON.parse(member.fields) as Fields).filter(([name]) => Object.hasOwn(details.fields!, name));
      await db
        .updateTable("documents")
        .set(withDetails(member, { tags, fields: fields && Object.fromEntries(fields) }))
        .where("key", "=", member.key)
        .execute();
    }
    changed(lead.key);
  });
  return record(pool, kind, id);
}
