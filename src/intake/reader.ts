import { availableParallelism } from "node:os";

import type { Document } from "../documents/document.ts";
import { containerOf, dialectOf } from "../documents/formats.ts";
import { LIMITS } from "../documents/limits.ts";
import { checkHasText } from "../documents/read.ts";
import { documentFromText } from "../documents/text.ts";
import { MetierError } from "../errors.ts";
import type { Resume } from "../profiles/resume.ts";
import { decodeText } from "../text/decode.ts";
import { workerUrl } from "../threads.ts";
import { Lane } from "./lane.ts";
import { faultOf, type Products, type Reply, type Task } from "./tasks.ts";

export interface ReaderOptions {
  /** Threads for ordinary files. Default: one for each core, and at most 8. */
  threads?: number;
  /** Threads for scans, which have a queue of their own. Default: as many, and at most 4. */
  scanThreads?: number;
  /** How many short plain texts are read on the calling thread, where they are done before a thread could start. */
  inline?: number;
  /** Gives those texts to one thread instead, for a caller that has work of its own to do meanwhile. */
  aside?: boolean;
  secondsPerFile?: number;
  secondsPerScannedPage?: number;
  /** The module that the threads run. */
  worker?: URL;
}

/** A file that needs OCR. */
export class PendingScan<Product> {
  /** Joins the queue for scans. */
  readonly recognise: (bytes: Uint8Array) => Promise<Product>;

  constructor(recognise: (bytes: Uint8Array) => Promise<Product>) {
    this.recognise = recognise;
  }
}

type Queue = "texts" | "files" | "scans";
type AnyLane = Lane<Task, Reply<unknown>>;

const WORKER = workerUrl("reading", import.meta.url);
/** Our own text parsers take linear time, so one this short cannot hold up its thread. */
const LONGEST_INLINE = 32 * 1024;
const INLINE_FILES = 1000;

/** Reads files apart from the caller, each under a cap on time and memory. Keep one for as long as files come. */
export class Reader {
  readonly threads: number;
  readonly scanThreads: number;
  private readonly options: ReaderOptions;
  private readonly lanes = new Map<Queue, AnyLane>();
  private inline: number;
  private parser: Promise<typeof import("./bounded.ts")> | undefined;

  constructor(options: ReaderOptions = {}) {
    this.options = options;
    this.threads = options.threads ?? Math.min(8, availableParallelism());
    this.scanThreads = options.scanThreads ?? Math.min(4, this.threads);
    this.inline = options.inline ?? INLINE_FILES;
  }

  private inThread(queue: Queue, task: Task, seconds: number): Promise<Reply<unknown>> {
    const { bytes } = task;
    const threads = { texts: 1, files: this.threads, scans: this.scanThreads }[queue];
    if (!this.lanes.has(queue)) this.lanes.set(queue, new Lane(this.options.worker ?? WORKER, threads));
    // A view is sent with all of the buffer behind it, which may be a whole zip.
    const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
    return this.lanes.get(queue)!.run({ ...task, bytes: own }, seconds);
  }

  private async ifShortText(task: Task, seconds: number): Promise<Reply<unknown> | undefined> {
    const { kind, bytes } = task;
    if (!bytes.length) return faultOf(new MetierError("empty-file", "The file is empty."));
    if (this.inline <= 0 || bytes.length > LONGEST_INLINE || containerOf(bytes) !== "text") return undefined;
    const text = decodeText(bytes);
    if (dialectOf(text) !== "plain") return undefined;
    this.inline--;
    if (this.options.aside) return this.inThread("texts", task, seconds);
    if (kind === "resume") this.parser ??= import("./bounded.ts");
    const parser = kind === "resume" ? await this.parser : undefined;
    try {
      const document = checkHasText(documentFromText(text));
      return { product: parser ? parser.boundedResume(document) : document };
    } catch (error) {
      return faultOf(error);
    }
  }

  /** Reads a file unless it is a scan, which is left to the caller to start. A fault throws a `MetierError`. */
  async open<Kind extends keyof Products>(
    kind: Kind,
    bytes: Uint8Array,
  ): Promise<Products[Kind] | PendingScan<Products[Kind]>> {
    const { secondsPerFile = LIMITS.secondsPerFile, secondsPerScannedPage = LIMITS.secondsPerScannedPage } =
      this.options;
    const productOf = (reply: Reply<unknown>) => {
      if ("fault" in reply) throw new MetierError(reply.fault.code, reply.fault.message, reply.fault.remedy);
      return (reply as { product: Products[Kind] }).product;
    };
    const task = { kind, bytes, ocr: false };
    const reply =
      (await this.ifShortText(task, secondsPerFile)) ?? (await this.inThread("files", task, secondsPerFile));
    if (!("scannedPages" in reply)) return productOf(reply);
    const seconds = reply.scannedPages * secondsPerScannedPage;
    return new PendingScan(async (bytes) =>
      productOf(await this.inThread("scans", { kind, bytes, ocr: true }, seconds)),
    );
  }

  async read<Kind extends keyof Products>(kind: Kind, bytes: Uint8Array): Promise<Products[Kind]> {
    const opened = await this.open(kind, bytes);
    return opened instanceof PendingScan ? opened.recognise(bytes) : opened;
  }

  /** Ends its threads. They start again if it is given another file. */
  async close(): Promise<void> {
    const lanes = [...this.lanes.values()];
    this.lanes.clear();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}

async function readOne<Kind extends keyof Products>(kind: Kind, bytes: Uint8Array): Promise<Products[Kind]> {
  const reader = new Reader();
  try {
    return await reader.read(kind, bytes);
  } finally {
    await reader.close();
  }
}

/** The visible text of one file of any format, read under the caps. */
export const readIsolatedDocument = (bytes: Uint8Array): Promise<Document> => readOne("document", bytes);

/** One resume of any format, read and parsed under the caps. */
export const readIsolatedResume = (bytes: Uint8Array): Promise<Resume> => readOne("resume", bytes);
