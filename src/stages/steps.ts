import { fuseLists } from "../evaluation/fusion.ts";
import type { Hit } from "../evaluation/trec.ts";
import type { LanguageModel } from "../llm/model.ts";
import { MODEL_RERANKERS, type Subject } from "../llm/rerank.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import { attempt, type Stages } from "./stages.ts";

/** A second opinion on the top of an order. */
export interface Step {
  stage: string;
  model: string;
  top: number;
  /** Its share of the new order. */
  weight: number;
  /** A score for each id, the higher the better. */
  scores(ids: string[]): Promise<number[]>;
}

export interface Asking {
  subject: Subject;
  query: string;
  textOf(id: string): string;
}

export const scoresOfOrder = (order: readonly number[]): number[] => {
  const scores: number[] = [];
  for (const [rank, place] of order.entries()) scores[place] = order.length - rank;
  return scores;
};

/** The configured rerankers, which are the same for people, jobs, titles and skills. */
export const rerankers = (stages: Stages, model: () => LanguageModel, { subject, query, textOf }: Asking): Step[] =>
  stages.config.rerank.map((step) => ({
    stage: step.method,
    model: "model" in step ? step.model : stages.config.llm!.model,
    top: step.top,
    weight: step.weight,
    async scores(ids) {
      const items = ids.map(textOf);
      if ("model" in step)
        return (await stages.transformer(step))[step.method === "cross-encoder" ? "crossEncode" : "interact"](
          query,
          items,
        );
      return scoresOfOrder(await MODEL_RERANKERS[step.method](model(), { subject, query, items }));
    },
  }));

/** Takes each step in turn. Every hit stays, and `onOrder` is told the top of each step's new order. */
export async function takeSteps(
  stages: Stages,
  steps: readonly Step[],
  hits: readonly Hit[],
  reports: StageReport[],
  onOrder?: (stage: string, top: Hit[]) => void,
): Promise<Hit[]> {
  let order = [...hits];
  for (const { stage, model, top, weight, scores } of steps) {
    const before = order.slice(0, top);
    const given = await attempt(reports, stage, model, () => scores(before.map(({ id }) => id)));
    if (!given) continue;
    const own = before.map(({ id }, at) => ({ id, score: given[at]! })).sort((a, b) => b.score - a.score);
    const after =
      weight === 1 ? own : fuseLists([before, own], { method: stages.config.fusion, weights: [1 - weight, weight] });
    onOrder?.(stage, after);
    // The places keep their scores, so that the order is still one of falling scores.
    order = [...after.map(({ id }, at) => ({ id, score: before[at]!.score })), ...order.slice(top)];
  }
  return order;
}

/** One budget of the language model for a whole ranking, begun at its first call. */
export function oneBudget(stages: Stages): () => LanguageModel {
  let model: LanguageModel | undefined;
  return () => (model ??= stages.model());
}
