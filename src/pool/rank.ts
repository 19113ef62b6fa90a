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
import { adaptiveWeights, type ChannelWeights, fuse, type Hit } from "../retrieval/fusion.ts";
import { probeOfJob, probeOfProfile } from "../retrieval/probe.ts";
import { and, type Expression, type Kind, type Probe } from "../retrieval/search-index.ts";
import { today } from "../text/month.ts";
import { searchIndex } from "./catch-up.ts";
import type { Core } from "./core.ts";
import { conditionsOf, type Filters } from "./filters.ts";
import { type Loaded, load, pseudonymOf } from "./rows.ts";
import { type Filtered, notesOn, sieve } from "./sieve.ts";
import { chunks } from "./store.ts";

export interface PoolRankOptions extends Omit<RankOptions, "knowledge"> {
  filters?: Filters;
  /** How many of the best who fail just one filter to give as well. */
  nearMisses?: number;
  /** Scores everyone who passes the filters, however many. */
  exhaustive?: boolean;
  /** Replaces the weights that adapt to the query. */
  channels?: ChannelWeights;
}

/** Where each channel placed it, if retrieval chose who was scored. */
export type Retrieved<R> = R & { channels?: Hit["ranks"] };

export interface PoolRanking<R extends Result> extends Ranking<Retrieved<R>> {
  /** How many passed the filters. */
  total: number;
  filtered: Filtered;
  nearMisses: (Retrieved<R> & { missed: string })[];
}

export type PoolShortlist = Omit<Shortlist, "results"> & PoolRanking<CandidateResult>;
export type PoolJobList = Omit<JobList, "results"> & PoolRanking<JobResult>;

/** Up to this many documents are simply all scored. */
const ALL_SCORED = 2000;
const TOP = 100;
const LOADED = 200;

interface Task<K extends Kind, R> {
  kind: K;
  probe: Probe;
  score(row: Loaded<K>): R;
}

async function bestOf<K extends Kind, R extends Result>(
  pool: Core,
  { kind, probe, score }: Task<K, R>,
  query: { match: Expression; counts?: Expression[] },
  top: number,
  options: PoolRankOptions,
) {
  const depth = Math.max(1000, 3 * top);
  const everyone = options.exhaustive ? Number.POSITIVE_INFINITY : Math.max(ALL_SCORED, top);
  const found = await searchIndex(pool, { kind, ...query, probe, depth, list: everyone });
  const hits = fuse(found.channels, options.channels ?? adaptiveWeights(probe));
  const keys =
    found.total <= everyone
      ? found.listed
      : [...new Set([...hits.map(({ key }) => key), ...found.listed])].slice(0, 300 + 3 * top);
  const ranks = new Map(hits.map(({ key, ranks }) => [key, ranks]));
  const results: Retrieved<R>[] = [];
  for (const chunk of chunks(keys, LOADED)) {
    for (const row of await load<K>(pool.store.db, chunk))
      results.push({ ...score(row), channels: ranks.get(row.key) });
    if (results.length > 2 * top) results.sort(byScore).length = top;
  }
  return { found, results, scored: keys.length };
}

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
  const { found, results, scored } = await bestOf(pool, task, { match, counts }, top, options);
  const filtered = report(found);
  if (found.total + filtered.removed === 0) {
    const [code, what] = task.kind === "job" ? (["no-jobs", "jobs"] as const) : (["no-resumes", "people"] as const);
    throw new MetierError(code, `The pool has no ${what}.`, "Add some with `metier pool add`.");
  }
  const nearMisses: PoolRanking<R>["nearMisses"] = [];
  for (const { missed, match } of options.nearMisses ? misses : []) {
    nearMisses.push(
      ...(await bestOf(pool, task, { match }, options.nearMisses!, options)).results.map((result) => ({
        ...result,
        missed,
      })),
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
      { kind: "job", probe: probeOfProfile(candidate.resume.profile, knowledge), score },
      options,
      finish,
    )),
    nextSkills: skills.best(),
  };
}
