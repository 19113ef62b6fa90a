import type { Flag } from "../documents/document.ts";
import type { Candidate, Posting } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import { blindText } from "../profiles/one-gender.ts";
import { assess } from "../scoring/assess.ts";
import { type Brief, prepareBrief } from "../scoring/brief.ts";
import { prepareCareer } from "../scoring/career.ts";
import { applyCriteria } from "../scoring/criteria.ts";
import type { Explanation } from "../scoring/explanation.ts";
import { loadKnowledge, versionsOf } from "../scoring/knowledge.ts";
import { skillTally } from "../scoring/next-skill.ts";
import { RECRUITER, rawTotal, weightsOf } from "../scoring/preset.ts";
import { weigh } from "../scoring/weigh.ts";
import { monthOfDate, today } from "../text/month.ts";
import { byScore, keepBest } from "./order.ts";
import { describeCandidate } from "./person.ts";
import type { JobList, Ranking, RankOptions, Result, Shortlist } from "./shortlist.ts";

/** The options with their defaults filled in, and the scoring that follows from them. Every ranking goes through it. */
export function createRanker(options: RankOptions = {}) {
  const { asOf = today(), preset = RECRUITER, knowledge = loadKnowledge(), blind = false } = options;
  const weights = weightsOf(preset, options.weights);
  const month = monthOfDate(asOf);
  const { criteria, learned } = options;
  const { ceilings } = preset;
  const withRaw = (tree: Explanation): Explanation =>
    ceilings ? { ...tree, raw: rawTotal(tree.factors, ceilings) } : tree;
  return {
    /** Prepares a job once, for any number of people. */
    brief: (job: Job): Brief => prepareBrief(criteria ? applyCriteria(job, criteria, knowledge.graph) : job, knowledge),
    /** Prepares a person once, for any number of jobs. */
    open(candidate: Candidate) {
      const { resume, documentDate } = candidate;
      const career = prepareCareer(
        resume.profile,
        documentDate ? Math.min(month, monthOfDate(documentDate)) : month,
        knowledge,
      );
      const setting = { preset, text: blind ? blindText(resume.profile) : resume.text, background: resume.background };
      return {
        person: describeCandidate(candidate, career, blind),
        explain: (brief: Brief): Explanation => withRaw(weigh(assess(brief, career, setting), weights)),
        /** Counts what each missing skill would open, over the jobs added to it. */
        tally: () => skillTally(resume.profile, knowledge.graph),
      };
    },
    /** Scores each entry and keeps the best, so that memory follows `top` and not the number scored. */
    order<T, R extends Result>(
      entries: readonly T[],
      score: (entry: T) => R,
      notes: Flag[],
      nobodyStrong: string,
    ): Ranking<R> {
      const results = keepBest(entries, score, byScore, options.top);
      for (const [index, result] of results.entries()) result.rank = index + 1;
      const none = results[0]?.band === "strong" ? [] : [{ code: "none-strong", message: nobodyStrong }];
      const versions = versionsOf(knowledge);
      return {
        asOf,
        preset: preset.name,
        weights,
        learned,
        versions,
        scored: entries.length,
        notes: [...notes, ...none],
        results,
      };
    },
  };
}

export const NOBODY_STRONG = "Nobody is a strong match for this job.";

/** Ranks people for a job. Each score is the same whoever else is ranked. */
export function rankResumes(job: Job, candidates: readonly Candidate[], options?: RankOptions): Shortlist {
  const ranker = createRanker(options);
  const brief = ranker.brief(job);
  function score(candidate: Candidate) {
    const { person, explain } = ranker.open(candidate);
    return { rank: 0, ...person, ...explain(brief) };
  }
  return {
    job: brief.job,
    ...ranker.order(candidates, score, brief.job.flags, NOBODY_STRONG),
  };
}

/** Ranks jobs for a person, with the very scores that `rankResumes` gives. */
export function rankJobs(candidate: Candidate, postings: readonly Posting[], options?: RankOptions): JobList {
  const ranker = createRanker(options);
  const { person, explain, tally } = ranker.open(candidate);
  const skills = tally();
  function score({ id, source, job }: Posting) {
    const { title, employer, place, salary, closes, url, flags } = job;
    const brief = ranker.brief(job);
    const explanation = explain(brief);
    skills.add(id, brief.job, explanation);
    return { rank: 0, id, source, title, employer, place, salary, closes, url, flags, ...explanation };
  }
  return {
    resume: person,
    ...ranker.order(postings, score, person.flags, "No job is a strong match for this resume."),
    nextSkills: skills.best(),
  };
}
