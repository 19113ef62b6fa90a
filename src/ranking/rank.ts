import type { Flag } from "../documents/document.ts";
import type { Candidate, Posting } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import { assess } from "../scoring/assess.ts";
import { type Brief, prepareBrief } from "../scoring/brief.ts";
import { prepareCareer } from "../scoring/career.ts";
import { loadKnowledge, versionsOf } from "../scoring/knowledge.ts";
import { RECRUITER, weightsOf } from "../scoring/preset.ts";
import { weigh } from "../scoring/weigh.ts";
import { monthOfDate, today } from "../text/month.ts";
import { describeCandidate } from "./person.ts";
import type { JobList, Ranking, RankOptions, Result, Shortlist } from "./shortlist.ts";

/** The options with their defaults filled in, and the scoring that follows from them. */
function settle({
  asOf = today(),
  preset = RECRUITER,
  knowledge = loadKnowledge(),
  blind = false,
  ...options
}: RankOptions) {
  const weights = weightsOf(preset, options.weights);
  const month = monthOfDate(asOf);
  return {
    knowledge,
    /** Prepares a candidate once, for any number of jobs. */
    open(candidate: Candidate) {
      const { resume, documentDate } = candidate;
      const career = prepareCareer(resume.profile, Math.min(month, monthOfDate(documentDate ?? asOf)), knowledge);
      const text = blind ? resume.profile.text : resume.text;
      return {
        person: describeCandidate(candidate, career, blind),
        explain: (brief: Brief) =>
          weigh(assess(brief, career, { preset, text, background: resume.background }), weights),
      };
    },
    order<R extends Result>(results: R[], notes: Flag[], nobodyStrong: string): Ranking<R> {
      const best = results.sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1)).slice(0, options.top);
      for (const [index, result] of best.entries()) result.rank = index + 1;
      const none = best[0]?.band === "strong" ? [] : [{ code: "none-strong", message: nobodyStrong }];
      const versions = versionsOf(knowledge);
      return {
        asOf,
        preset: preset.name,
        weights,
        versions,
        scored: results.length,
        notes: [...notes, ...none],
        results: best,
      };
    },
  };
}

/** Ranks people for a job. Each score is the same whoever else is ranked. */
export function rankResumes(job: Job, candidates: readonly Candidate[], options: RankOptions = {}): Shortlist {
  const { knowledge, open, order } = settle(options);
  const brief = prepareBrief(job, knowledge);
  const results = candidates.map((candidate) => {
    const { person, explain } = open(candidate);
    return { rank: 0, ...person, ...explain(brief) };
  });
  return { job, ...order(results, job.flags, "Nobody is a strong match for this job.") };
}

/** Ranks jobs for a person, with the very scores that `rankResumes` gives. */
export function rankJobs(candidate: Candidate, postings: readonly Posting[], options: RankOptions = {}): JobList {
  const { knowledge, open, order } = settle(options);
  const { person, explain } = open(candidate);
  const results = postings.map(({ id, source, job }) => {
    const { title, employer, place, salary, closes, url, flags } = job;
    return {
      rank: 0,
      id,
      source,
      title,
      employer,
      place,
      salary,
      closes,
      url,
      flags,
      ...explain(prepareBrief(job, knowledge)),
    };
  });
  return { resume: person, ...order(results, person.flags, "No job is a strong match for this resume.") };
}
