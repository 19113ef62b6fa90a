import { builtInEncoder } from "../encoder/built-in.ts";
import { addTo, dot, normalize } from "../encoder/vectors.ts";
import { fuseLists } from "../evaluation/fusion.ts";
import type { Hit } from "../evaluation/trec.ts";
import { MODEL_RERANKERS } from "../llm/rerank.ts";
import { enrich, translate } from "../llm/rewrite.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import { attempt, type Stages } from "./stages.ts";
import { type Asking, oneBudget, rerankers, type Step, scoresOfOrder, takeSteps } from "./steps.ts";

/** Titles or skills to rank for any number of queries. */
export interface Listed {
  subject: "titles" | "skills";
  /** The text of each entry by its id, in the order of the corpus. */
  texts: ReadonlyMap<string, string>;
}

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

/** Returns a function that takes the built-in order of the whole list for one of `queries` through the stages. */
export async function listRefiner(stages: Stages, listed: Listed, queries: readonly string[], reports: StageReport[]) {
  const { encoder, fusion } = stages.config;
  const { subject, texts } = listed;
  const ids = [...texts.keys()];
  const vectors =
    encoder &&
    (await attempt(reports, "encoder", encoder.model, async () => {
      const embedder = await stages.embedder();
      // Titles are compared with their like, and skills are looked for.
      const entries = await embedder.embed([...texts.values()], subject === "titles" ? "query" : "document");
      const asked = await embedder.embed([...queries], "query");
      return { entries, asked: new Map(queries.map((query, at) => [query, asked[at]!])) };
    }));

  return (query: string, builtIn: readonly Hit[]): Promise<Hit[]> => {
    const own =
      vectors &&
      ids
        .map((id, at) => ({ id, score: dot(vectors.asked.get(query)!, vectors.entries[at]!) }))
        .sort((a, b) => b.score - a.score);
    const hits = own
      ? fuseLists([builtIn, own], { method: fusion, weights: [1 - encoder!.weight, encoder!.weight] })
      : builtIn;
    return takeSteps(
      stages,
      modelSteps(stages, listed, { subject, query, textOf: (id) => texts.get(id)! }),
      hits,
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
