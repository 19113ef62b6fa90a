import type { Core } from "./core.ts";
import { familyOf, keysOf, pseudonymOf } from "./rows.ts";
import { chunks, inChunks, write } from "./store.ts";

/** What was seen: all of a resume, the name in a list, the original file, or which pseudonym an own id or file has. */
export const REVEALED = ["resume", "name", "original", "export", "id", "file-name"] as const;
export type Revealed = (typeof REVEALED)[number];

export interface Reveal {
  key: number;
  /** A pseudonym. Absent for a file that could not be read. */
  person?: string;
  what: Revealed;
  actor: string;
  at: string;
}

const HOUR_MS = 3_600_000;

/** On disk before it resolves. The same sight of the same person within an hour is one entry. */
export const logReveals = ({ store }: Core, actor: string, what: Revealed, people: readonly (number | null)[]) =>
  write(store, async ({ db, now, nextKey }) => {
    const recent = db
      .selectFrom("reveals")
      .select("person")
      .where("actor", "=", actor)
      .where("what", "=", what)
      .where("at", ">", new Date(Date.parse(now) - HOUR_MS).toISOString());
    const known = people.filter((person) => person !== null);
    const fresh = new Set(people);
    for (const { person } of await inChunks(known, (chunk) => recent.where("person", "in", chunk).execute())) {
      fresh.delete(person);
    }
    for (const chunk of chunks([...fresh])) {
      const rows = chunk.map((person) => ({ key: nextKey(), person, what, actor, at: now }));
      await db.insertInto("reveals").values(rows).execute();
    }
  });

/** The latest first. The next page is the one `before` the last entry's key. */
export async function listReveals(
  { store: { db } }: Core,
  { person, before, limit = 100 }: { person?: string; before?: number; limit?: number } = {},
): Promise<Reveal[]> {
  let query = db
    .selectFrom("reveals")
    .leftJoin("documents", "documents.key", "person")
    .selectAll("reveals")
    .select("uid");
  if (person !== undefined) query = query.where("person", "in", keysOf(await familyOf(db, "person", person)));
  if (before !== undefined) query = query.where("reveals.key", "<", before);
  return (await query.orderBy("reveals.key", "desc").limit(limit).execute()).map(({ key, uid, what, actor, at }) => ({
    key,
    person: uid === null ? undefined : pseudonymOf({ uid }),
    what: what as Revealed,
    actor,
    at,
  }));
}

/** The key and pseudonym of each of these own ids that the pool still has. */
export async function pseudonymsOf({ store: { db } }: Core, ids: readonly string[]) {
  const people = db.selectFrom("documents").select(["key", "id", "uid"]).where("kind", "=", "person");
  const rows = await inChunks(ids, (chunk) => people.where("id", "in", chunk).execute());
  return new Map(rows.map((row) => [row.id, { key: row.key, pseudonym: pseudonymOf(row) }]));
}
