import { MetierError } from "../errors.ts";
import type { Job } from "../jobs/job.ts";
import { type Marks, withoutRepeats } from "../jobs/repeats.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { monthOfDate, today } from "../text/month.ts";
import type { Input, JobBatch, ReadPosting, Unread } from "./batch.ts";
import { findFiles, idsOf } from "./files.ts";
import { type Found, openJobFile } from "./job-files.ts";
import { Reader } from "./reader.ts";

export interface JobOptions {
  /** Postings that closed before this day, as YYYY-MM-DD, are set aside. Today by default. */
  asOf?: string;
  /** The feed's own header for a column that is not recognised: `{ title: "Vacancy name" }`. */
  columns?: Readonly<Record<string, string>>;
  keepClosed?: boolean;
  /** Neither merges repeats nor sets closed postings aside. */
  keepAll?: boolean;
  /** Reads PDF, Word and other documents. Without one, a reader is started and ended. */
  reader?: Reader;
  graph?: SkillGraph;
}

interface Read extends Marks {
  found: Found;
  bytes: Uint8Array;
  source: string;
}

type Fault = { source: string; error: MetierError };

async function readAll(inputs: readonly Input[], options: JobOptions): Promise<{ read: Read[]; faults: Fault[] }> {
  const { columns, reader = new Reader(), graph = loadSkillGraph() } = options;
  const shared = { graph, minimums: new Map() };
  const [read, faults]: [Read[], Fault[]] = [[], []];
  const fail = (source: string, error: unknown) => {
    if (!(error instanceof MetierError) || error.code === "bad-argument") throw error;
    faults.push({
      source,
      error: error.code === "empty-file" ? new MetierError("empty-job", "The ad is empty.") : error,
    });
  };
  try {
    for (const { source: file, system, read: readBytes } of findFiles(inputs)) {
      if (system) continue;
      try {
        const bytes = readBytes();
        const postings = await openJobFile(bytes, { source: file, reader, shared, columns });
        if (postings.length === 0) throw new MetierError("empty-job", "The feed holds no postings.");
        // A feed may list a posting twice, for staff and for outsiders. It is parsed once.
        const parsed = new Map<string, Job>();
        for (const found of postings) {
          const source = found.at ? `${file}#${found.at}` : file;
          const key = JSON.stringify(found.ad ?? source);
          try {
            if (!parsed.has(key)) parsed.set(key, found.read());
            read.push({ file, id: found.ad?.id, job: parsed.get(key)!, found, bytes, source });
          } catch (error) {
            fail(source, error);
          }
        }
      } catch (error) {
        fail(file, error);
      }
    }
  } finally {
    if (!options.reader) await reader.close();
  }
  return { read, faults };
}

/** A posting goes by its feed's id, or else by its file's name, where that is enough. */
function postingsOf(read: readonly Read[]): ReadPosting[] {
  const files = [...new Set(read.map(({ file }) => file))];
  const names = new Map(idsOf(files).map((name, index) => [files[index]!, name]));
  const uses = new Map([...names.values()].map((name) => [name, 1]));
  for (const { id } of read) if (id) uses.set(id, (uses.get(id) ?? 0) + 1);
  return read.map(({ file, id, job, found: { at, ad }, bytes, source }) => ({
    id: !at ? names.get(file)! : id && uses.get(id) === 1 && /^[^\s#]+$/.test(id) ? id : `${names.get(file)}#${at}`,
    source,
    job,
    get original() {
      return ad || at ? Buffer.from(JSON.stringify(ad ?? job)) : bytes;
    },
  }));
}

/** Reads ads, saved jobs, feeds and tables from files, folders and zips. A missing path throws; no fault in a file does. */
export async function readJobs(inputs: readonly Input[], options: JobOptions = {}): Promise<JobBatch> {
  const { asOf = today(), keepAll, keepClosed = keepAll } = options;
  monthOfDate(asOf);
  const { read, faults } = await readAll(inputs, options);
  const distinct = keepAll ? read : withoutRepeats(read);
  const open = keepClosed
    ? distinct
    : distinct.filter(({ job }) => (job.closes ?? asOf) >= asOf && !job.flags.some(({ code }) => code === "closed"));
  const unread = faults.map(({ source, error: { code, message } }): Unread => ({ source, code, message }));
  return {
    postings: postingsOf(open),
    merged: read.length - distinct.length,
    closed: distinct.length - open.length,
    unread,
  };
}

/** Reads the one job in a file, open or closed. Any fault throws. */
export async function readJob(
  input: Input,
  options: Omit<JobOptions, "asOf" | "keepAll" | "keepClosed"> = {},
): Promise<Job> {
  const name = typeof input === "string" ? input : input.source;
  const { read, faults } = await readAll([input], options);
  const [posting, ...others] = withoutRepeats(read);
  if (others.length > 0) {
    throw new MetierError(
      "bad-argument",
      `${name} holds ${others.length + 1} jobs.`,
      "Give a file with one ad, or rank them all for a resume with `metier jobs`.",
    );
  }
  if (posting) return posting.job;
  const { source, error } = faults[0] ?? { source: name, error: new MetierError("empty-job", "It holds no ad.") };
  throw new MetierError(
    error.code,
    error.message.startsWith(source) ? error.message : `${source}: ${error.message}`,
    error.remedy,
  );
}
