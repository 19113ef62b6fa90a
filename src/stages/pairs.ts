import type { Candidate } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import type { LanguageModel } from "../llm/model.ts";
import { createRanker } from "../ranking/rank.ts";
import type { RankOptions, StageReport } from "../ranking/shortlist.ts";
import type { Explanation } from "../scoring/explanation.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import type { Stages } from "./stages.ts";

/** What one result was scored on. */
export interface Pair {
  job: Job;
  candidate: Candidate;
}

export type PairOf = (id: string) => Pair | Promise<Pair>;

/** One ranking on its way through the stages. */
export interface Refinement {
  stages: Stages;
  model(): LanguageModel;
  /** By the ids of the results, in the built-in order. The parse stage replaces them. */
  pairs: Map<string, Pair>;
  /** As the built-in ranking had them. */
  options: RankOptions & { knowledge: Knowledge };
  reports: StageReport[];
}

/** Does a piece of work once for each object, however many pairs share it. */
function once<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

export function explainAll(pairs: readonly Pair[], options: RankOptions): Explanation[] {
  const ranker = createRanker(options);
  const brief = once(ranker.brief);
  const shared = pairs.length > 1 && pairs[0]!.candidate === pairs[1]!.candidate ? once(ranker.open) : ranker.open;
  return pairs.map(({ job, candidate }) => shared(candidate).explain(brief(job)));
}

export interface Rewriting {
  job(job: Job): Promise<Job>;
  candidate?(candidate: Candidate): Promise<Candidate>;
}

export async function rewritten(pairs: readonly Pair[], rewriting: Rewriting): Promise<Pair[]> {
  const [job, candidate] = [once(rewriting.job), once(rewriting.candidate ?? (async (same) => same))];
  const results: Pair[] = [];
  for (const pair of pairs) results.push({ job: await job(pair.job), candidate: await candidate(pair.candidate) });
  return results;
}
