import { builtInEncoder } from "../encoder/built-in.ts";
import { Matrix } from "../encoder/matrix.ts";
import { addTo, dot, normalize } from "../encoder/vectors.ts";
import { fuseLists } from "../evaluation/fusion.ts";
import type { Hit } from "../evaluation/trec.ts";
import { MODEL_RERANKERS } from "../llm/rerank.ts";
import { enrich, translate } from "../llm/rewrite.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import { deepestStage } from "./config.ts";
import { attempt, type Stages } from "./stages.ts";
import { type Asking, oneBudget, rerankers, type Step, scoresOfOrder, takeSteps } from "./steps.ts";

/** Titles or skills to rank for any number of queries. */
export interface Listed {
  subject: "titles" | "skills";
  /** The text of each entry by its id, in the order of the corpus. */
  texts: ReadonlyMap<string, string>;
  /** The built-in scores say only which comes first, so they are fused by rank. */
  ordinal?: boolean;
}

/** So many of the best of each encoder are fused. The rest follow them, in the built-in order. */
const FUSED = 1000;

/** How much of the built-in order the stages need, to give the first `depth` as they would from all of it. */
export const neededDepth = ({ config }: Stages, depth?: number): number | undefined =>
  depth && config.titles?.method !== "one-step" ? Math.max(depth, FUSED, deepestStage(config)) : undefined;

/** A model that knows case reads "AUXILIAR DE COCINA" as a string of rare pieces. A short word may be an acronym. */
const unshouted = (text: string): string =>
  /\p{Lu}{6}/u.test(text) && !/\p{Ll}/u.test(text) ? text.toLowerCase() : text;

function modelSteps(stages: Stages, { texts }: Listed, asking: Asking): Step[] {
  const { llm, titles, translate: translating, enrich: enriching } = stages.config;
  const { subject, query, textOf } = asking;
  const model = oneBudget(stages);
  const encoder = builtInEncoder();
  const steps: Omit<Step, "model">[] = [];
  if (translating) {
    const inEnglish = async (text: string) => encoder.embed(await translate(model(), text));
    const scores = async (ids: string[]) => {
      const asked = await inEnglish(query);
      const cosines: number[] = [];
      for (const id of ids) cosines.push(dot(asked, await inEnglish(textOf(id))));
      return cosines;
    };
    steps.push({ stage: "translate", ...translating, scores });
  }
  if (enriching) {
    const scores = async (ids: string[]) => {
      const asked = normalize(addTo(encoder.embed(query), encoder.embed(await enrich(model(), query, enriching.as))));
      return ids.map((id) => dot(asked, encoder.embed(textOf(id))));
    };
    steps.push({ stage: "enrich", ...enriching, scores });
  }
  if (titles && subject === "titles") {
    // In two steps the model sees what the taxonomy has picked. In one it sees the whole corpus, in the corpus's order.
    const alone = titles.method === "one-step";
    const scores = async (ids: string[]) => {
      const shown = alone ? [...texts.keys()] : ids;
      const given = scoresOfOrder(await MODEL_RERANKERS.filter(model(), { subject, query, items: shown.map(textOf) }));
      const byId = new Map(shown.map((id, at) => [id, given[at]!]));
      return ids.map((id) => byId.get(id)!);
    };
    steps.push({ stage: titles.method, top: alone ? texts.size : titles.top, weight: 1, scores });
  }
  return [...steps.map((step) => ({ ...step, model: llm!.model })), ...rerankers(stages, model, asking)];
}

/** Returns a function that takes the built-in order for one of `queries` through the stages. */
export async function listRefiner(stages: Stages, listed: Listed, queries: readonly string[], reports: StageReport[]) {
  const { encoder } = stages.config;
  const { subject, texts, ordinal } = listed;
  const fusion = ordinal ? "rrf" : stages.config.fusion;
  const ids = [...texts.keys()];
  const vectors =
    encoder &&
    (await attempt(reports, "encoder", encoder.model, async () => {
      const embedder = await stages.embedder();
      // Titles are compared with their like, and skills are looked for.
      const entries = await embedder.embed(
        [...texts.values()].map(unshouted),
        subject === "titles" ? "query" : "document",
      );
      const asked = await embedder.embed(queries.map(unshouted), "query");
      return {
        entries: Matrix.of(entries, entries[0]?.length ?? 0),
        asked: new Map(queries.map((query, at) => [query, asked[at]!])),
      };
    }));

  function fused(query: string, builtIn: readonly Hit[]): readonly Hit[] {
    if (!vectors || builtIn.length === 0) return builtIn;
    const own = vectors.entries
      .nearest(vectors.asked.get(query)!, FUSED)
      .map(({ row, score }) => ({ id: ids[row]!, score }));
    const weights = [1 - encoder!.weight, encoder!.weight];
    const best = fuseLists([builtIn.slice(0, FUSED), own], { method: fusion, weights });
    const taken = new Set(best.map(({ id }) => id));
    return [...best, ...builtIn.filter(({ id }) => !taken.has(id)).map(({ id }, at) => ({ id, score: -1 - at }))];
  }

  return (query: string, builtIn: readonly Hit[]): Promise<Hit[]> => {
    return takeSteps(
      stages,
      modelSteps(stages, listed, { subject, query, textOf: (id) => texts.get(id)! }),
      fused(query, builtIn),
      reports,
    );
  };
}

/** Takes a short list of titles or skills, best first, through the stages. The entries keep their own scores. */
export async function refineList<T extends { score: number }>(
  stages: Stages,
  subject: Listed["subject"],
  query: string,
  entries: readonly T[],
  textOf: (entry: T) => string,
): Promise<{ entries: T[]; stages: StageReport[] }> {
  const reports: StageReport[] = [];
  const texts = new Map(entries.map((entry, at) => [String(at), textOf(entry)]));
  const refine = await listRefiner(stages, { subject, texts }, [query], reports);
  const hits = await refine(
    query,
    entries.map(({ score }, at) => ({ id: String(at), score })),
  );
  return { entries: hits.map(({ id }) => entries[Number(id)]!), stages: reports };
}
