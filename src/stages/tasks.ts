import { byScoreAlone, type Orders, type RankAll } from "../evaluation/people-task.ts";
import { RANKERS, readElements, skillOf, type TitleTask } from "../evaluation/title-tasks.ts";
import type { Run } from "../evaluation/trec.ts";
import { rankResumes } from "../ranking/rank.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import { loadKnowledge } from "../scoring/knowledge.ts";
import { loadTaxonomy } from "../taxonomy/load.ts";
import { withEmbedder } from "./encoding.ts";
import { listRefiner, neededDepth } from "./lists.ts";
import { rankInStages } from "./refine.ts";
import { attempt, failureOf, type Stages } from "./stages.ts";

/** The benchmark tasks with the configured stages in them. `onFailure` hears of each kind of failure once. */
export function stagedTasks(stages: Stages, onFailure: (message: string) => void) {
  function tell(reports: readonly StageReport[]): void {
    const failures = reports.filter(({ status }) => status === "failed").map(failureOf);
    for (const failure of new Set(failures))
      onFailure(`${failure} (${failures.filter((other) => other === failure).length} times)`);
  }

  /** With no stage that looks at one job's best, each person is prepared once for all the jobs. */
  const withEncoderAlone: RankAll = async (jobs, candidates, options) => {
    const { model, weight } = stages.config.encoder!;
    const knowledge = loadKnowledge();
    const reports: StageReport[] = [];
    const orders = await attempt(reports, "encoder", model, async () =>
      withEmbedder(await stages.embedder(), weight, knowledge.encoder, (encoder) =>
        byScoreAlone(jobs, candidates, { ...options, knowledge: { ...knowledge, encoder } }),
      ),
    );
    tell(reports);
    return orders ?? byScoreAlone(jobs, candidates, options);
  };

  const rankAll: RankAll = async (jobs, candidates, options) => {
    const { encoder, parse, translate, enrich, rerank } = stages.config;
    if (encoder && !parse && !translate && !enrich && rerank.length === 0)
      return withEncoderAlone(jobs, candidates, options);
    const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
    const reports: StageReport[] = [];
    const hits: Orders = [];
    for (const job of jobs) {
      const shortlist = await rankInStages(
        stages,
        (options) => rankResumes(job, candidates, options),
        (id) => ({ job, candidate: byId.get(id)! }),
        options,
      );
      reports.push(...shortlist.stages!);
      hits.push(shortlist.results.map(({ id, source, score }) => ({ id, source, score })));
    }
    tell(reports);
    return hits;
  };

  async function runTitleTask(task: TitleTask, queriesPath: string, corpusPath: string, depth?: number): Promise<Run> {
    const queries = await readElements(queriesPath, "q_id");
    const corpus = await readElements(corpusPath, "c_id");
    const ranker = RANKERS[task](corpus, loadTaxonomy());
    const subject = task === "skills" || task === "mentions" ? "skills" : "titles";
    const texts = new Map(
      corpus.map((element) => [element.id, subject === "skills" ? skillOf(element).labels[0]! : element.text]),
    );
    const reports: StageReport[] = [];
    const refine = await listRefiner(
      stages,
      { subject, texts, ordinal: task === "occupations" },
      queries.map(({ text }) => text),
      reports,
    );
    const run: Run = new Map();
    for (const { id, text } of queries) {
      const builtIn = ranker
        .rank(text, neededDepth(stages, depth))
        .map(({ at, score }) => ({ id: corpus[at]!.id, score }));
      run.set(id, (await refine(text, builtIn)).slice(0, depth));
    }
    tell(reports);
    return run;
  }

  return { rankAll, runTitleTask };
}
