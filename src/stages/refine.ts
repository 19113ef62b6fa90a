import { documentFromText } from "../documents/text.ts";
import type { Candidate } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import { parseJob } from "../jobs/parse.ts";
import type { LanguageModel } from "../llm/model.ts";
import { narrate } from "../llm/narrate.ts";
import { completeJob, completeResume } from "../llm/parse.ts";
import { closedUp, describeJob, describePerson, sendable, withoutApplying } from "../llm/redact.ts";
import { enrich, translate } from "../llm/rewrite.ts";
import { parseResume } from "../profiles/parse.ts";
import { byScore } from "../ranking/order.ts";
import { createRanker } from "../ranking/rank.ts";
import type { JobList, RankOptions, Result, Shortlist, StageReport } from "../ranking/shortlist.ts";
import type { Explanation } from "../scoring/explanation.ts";
import { type Knowledge, loadKnowledge, versionsOf } from "../scoring/knowledge.ts";
import { explainPlainly } from "../scoring/plain/explain.ts";
import { isWrittenIn, tokenize } from "../text/tokens.ts";
import { withEmbedder } from "./encoding.ts";
import { attempt, failureOf, type Stages } from "./stages.ts";
import { oneBudget, rerankers, type Step, takeSteps } from "./steps.ts";

/** What one result was scored on. */
export interface Pair {
  job: Job;
  candidate: Candidate;
}

export type PairOf = (id: string) => Pair | Promise<Pair>;

/** Does a piece of work once for each object, however many pairs share it. */
function once<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

function explainAll(pairs: readonly Pair[], options: RankOptions): Explanation[] {
  const ranker = createRanker(options);
  const brief = once(ranker.brief);
  const shared = pairs.length > 1 && pairs[0]!.candidate === pairs[1]!.candidate ? once(ranker.open) : ranker.open;
  return pairs.map(({ job, candidate }) => shared(candidate).explain(brief(job)));
}

interface Rewriting {
  job(job: Job): Promise<Job>;
  candidate?(candidate: Candidate): Promise<Candidate>;
}

async function rewritten(pairs: readonly Pair[], rewriting: Rewriting): Promise<Pair[]> {
  const [job, candidate] = [once(rewriting.job), once(rewriting.candidate ?? (async (same) => same))];
  const results: Pair[] = [];
  for (const pair of pairs) results.push({ job: await job(pair.job), candidate: await candidate(pair.candidate) });
  return results;
}

const isEnglish = ({ text, language }: { text: string; language: string }) =>
  language === "en" && isWrittenIn(tokenize(text), "en");

const inEnglish = (model: LanguageModel): Rewriting => ({
  job: async (job) =>
    isEnglish(job) ? job : parseJob(documentFromText(await translate(model, closedUp(withoutApplying(job.text))))),
  async candidate(candidate) {
    if (isEnglish(candidate.resume.profile)) return candidate;
    return {
      ...candidate,
      resume: parseResume(documentFromText(await translate(model, closedUp(sendable(candidate.resume))))),
    };
  },
});

/**
 * Takes a built-in ranking through the configured stages. Parsing and an encoder change scores, which are then the
 * scorer's own on better input. All other stages change only the order, and each is listed in the results' `steps`.
 */
