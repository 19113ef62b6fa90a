import { parse } from "node:path";
import { MetierError } from "../errors.ts";
import type { Candidate, Unread } from "../intake/batch.ts";
import { readJobs } from "../intake/jobs.ts";
import { readResumes } from "../intake/resumes.ts";
import type { Job } from "../jobs/job.ts";
import { byScore } from "../ranking/order.ts";
import { createRanker } from "../ranking/rank.ts";
import type { RankOptions } from "../ranking/shortlist.ts";
import type { Hit, Run } from "./trec.ts";

/** Each job's order of all the candidates. */
export type Orders = (Hit & { source: string })[][];
export type RankAll = (jobs: Job[], candidates: Candidate[], options: RankOptions) => Orders | Promise<Orders>;

/** Prepares each job and each person once, and keeps only the scores. */
export function byScoreAlone(jobs: Job[], candidates: Candidate[], options: RankOptions): Orders {
  const ranker = createRanker(options);
  const briefs = jobs.map(ranker.brief);
  const hits = briefs.map((): (Hit & { source: string })[] => []);
  for (const candidate of candidates) {
    const { explain } = ranker.open(candidate);
    for (const [at, brief] of briefs.entries())
      hits[at]!.push({ id: candidate.id, source: candidate.source, score: explain(brief).score });
  }
  return hits.map((ranked) => ranked.sort(byScore));
}

/**
 * Ranks a folder of resumes for each ad of another, in `rank`'s order. A benchmark judges every file, so a duplicate
 * follows its original, what is no resume comes last, and repeated or closed ads are answered too.
 */
export async function runPeopleTask(
  queries: string,
  corpus: string,
  options: RankOptions,
  rankAll: RankAll = byScoreAlone,
): Promise<{ run: Run; unread: Unread[] }> {
  const { postings, unread } = await readJobs([queries], { keepAll: true });
  const { candidates, receipt } = await readResumes([corpus]);
  if (postings.length === 0) throw new MetierError("no-jobs", `${queries} holds no ad that can be read.`);
  if (candidates.length === 0) throw new MetierError("no-resumes", `${corpus} holds no resume that can be read.`);

  const hits = await rankAll(
    postings.map(({ job }) => job),
    candidates,
    options,
  );

  const copies = new Map<string, string[]>();
  for (const { source, of } of receipt.duplicates) copies.set(of, [...(copies.get(of) ?? []), parse(source).name]);
  const last = receipt.notResumes.map(({ source }) => ({ id: parse(source).name, score: 0 }));
  const complete = (ranked: (typeof hits)[number]) =>
    [
      ...ranked.flatMap(({ id, source, score }) => [id, ...(copies.get(source) ?? [])].map((id) => ({ id, score }))),
      ...last,
    ].slice(0, options.top);
  return {
    run: new Map(postings.map(({ id }, at) => [id, complete(hits[at]!)])),
    unread: [...unread, ...receipt.unread],
  };
}
