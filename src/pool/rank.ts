import { MetierError } from "../errors.ts";
import type { Candidate } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import { byScore } from "../ranking/order.ts";
import { createRanker } from "../ranking/rank.ts";
import type {
  CandidateResult,
  JobList,
  JobResult,
  Ranking,
  RankOptions,
  Result,
  Shortlist,
} from "../ranking/shortlist.ts";
import { probeOfJob, probeOfProfile } from "../retrieval/probe.ts";
import { and, type Kind, OPEN } from "../retrieval/search-index.ts";
import { monthOfDate, today } from "../text/month.ts";
import { bestOf, type Effort, type Retrieved, type Task } from "./best-of.ts";
import type { Core } from "./core.ts";
import { conditionsOf, type Filters } from "./filters.ts";
import { type Loaded, pseudonymOf } from "./rows.ts";
import { type Filtered, notesOn, sieve } from "./sieve.ts";

export interface PoolRankOptions extends Omit<RankOptions, "knowledge">, Effort {
  filters?: Filters;
  /** How many of the best who fail just one filter to give as well. */
  nearMisses?: number;
}

export interface PoolRanking<R extends Result> extends Ranking<Retrieved<R>> {
  /** How many passed the filters. */
  total: number;
  filtered: Filtered;
  nearMisses: (Retrieved<R> & { missed: string })[];
}

export type PoolShortlist = Omit<Shortlist, "results"> & PoolRanking<CandidateResult>;
export type PoolJobList = Omit<JobList, "results"> & PoolRanking<JobResult>;

const TOP = 100;

async function rank<K extends Kind, R extends Result>(
  pool: Core,
  task: Task<K, R>,
  options: PoolRankOptions,
  finish: (results: R[]) => Ranking<R>,
): Promise<PoolRanking<R>> {
  const { top = TOP, filters = {}, asOf = today() } = options;
  const {
    match,
    counts,
    report,
    nearMisses: misses,
  } = sieve(and(), await conditionsOf(pool, task.kind, filters, asOf));
  const { found, results, scored } = await bestOf(pool, task, { match, counts }, { ...options, top, asOf });
  const filtered = report(found);
  if (found.total + filtered.removed === 0) {
    const [code, what] = task.kind === "job" ? (["no-jobs", "jobs"] as const) : (["no-resumes", "people"] as const);
    throw new MetierError(code, `The pool has no ${what}.`, "Add some with `metier pool add`.");
  }
  const nearMisses: PoolRanking<R>["nearMisses"] = [];
  for (const { missed, match } of options.nearMisses ? misses : []) {
    nearMisses.push(
      ...(await bestOf(pool, task, { match }, { ...options, top: options.nearMisses!, asOf })).results.map(
        (result) => ({
          ...result,
          missed,
        }),
      ),
    );
  }
  const ranking = finish(results);
  const nearest = nearMisses
    .sort(byScore)
    .slice(0, options.nearMisses)
    .map((result, at) => ({ ...result, rank: at + 1 }));
  return {
    ...ranking,
    scored,
    notes: [...ranking.notes, ...notesOn(filtered)],
    total: found.total,
    filtered,
    nearMisses: nearest,
  };
}

/** The best people of the pool for a job, with the very scores that `rankResumes` gives their files. */
export async function rankPeople(pool: Core, job: Job, options: PoolRankOptions = {}): Promise<PoolShortlist> {
  const knowledge = await pool.knowledge();
  const ranker = createRanker({ ...options, top: options.top ?? TOP, knowledge });
  const brief = ranker.brief(job);
  function score(row: Loaded<"person">): CandidateResult {
    const { person, explain } = ranker.open({
      id: row.id,
      source: row.source,
      resume: row.content,
      documentDate: row.documentDate ?? undefined,
    });
    return {
      rank: 0,
      ...person,
      ...(options.blind && { id: pseudonymOf(row), source: pseudonymOf(row) }),
      ...explain(brief),
    };
  }
  const finish = (results: CandidateResult[]) =>
    ranker.order(results, (result) => result, brief.job.flags, "Nobody is a strong match for this job.");
  return {
    job: brief.job,
    ...(await rank(pool, { kind: "person", probe: probeOfJob(brief.job, knowledge), score }, options, finish)),
  };
}

/** The best open jobs of the pool for a person, who need not be in it. */
export async function rankJobs(pool: Core, candidate: Candidate, options: PoolRankOptions = {}): Promise<PoolJobList> {
  const knowledge = await pool.knowledge();
  const ranker = createRanker({ ...options, top: options.top ?? TOP, knowledge });
  const { person, explain, tally } = ranker.open(candidate);
  const skills = tally();
  function score({ id, source, content: job }: Loaded<"job">): JobResult {
    const { title, employer, place, salary, closes, url, flags } = job;
    const brief = ranker.brief(job);
    const explanation = explain(brief);
    skills.add(id, brief.job, explanation);
    return { rank: 0, id, source, title, employer, place, salary, closes, url, flags, ...explanation };
  }
  const finish = (results: JobResult[]) =>
    ranker.order(results, (result) => result, person.flags, "No job is a strong match for this resume.");
  return {
    resume: person,
    ...(await rank(
      pool,
      {
        kind: "job",
        probe: probeOfProfile(
          candidate.resume.profile,
          knowledge,
          candidate.documentDate ? monthOfDate(candidate.documentDate) : OPEN,
        ),
        score,
      },
      options,
      finish,
    )),
    nextSkills: skills.best(),
  };
}
