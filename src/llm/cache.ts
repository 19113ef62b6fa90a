import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { LRUCache } from "lru-cache";

/** Replies and vectors by what was asked. It holds a hash of each question, never the question. */
export interface Cache {
  get(question: unknown): Uint8Array | undefined;
  set(entries: readonly (readonly [question: unknown, answer: Uint8Array])[]): void;
  close(): void;
}

const keyOf = (question: unknown) => createHash("sha256").update(JSON.stringify(question)).digest("base64");

const MEMORY_BYTES = 2 ** 28;
const DISK_ENTRIES = 500_000;

export function memoryCache(): Cache {
  const answers = new LRUCache<string, Uint8Array>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ length }) => length + 200,
  });
  return {
    get: (question) => answers.get(keyOf(question)),
    set(entries) {
      for (const [question, answer] of entries) answers.set(keyOf(question), answer);
    },
    close: () => answers.clear(),
  };
}

/** A file private to its owner, which forgets its oldest entries past a limit. */
export async function diskCache(path: string): Promise<Cache> {
  const { configure, connect, createPrivate } = await import("../retrieval/sqlite.ts");
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  createPrivate(path);
  const db = connect(path);
  await configure(db, "normal");
  db.exec("create table if not exists answers (key text unique, answer blob)");
  const select = db.prepare<[string], Uint8Array>("select answer from answers where key = ?").pluck();
  const insert = db.prepare("insert or replace into answers values (?, ?)");
  const trim = db.prepare("delete from answers where rowid <= (select max(rowid) from answers) - ?");
  return {
    get: (question) => select.get(keyOf(question)),
    set: db.transaction((entries: Parameters<Cache["set"]>[0]) => {
      for (const [question, answer] of entries) insert.run(keyOf(question), answer);
      trim.run(DISK_ENTRIES);
    }).immediate,
    close: () => void db.close(),
  };
}
