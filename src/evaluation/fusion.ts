import { sum } from "../numbers.ts";
import { byScore } from "../ranking/order.ts";
import { RRF_OFFSET } from "../retrieval/fusion.ts";
import type { Hit, Run } from "./trec.ts";

export const FUSIONS = ["rrf", "weighted", "geometric"] as const;

export interface Fusion {
  /** Reciprocal rank, or the arithmetic or geometric mean of scores that are first brought to 0-1 for each query. */
  method: (typeof FUSIONS)[number];
  /** One for each list, 1 where it is left out. */
  weights?: readonly number[];
}

/** The least that a hit counts for in a geometric mean, so that one list cannot veto it. */
const FLOOR = 0.01;

function valuesOf(hits: readonly Hit[], method: Fusion["method"]): Map<string, number> {
  const [best, worst] = [hits[0]?.score ?? 0, hits.at(-1)?.score ?? 0];
  const scaled = (score: number) => (best > worst ? (score - worst) / (best - worst) : 1);
  return new Map(hits.map(({ id, score }, at) => [id, method === "rrf" ? 1 / (RRF_OFFSET + at + 1) : scaled(score)]));
}

/** One order from several, each best first. A hit that a list lacks earns nothing from it. */
export function fuseLists(lists: readonly (readonly Hit[])[], { method, weights = [] }: Fusion): Hit[] {
  const values = lists.map((hits) => valuesOf(hits, method));
  const shares = lists.map((_, at) => weights[at] ?? 1);
  const meanOf = (id: string, term: (value: number) => number) =>
    sum(values.map((list, at) => shares[at]! * term(list.get(id) ?? 0))) / sum(shares);
  const scoreOf = (id: string) =>
    method === "geometric"
      ? Math.exp(meanOf(id, (value) => Math.log(Math.max(FLOOR, value))))
      : meanOf(id, (value) => value);
  const ids = new Set(values.flatMap((list) => [...list.keys()]));
  return [...ids].map((id) => ({ id, score: scoreOf(id) })).sort(byScore);
}

export function fuseRuns(runs: readonly Run[], fusion: Fusion): Run {
  const queries = new Set(runs.flatMap((run) => [...run.keys()]));
  return new Map(
    [...queries].map((query) => [
      query,
      fuseLists(
        runs.map((run) => run.get(query) ?? []),
        fusion,
      ),
    ]),
  );
}
