import { MetierError } from "../errors.ts";
import { sum } from "../numbers.ts";
import type { Qrels, Run } from "./trec.ts";

/** `ranked` holds the grade of each hit in order, `relevant` every grade above 0, and `k` is the cut-off. */
type Metric = (ranked: number[], relevant: number[], k: number) => number;

const found = (ranked: number[]) => ranked.filter((grade) => grade > 0).length;
const discounted = (grades: number[]) => sum(grades.map((grade, index) => grade / Math.log2(index + 2)));

/** Järvelin and Kekäläinen (2002), with linear gain. */
const ndcg: Metric = (ranked, relevant, k) =>
  discounted(ranked) / discounted(relevant.toSorted((a, b) => b - a).slice(0, k));

const METRICS: Record<string, Metric> = {
  map(ranked, relevant) {
    let hits = 0;
    return sum(ranked.map((grade, index) => (grade > 0 ? ++hits / (index + 1) : 0))) / relevant.length;
  },
  mrr: (ranked) => (found(ranked) ? 1 / (ranked.findIndex((grade) => grade > 0) + 1) : 0),
  ndcg,
  "ndcg-binary": (ranked, relevant, k) => ndcg(ranked.map(Math.sign), relevant.map(Math.sign), k),
  p: (ranked, _, k) => found(ranked) / (Number.isFinite(k) ? k : ranked.length || 1),
  recall: (ranked, relevant) => found(ranked) / relevant.length,
  /** R-precision at k: the share found of as many as could be. */
  rp: (ranked, relevant, k) =>
    found(Number.isFinite(k) ? ranked : ranked.slice(0, relevant.length)) / Math.min(k, relevant.length),
};

export const DEFAULT_METRICS = ["map", "mrr", "ndcg", "ndcg-binary", "p@5", "p@10", "recall@10", "recall@100"];

/**
 * A metric such as `map` or `p@10` for each query of the qrels, in their order. A query that the run lacks, or that
 * has nothing relevant, scores 0.
 */
export function perQuery(qrels: Qrels, run: Run, name: string): number[] {
  const [, base = "", cut] = /^([a-z-]+)(?:@([1-9]\d*))?$/.exec(name) ?? [];
  if (!Object.hasOwn(METRICS, base)) {
    const remedy = `Use ${Object.keys(METRICS).join(", ")}, each with or without @k.`;
    throw new MetierError("bad-argument", `There is no metric "${name}".`, remedy);
  }
  const k = cut ? Number(cut) : Number.POSITIVE_INFINITY;
  return [...qrels].map(([query, grades]) => {
    const relevant = [...grades.values()].filter((grade) => grade > 0);
    const ranked = (run.get(query) ?? []).slice(0, k).map((hit) => Math.max(0, grades.get(hit.id) ?? 0));
    return relevant.length ? METRICS[base]!(ranked, relevant, k) : 0;
  });
}
