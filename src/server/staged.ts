import type { JobList, RankOptions, Shortlist, StageReport } from "../ranking/shortlist.ts";
import { refineList } from "../stages/lists.ts";
import type { PairOf } from "../stages/pairs.ts";
import { rankInStages } from "../stages/refine.ts";
import type { Stages } from "../stages/stages.ts";
import type { Service } from "./service.ts";

/** A ranking, taken through the optional stages if the server has any. */
export async function stagedRanking<T extends Shortlist | JobList>(
  { pool, stages }: Pick<Service, "pool" | "stages">,
  options: RankOptions,
  rank: (options: RankOptions) => T | Promise<T>,
  pairOf: PairOf,
): Promise<T> {
  return stages ? rankInStages(stages, rank, pairOf, { ...options, pool }) : rank(options);
}

export async function stagedList<T extends { score: number }>(
  stages: Stages | undefined,
  subject: "titles" | "skills",
  query: string,
  entries: T[],
  textOf: (entry: T) => string,
): Promise<{ entries: T[]; stages?: StageReport[] }> {
  return stages ? refineList(stages, subject, query, entries, textOf) : { entries };
}

/** What is configured, without any address or key. */
export function stageNames(stages?: Stages): string[] {
  if (!stages) return [];
  const { parse, encoder, translate, enrich, titles, rerank, narrate } = stages.config;
  const named = Object.entries({ parse, encoder, translate, enrich, titles, narrate });
  return [...named.flatMap(([name, settings]) => (settings ? name : [])), ...rerank.map(({ method }) => method)];
}
