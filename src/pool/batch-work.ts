import { setImmediate } from "node:timers/promises";
import { MetierError } from "../errors.ts";
import { type FoundFile, findFiles, idsOf } from "../intake/files.ts";
import { readJobs } from "../intake/jobs.ts";
import { PendingScan, type Reader } from "../intake/reader.ts";
import { notAResume } from "../profiles/resume.ts";
import type { Kind } from "../retrieval/search-index.ts";
import { termsOf } from "../text/tokens.ts";
import { type BatchTask, type Enqueue, type FileStatus, VOUCHED } from "./batches.ts";
import { catchUp } from "./catch-up.ts";
import type { Core } from "./core.ts";
import { storable } from "./details.ts";
import { type Incoming, put, withBytes } from "./put.ts";
import { hashOf, ownRow } from "./rows.ts";
import type { Row } from "./schema.ts";
import { type Database, write } from "./store.ts";

export interface Worker {
  pool: Core;
  reader: Reader;
  enqueue: Enqueue;
  /** Once it is aborted, nothing more is written. */
  signal: AbortSignal;
}

type File = Row<"batchFiles">;
type Receipt = Partial<Pick<File, "code" | "message" | "bytes" | "document">> & { status: FileStatus };
/** What a file holds for the pool, or else why it holds nothing. */
type Reading = { documents: Incoming[]; message?: string } | Receipt;

/** Small, because requests wait while a slice is stored and indexed. */
const SLICE = { files: 8, unpackedFiles: 32, unpackedBytes: 4 * 2 ** 20 };

/** Another worker has done this slice, so the transaction is dropped. */
class Overtaken extends Error {}

function unread(error: unknown): Receipt {
  if (!(error instanceof MetierError)) throw error;
  return { status: "unread", code: error.code, message: `${error.message} ${error.remedy}` };
}

function unpacked(file: FoundFile): Receipt {
  if (file.system) return { status: "dismissed", code: "system-file", message: "An operating system left it behind." };
  try {
    return { status: "waiting", bytes: file.read() };
  } catch (error) {
    return unread(error);
  }
}

/** Gives each file of the uploads a row. The count of those done moves with them, so it resumes after a kill. */
async function unpack({ pool: { store }, signal }: Worker, { key: batch, job, unpacked: start }: Row<"batches">) {
  const uploads = await store.db
    .selectFrom("uploads")
    .select(["source", "bytes"])
    .where("batch", "=", batch)
    .orderBy("part")
    .execute();
  if (uploads.length === 0) return;
  const rows: (Receipt & Pick<File, "number" | "source">)[] = [];
  let [number, bytes] = [0, 0];
  const commit = (last: boolean) =>
    write(store, async ({ db, nextKey }) => {
      signal.throwIfAborted();
      const move = db.updateTable("batches").set({ unpacked: number }).where("key", "=", batch);
      const moved = await move.where("unpacked", "=", number - rows.length).executeTakeFirstOrThrow();
      if (!moved.numUpdatedRows) throw new Overtaken();
      for (const row of rows.splice(0))
        await db
          .insertInto("batchFiles")
          .values({ ...row, key: nextKey(), batch, job })
          .execute();
      if (last) await db.deleteFrom("uploads").where("batch", "=", batch).execute();
      bytes = 0;
    });
  for (const file of findFiles(uploads)) {
    if (++number <= start) continue;
    rows.push({ ...unpacked(file), number, source: storable(file.source) });
    bytes += rows.at(-1)!.bytes?.length ?? 0;
    if (rows.length >= SLICE.unpackedFiles || bytes >= SLICE.unpackedBytes)
      await commit(false).then(() => setImmediate());
  }
  await commit(true);
}

async function readResume({ pool, reader }: Worker, { source, bytes, status, code }: File): Promise<Reading> {
  const label = { id: idsOf([source])[0]!, source };
  const hash = hashOf(bytes!);
  if ((await withBytes(pool.store.db, "person", hash)).length > 0) return { documents: [{ ...label, hash }] };
  const content = await (status === "scanning" ? reader.read("resume", bytes!) : reader.open("resume", bytes!));
  if (content instanceof PendingScan) return { status: "scanning" };
  const flag = code === VOUCHED ? undefined : notAResume(content);
  return flag
    ? { status: "not-a-resume", ...flag, bytes: null }
    : { documents: [{ ...label, bytes: bytes!, content }] };
}

