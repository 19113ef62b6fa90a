import { MetierError } from "../errors.ts";
import type { Core } from "./core.ts";
import { LIMITS, storable } from "./details.ts";
import { familyOf, keysOf, leadRow, ownRow } from "./rows.ts";
import { write } from "./store.ts";
import { checkedActor } from "./triage.ts";

export interface Note {
  key: number;
  text: string;
  /** The id of the job that it is about, if any. It is erased with that job. */
  job?: string;
  actor?: string;
  at: string;
}

export const addNote = ({ store }: Core, person: string, given: Pick<Note, "text" | "job" | "actor">): Promise<Note> =>
  write(store, async ({ db, now, nextKey }) => {
    const note = { key: nextKey(), text: storable(given.text).trim(), at: now };
    if (!note.text || note.text.length > LIMITS.note)
      throw new MetierError("bad-argument", "The note is empty or too long.", `Give up to ${LIMITS.note} characters.`);
    const job = given.job === undefined ? null : (await ownRow(db, "job", given.job)).key;
    const { key } = await leadRow(db, "person", person);
    await db
      .insertInto("notes")
      .values({ ...note, person: key, job, actor: checkedActor(given.actor) })
      .execute();
    return { ...note, job: given.job, actor: given.actor };
  });

/** The earliest first. */
export async function notes({ store: { db } }: Core, person: string): Promise<Note[]> {
  const rows = await db
    .selectFrom("notes")
    .leftJoin("documents", "documents.key", "job")
    .select(["notes.key", "text", "id", "actor", "at"])
    .where("person", "in", keysOf(await familyOf(db, "person", person)))
    .orderBy("notes.key")
    .execute();
  return rows.map(({ key, text, id, actor, at }) => ({
    key,
    text,
    job: id ?? undefined,
    actor: actor ?? undefined,
    at,
  }));
}

export const removeNote = ({ store }: Core, person: string, key: number): Promise<void> =>
  write(store, async ({ db }) => {
    const family = keysOf(await familyOf(db, "person", person));
    const { numDeletedRows } = await db
      .deleteFrom("notes")
      .where("key", "=", key)
      .where("person", "in", family)
      .executeTakeFirstOrThrow();
    if (!numDeletedRows) throw new MetierError("not-found", `There is no note ${key} on that person.`);
  });
