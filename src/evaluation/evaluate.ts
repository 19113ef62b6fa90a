import { mean } from "../numbers.ts";
import { DEFAULT_METRICS, perQuery } from "./metrics.ts";
import { rankBiasedOverlap } from "./rbo.ts";
import { bootstrapInterval, pairedTest } from "./significance.ts";
import type { Qrels, Run } from "./trec.ts";

export interface Measure {
  mean: number;
  /** The 95% bootstrap interval over queries. */
  interval: [number, number];
  /** Of a paired test against the first run; absent on that run. */
  p?: number;
  byQuery: Record<string, number>;
}

export interface Report {
  metrics: Record<string, Measure>;
  /** Mean rank-biased overlap with the first run; absent on that run. */
  rbo?: number;
  /** Queries of the qrels that the run does not answer. They score 0. */
  unanswered: string[];
}

/** Mean rank-biased overlap over the queries of the first run. */
function overlapOfRuns(first: Run, second: Run): number {
  const ids = (run: Run, query: string) => (run.get(query) ?? []).map((hit) => hit.id);
  return mean([...first.keys()].map((query) => rankBiasedOverlap(ids(first, query), ids(second, query))));
}

/** One report for each run. Every run after the first is also compared with the first. */
export function evaluate(qrels: Qrels, runs: readonly Run[], metrics: readonly string[] = DEFAULT_METRICS): Report[] {
  const queries = [...qrels.keys()];
  return runs.map((run, index) => {
    const baseline = index > 0 ? runs[0] : undefined;
    const measure = (name: string): Measure => {
      const values = perQuery(qrels, run, name);
      return {
        mean: mean(values),
        interval: bootstrapInterval(values),
        p: baseline && pairedTest(values, perQuery(qrels, baseline, name)),
        byQuery: Object.fromEntries(queries.map((query, at) => [query, values[at]!])),
      };
    };
    return {
      metrics: Object.fromEntries(metrics.map((name) => [name, measure(name)])),
      rbo: baseline && overlapOfRuns(baseline, run),
      unanswered: queries.filter((query) => !run.has(query)),
    };
  });
}