async function readAds({ pool, reader }: Worker, { source, bytes }: File): Promise<Reading> {
  const { graph } = await pool.knowledge();
  const { postings, unread } = await readJobs([{ source, bytes: bytes! }], { keepClosed: true, reader, graph });
  const [fault] = unread;
  if (postings.length === 0) return { status: "unread", code: fault?.code, message: fault?.message };
  const left = fault ? ` ${unread.length} more could not be read, the first at ${fault.source}: ${fault.message}` : "";
  return {
    documents: postings.map(({ id, source, original, job }) => ({ id, source, bytes: original, content: job })),
    message: postings.length > 1 || fault ? `It holds ${postings.length} jobs.${left}` : undefined,
  };
}

/** "Jane Doe cover letter.pdf" is part of Jane Doe's record, so that erasing her takes its name and bytes too. */
async function attachStrays(db: Database, batch: number): Promise<void> {
  const files = db.selectFrom("batchFiles as file").where("batch", "=", batch);
  const strays = await files.select(["key", "source"]).where("document", "is", null).execute();
  if (strays.length === 0) return;
  const people = await files
    .innerJoin("documents", "documents.key", "document")
    .select(["documents.key", "name"])
    .execute();
  const ends = (terms: string[]) => [terms[0], terms.at(-1)].sort().join(" ");
  const byName = new Map(people.map(({ key, name }) => [ends(termsOf(name ?? "")), key]));
  for (const { key, source } of strays) {
    const terms = termsOf(source.replace(/[^\p{L}\p{M}']+/gu, " "));
    const runs = terms.flatMap((_, at) => [2, 3, 4].map((length) => terms.slice(at, at + length)));
    const document = runs.map((run) => run.length > 1 && byName.get(ends(run))).find(Boolean);
    if (document) await db.updateTable("batchFiles").set({ document }).where("key", "=", key).execute();
  }
}

async function storeSlice(worker: Worker, batch: Row<"batches"> & { jobId: string | null }, files: File[]) {
  const kind = batch.kind as Kind;
  const read = kind === "job" ? readAds : readResume;
  const readings = await Promise.all(files.map((file) => read(worker, file).catch(unread)));
  worker.signal.throwIfAborted();
  const details = JSON.parse(batch.details);
  const documents = readings.flatMap((reading) => ("documents" in reading ? reading.documents : []));
  await put(
    worker.pool,
    kind,
    documents.map((document) => ({ ...document, ...details })),
    {
      appliesTo: batch.jobId ?? undefined,
      async alongside(writer, stored) {
        const { db } = writer;
        let next = 0;
        async function receiptOf(reading: Reading): Promise<Receipt> {
          if (!("documents" in reading)) return reading;
          const own = stored.slice(next, next + reading.documents.length);
          next += own.length;
          const { status, id } = own.find(({ status }) => status === "added" || status === "updated") ?? own[0]!;
          const document = own.length === 1 ? (await ownRow(db, kind, id)).key : null;
          return { status, document, code: null, message: reading.message, bytes: null };
        }
        for (const [at, { key, status }] of files.entries()) {
          const update = db
            .updateTable("batchFiles")
            .set(await receiptOf(readings[at]!))
            .where("key", "=", key);
          if (!(await update.where("status", "=", status).executeTakeFirstOrThrow()).numUpdatedRows)
            throw new Overtaken();
        }
        const due = db
          .selectFrom("batchFiles")
          .select("key")
          .where("status", "=", files[0]!.status)
          .where("batch", "=", batch.key);
        if (kind === "person" && !(await due.limit(1).executeTakeFirst())) await attachStrays(db, batch.key);
        if (readings.some((reading) => "status" in reading && reading.status === "scanning")) {
          await worker.enqueue(writer, { batch: batch.key, step: "scan" });
        }
      },
    },
  );
}

/**
 * Does the next slice of a task, and says whether to call again. A file's receipt commits with its document, so any
 * number of workers may run one task, and be killed at any moment, with no file lost or stored twice.
 */
export async function advance(worker: Worker, task: BatchTask): Promise<boolean> {
  const { db } = worker.pool.store;
  const batch = await db
    .selectFrom("batches")
    .leftJoin("documents", "documents.key", "job")
    .selectAll("batches")
    .select("documents.id as jobId")
    .where("batches.key", "=", task.batch)
    .executeTakeFirst();
  if (!batch) return false;
  try {
    if (task.step === "read") await unpack(worker, batch);
    const [status, limit] =
      task.step === "scan"
        ? ["scanning", worker.reader.scanThreads]
        : ["waiting", batch.kind === "job" ? 1 : SLICE.files];
    const due = db.selectFrom("batchFiles").selectAll().where("status", "=", status).where("batch", "=", batch.key);
    const files = await due.orderBy("key").limit(limit).execute();
    if (files.length === 0) return false;
    await storeSlice(worker, batch, files);
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
  }
  // Searches would do it themselves, but an index that is out of reach must not stop the files from being stored.
  await catchUp(worker.pool).catch(() => {});
  return true;
}
