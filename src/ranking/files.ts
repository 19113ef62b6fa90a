import { MetierError } from "../errors.ts";
import type { Input, ResumeBatch } from "../intake/batch.ts";
import { type ResumeOptions, readResumes } from "../intake/resumes.ts";
import type { Job } from "../jobs/job.ts";
import type { Resume } from "../profiles/resume.ts";
import { nameOf } from "./person.ts";
import { createRanker, NOBODY_STRONG } from "./rank.ts";
import type { CandidateResult, RankOptions, Shortlist } from "./shortlist.ts";

/** Fails with the first cause when not one of the files is a resume that can be read. */
export function someResumes(batch: ResumeBatch): ResumeBatch {
  if (batch.candidates.length > 0) return batch;
  const [first] = [...batch.receipt.unread, ...batch.receipt.notResumes];
  throw new MetierError(
    "no-resumes",
    first ? `No resume could be read. ${first.source}: ${first.message}` : "No resume was found.",
  );
}

/**
 * What `readResumes` and then `rankResumes` give, but sooner: each resume is scored while the next are being read. The
 * job may still be on its way.
 */
export async function rankFiles(
  job: Job | Promise<Job>,
  inputs: readonly Input[],
  options: RankOptions & Omit<ResumeOptions, "onRead"> = {},
): Promise<{ shortlist: Shortlist; batch: ResumeBatch }> {
  const prepared = Promise.resolve(job).then((job) => {
    const ranker = createRanker(options);
    return { ranker, brief: ranker.brief(job) };
  });
  const scored = new Map<Resume, CandidateResult>();
  async function onRead(resume: Resume): Promise<void> {
    const { ranker, brief } = await prepared;
    const { person, explain } = ranker.open({ id: "", source: "", resume, documentDate: options.documentDate });
    scored.set(resume, { rank: 0, ...person, ...explain(brief) });
  }
  const [{ ranker, brief }, batch] = await Promise.all([prepared, readResumes(inputs, { ...options, onRead })]);
  const results = someResumes(batch).candidates.map((candidate) =>
    Object.assign(scored.get(candidate.resume)!, nameOf(candidate, options.blind)),
  );
  return {
    shortlist: { job: brief.job, ...ranker.order(results, (result) => result, brief.job.flags, NOBODY_STRONG) },
    batch,
  };
}
