import { parse } from "node:path";
import { MetierError } from "../errors.ts";
import { writeBytes } from "../files.ts";
import type { ResumeBatch } from "../intake/batch.ts";
import { readJob, readJobs } from "../intake/jobs.ts";
import { readResumes } from "../intake/resumes.ts";
import { intakeOfJobs, intakeOfResumes, type Outcome } from "../ranking/outcome.ts";
import { pseudonym } from "../ranking/person.ts";
import { rankJobs, rankResumes } from "../ranking/rank.ts";
import { formatRanking, type RankingFormat } from "../reports/ranking.ts";
import { leftOut } from "../reports/summary.ts";
import type { Language } from "../text/language.ts";
import { note, print, progressBar } from "./output.ts";
import { type ScoringFlags, scoringOf } from "./scoring-options.ts";

interface RankingFlags extends ScoringFlags {
  format: RankingFormat;
  top?: number;
  explain: number;
  plain?: Language;
  documentDate?: string;
  blind?: boolean;
  key?: string;
}

const TABLE_ROWS = 20;

const optionsOf = async (flags: RankingFlags) => ({
  ...(await scoringOf(flags)),
  top: flags.top ?? (flags.format === "table" ? TABLE_ROWS : undefined),
  blind: flags.blind,
});

async function report(outcome: Outcome, query: string, { format, explain, plain }: RankingFlags): Promise<void> {
  if (plain)
    (await import("../ranking/in-words.ts")).addWords(outcome.results, plain, format === "table" ? explain : undefined);
  print(await formatRanking(outcome, format, { query: parse(query).name, explain }));
  if (format !== "csv" && format !== "trec") return;
  for (const { message } of outcome.notes) note(message);
  for (const { source, reason } of leftOut(outcome)) note(`${source}: ${reason}`);
}

/** Fails with the first cause when not one of the files is a resume that can be read. */
export async function readSomeResumes(paths: string[], documentDate?: string): Promise<ResumeBatch> {
  const batch = await readResumes(paths, { documentDate, onProgress: progressBar("Reading") });
  if (batch.candidates.length > 0) return batch;
  const [first] = [...batch.receipt.unread, ...batch.receipt.notResumes];
  throw new MetierError(
    "no-resumes",
    first ? `No resume could be read. ${first.source}: ${first.message}` : "No resume was found.",
  );
}

async function writeKey(path: string, { candidates, receipt }: ResumeBatch): Promise<void> {
  const { formatCsv } = await import("../reports/csv.ts");
  const files = [...candidates, ...receipt.duplicates, ...receipt.notResumes, ...receipt.unread];
  writeBytes(
    path,
    formatCsv(
      ["pseudonym", "source"],
      files.map(({ source }) => [pseudonym(source), source]),
    ),
  );
}

export async function rank(ad: string, resumes: string[], flags: RankingFlags): Promise<void> {
  const options = await optionsOf(flags);
  const job = await readJob(ad);
  const batch = await readSomeResumes(resumes, flags.documentDate);
  if (flags.key) await writeKey(flags.key, batch);
  await report(
    { ...rankResumes(job, batch.candidates, options), ...intakeOfResumes(batch.receipt, flags.blind) },
    ad,
    flags,
  );
}

export async function jobs(resume: string, ads: string[], flags: RankingFlags): Promise<void> {
  const options = await optionsOf(flags);
  const { candidates } = await readSomeResumes([resume], flags.documentDate);
  if (candidates.length > 1)
    throw new MetierError("bad-argument", `${resume} holds ${candidates.length} resumes.`, "Give one.");
  const batch = await readJobs(ads, { asOf: flags.asOf });
  if (batch.postings.length === 0) {
    const [first] = batch.unread;
    const cause = first
      ? `${first.source}: ${first.message}`
      : batch.closed
        ? `All ${batch.closed} closed before ${flags.asOf}.`
        : "None was found.";
    throw new MetierError("no-jobs", `There is no job to rank. ${cause}`);
  }
  await report({ ...rankJobs(candidates[0]!, batch.postings, options), ...intakeOfJobs(batch) }, resume, flags);
}