async function refine<T extends Shortlist | JobList>(
  stages: Stages,
  ranking: T,
  pairOf: PairOf,
  options: RankOptions,
): Promise<T> {
  const { config } = stages;
  const reports: StageReport[] = [];
  const model = oneBudget(stages);
  const modelName = config.llm?.model ?? "";
  let knowledge: Knowledge = options.knowledge ?? loadKnowledge();
  const builtIn = { ...options, asOf: ranking.asOf, knowledge };
  const results = new Map<string, Result>(ranking.results.map((result) => [result.id, { ...result }]));
  const ids = [...results.keys()];
  const pairs = new Map<string, Pair>();
  for (const id of ids) pairs.set(id, await pairOf(id));
  const pairsOf = (some: readonly string[]) => some.map((id) => pairs.get(id)!);
  if (ids.length === 0) return ranking;

  let explanations: Explanation[] | undefined;
  if (config.parse) {
    const parsed = await attempt(reports, "parse", modelName, () =>
      rewritten(pairsOf(ids.slice(0, config.parse!.top)), {
        job: (job) => completeJob(model(), job),
        candidate: async (candidate) => ({ ...candidate, resume: await completeResume(model(), candidate.resume) }),
      }),
    );
    // The side that all pairs share is the same for those below the top too.
    const shared = parsed && ("job" in ranking ? { job: parsed[0]!.job } : { candidate: parsed[0]!.candidate });
    for (const [at, id] of parsed ? ids.entries() : []) pairs.set(id, parsed![at] ?? { ...pairs.get(id)!, ...shared });
    explanations = parsed && explainAll(pairsOf(ids), builtIn);
  }
  if (config.encoder) {
    await attempt(reports, "encoder", config.encoder.model, async () => {
      [knowledge, explanations] = await withEmbedder(
        await stages.embedder(),
        config.encoder!.weight,
        knowledge.encoder,
        (encoder) => {
          const own = { ...builtIn.knowledge, encoder };
          return [own, explainAll(pairsOf(ids), { ...builtIn, knowledge: own })] as const;
        },
      );
    });
  }
  for (const [at, explanation] of explanations?.entries() ?? []) Object.assign(results.get(ids[at]!)!, explanation);

  const first = pairs.get(ids[0]!)!;
  const job = createRanker(builtIn).brief(first.job).job;
  const view = (stage: string, { top, weight }: Pick<Step, "top" | "weight">, rewriting: () => Rewriting): Step => ({
    ...{ stage, model: modelName, top, weight },
    scores: async (some) => explainAll(await rewritten(pairsOf(some), rewriting()), builtIn).map(({ score }) => score),
  });
  const enriched = async (job: Job) => ({
    ...job,
    duties: [...job.duties, await enrich(model(), job.title, config.enrich!.as)],
  });
  const steps = [
    ...(config.translate ? [view("translate", config.translate, () => inEnglish(model()))] : []),
    ...(config.enrich ? [view("enrich", config.enrich, () => ({ job: enriched }))] : []),
    ...rerankers(
      stages,
      model,
      "job" in ranking
        ? {
            subject: "people",
            query: describeJob(job),
            textOf: (id) => describePerson(pairs.get(id)!.candidate.resume.profile),
          }
        : {
            subject: "jobs",
            query: describePerson(first.candidate.resume.profile),
            textOf: (id) => describeJob(pairs.get(id)!.job),
          },
    ),
  ];
  const scored = [...results.values()].sort(byScore);
  if (steps.length > 0) for (const [at, result] of scored.entries()) result.steps = [{ stage: "score", rank: at + 1 }];
  const order = await takeSteps(stages, steps, scored, reports, (stage, top) => {
    for (const [at, { id }] of top.entries()) results.get(id)!.steps!.push({ stage, rank: at + 1 });
  });
  const kept = order.slice(0, options.top).map(({ id }, at) => Object.assign(results.get(id)!, { rank: at + 1 }));

  if (config.narrate) {
    const told = kept.slice(0, config.narrate.top);
    for (const result of told) result.narration = { by: "template", text: explainPlainly(result).summary };
    await attempt(reports, "narrate", modelName, async () => {
      for (const result of told) {
        const text = await narrate(model(), result, knowledge.graph);
        if (text) result.narration = { by: "model", text };
      }
    });
  }
  const failures = reports
    .filter(({ status }) => status === "failed")
    .map((report) => ({ code: "stage-failed", message: failureOf(report) }));
  const none = scored[0]!.band === "strong" ? [] : [{ code: "none-strong", message: "No result is a strong match." }];
  const notes = [...ranking.notes.filter(({ code }) => code !== "none-strong"), ...none, ...failures];
  return {
    ...ranking,
    ...("job" in ranking && { job }),
    versions: versionsOf(knowledge),
    notes,
    stages: reports,
    results: kept,
  };
}

/**
 * Asks `rank` for as many results as the stages need, and refines them. An encoder scores everyone anew, or from
 * a pool the best `scorable`, whose own vectors it never touches.
 */
export async function rankInStages<T extends Shortlist | JobList>(
  stages: Stages,
  rank: (options: RankOptions) => T | Promise<T>,
  pairOf: PairOf,
  options: RankOptions & { scorable?: number } = {},
): Promise<T> {
  const { encoder, parse, translate, enrich, rerank } = stages.config;
  const { scorable = Number.POSITIVE_INFINITY, top = scorable } = options;
  const depth = Math.max(
    top,
    encoder ? scorable : 0,
    ...[parse, translate, enrich, ...rerank].map((stage) => stage?.top ?? 0),
  );
  return refine(stages, await rank({ ...options, top: depth }), pairOf, options);
}
