import { documentFromText } from "../documents/text.ts";
import type { Job } from "../jobs/job.ts";
import { parseJob } from "../jobs/parse.ts";
import type { LanguageModel } from "../llm/model.ts";
import { closedUp, describeJob, describePerson, sendable, withoutApplying } from "../llm/redact.ts";
import { enrich, translate } from "../llm/rewrite.ts";
import { parseResume } from "../profiles/parse.ts";
import type { Result } from "../ranking/shortlist.ts";
import { isWrittenIn, tokenize } from "../text/tokens.ts";
import { explainAll, type Refinement, type Rewriting, rewritten } from "./pairs.ts";
import { type Asking, rerankers, type Step, takeSteps } from "./steps.ts";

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

/** Scores of the same pairs in other words: translated, or with the title spelled out. */
function views({ stages: { config }, model, pairs, options }: Refinement): Step[] {
  const view = (stage: string, { top, weight }: Pick<Step, "top" | "weight">, rewriting: () => Rewriting): Step => ({
    ...{ stage, model: config.llm!.model, top, weight },
    async scores(ids) {
      const some = ids.map((id) => pairs.get(id)!);
      return explainAll(await rewritten(some, rewriting()), options).map(({ score }) => score);
    },
  });
  const enriched = async (job: Job) => ({
    ...job,
    duties: [...job.duties, await enrich(model(), job.title, config.enrich!.as)],
  });
  return [
    ...(config.translate ? [view("translate", config.translate, () => inEnglish(model()))] : []),
    ...(config.enrich ? [view("enrich", config.enrich, () => ({ job: enriched }))] : []),
  ];
}

function askingOf({ pairs }: Refinement, job?: Job): Asking {
  const personOf = (id: string) => describePerson(pairs.get(id)!.candidate.resume.profile);
  return job
    ? { subject: "people", query: describeJob(job), textOf: personOf }
    : { subject: "jobs", query: personOf([...pairs.keys()][0]!), textOf: (id) => describeJob(pairs.get(id)!.job) };
}

/** The stages that change only the order. Each is listed in the results' `steps`. `job` is given when people are ranked. */
export async function reorder(refinement: Refinement, scored: readonly Result[], job?: Job): Promise<Result[]> {
  const { stages, model, reports } = refinement;
  const steps = [...views(refinement), ...rerankers(stages, model, askingOf(refinement, job))];
  const results = new Map(scored.map((result) => [result.id, result]));
  if (steps.length > 0) for (const [at, result] of scored.entries()) result.steps = [{ stage: "score", rank: at + 1 }];
  const order = await takeSteps(stages, steps, scored, reports, (stage, top) => {
    for (const [at, { id }] of top.entries()) results.get(id)!.steps!.push({ stage, rank: at + 1 });
  });
  return order.map(({ id }, at) => Object.assign(results.get(id)!, { rank: at + 1 }));
}
