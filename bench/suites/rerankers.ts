import { readFileSync, writeFileSync } from "node:fs";
import { readJob } from "../../src/intake/jobs.ts";
import { readResumes } from "../../src/intake/resumes.ts";
import { SMALL_MODEL, startLlama } from "../../src/llm/llama.fixture.ts";
import { rankResumes } from "../../src/ranking/rank.ts";
import type { StageSettings } from "../../src/stages/config.ts";
import { rankInStages } from "../../src/stages/refine.ts";
import { openStages } from "../../src/stages/stages.ts";
import { data, type Suite, scratch, table } from "../harness.ts";
import { ENGLISH, inHome, measureSet, type Part } from "../stages/sets.ts";
import { shown } from "../titles/quality.ts";

const CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2";
const QUERIES = 5;
const top = 16;
const NARRATED = 8;
const AD = data("benchmarks/people/en/queries/46795");

/** The header and some rows of one of a set's files, in a file of their own. */
function some(file: string, keep: (row: number) => boolean): string {
  const [header, ...rows] = readFileSync(data(`benchmarks/${file}`), "utf8").split("\n");
  const path = scratch(`some-${file.replaceAll("/", "-")}.tsv`);
  writeFileSync(path, [header, ...rows.filter((_, at) => keep(at))].join("\n"));
  return path;
}

type Trial = [stage: string, set: string, settings: StageSettings, part?: Part & { name: string }];

function trialsOf(llm: StageSettings["llm"]): Trial[] {
  const few = (set: string) => ({ name: `${QUERIES} queries`, queries: some(`${set}/queries`, (at) => at < QUERIES) });
  const oneAd = { name: "one query", queries: AD };
  const corpus = some("titles/en/corpus_elements", (at) => at % 20 === 0);
  const sample = { ...few("titles/en"), name: `${QUERIES} queries on a twentieth of the titles`, corpus };
  return [
    ...["people/en", "titles/en", "skills/en"].flatMap((set): Trial[] => [
      ["cross-encoder", set, { rerank: [{ method: "cross-encoder", model: CROSS_ENCODER, top: 10 }] }],
      ["late-interaction", set, { rerank: [{ method: "late-interaction", model: ENGLISH, top: 10 }] }],
    ]),
    ...(["pointwise", "listwise", "tournament", "filter"] as const).map(
      (method): Trial => [method, "titles/en", { llm, rerank: [{ method, top }] }, few("titles/en")],
    ),
    ["listwise", "people/en", { llm, rerank: [{ method: "listwise", top: 20 }] }, oneAd],
    ["parse", "people/en", { llm, parse: { top: 1 } }, oneAd],
    ["enrich", "titles/en", { llm, enrich: { top } }, few("titles/en")],
    ["translate", "titles/es", { llm, translate: { top } }, few("titles/es")],
    ["two-step", "titles/en", { llm, titles: { method: "two-step", top: 20 } }, sample],
    ["one-step", "titles/en", { llm, titles: { method: "one-step" } }, sample],
  ];
}

async function rowOf([stage, set, settings, part]: Trial): Promise<string[]> {
  console.error(`${stage} on ${set}`);
  const stages = await openStages(settings);
  const [before, after] = [await measureSet(set, undefined, part), await measureSet(set, stages, part)];
  await stages.close();
  const figures = [shown(before.quality), shown(after.quality), after.seconds.toFixed(0)];
  return [stage, `\`${set}\`${part ? `, ${part.name}` : ""}`, ...figures, after.failures.join(" ")];
}

/** How many of the model's narrations state nothing that their tree lacks. */
async function narrationsKept(llm: StageSettings["llm"]): Promise<number> {
  const [job, { candidates }] = [await readJob(AD), await readResumes([data("benchmarks/people/en/corpus")])];
  const stages = await openStages({ llm, narrate: { top: NARRATED } });
  const { results } = await rankInStages(
    stages,
    (options) => rankResumes(job, candidates, options),
    (id) => ({ job, candidate: candidates.find((candidate) => candidate.id === id)! }),
    { top },
  );
  await stages.close();
  return results.filter(({ narration }) => narration?.by === "model").length;
}

const suite: Suite = () =>
  inHome(async () => {
    const { stop, ...server } = await startLlama();
    const llm = { ...server, maxCharacters: 500, timeoutSeconds: 600 };
    try {
      const rows: string[][] = [];
      for (const trial of trialsOf(llm)) rows.push(await rowOf(trial));
      return `## Rerankers and language models

MAP before and after one stage on the best 10 to 20; \`parse\` reads the ad and the best resume.
The cross-encoder is ${CROSS_ENCODER}, late
interaction uses all-MiniLM-L6-v2, and the language model is ${SMALL_MODEL} under llama.cpp. That model is
far too small for this work: its rows show what it does to a ranking, not what a capable model would gain.

${table(["Stage", "Set", "Before", "After", "Seconds", "Failures"], rows)}

Of ${NARRATED} narrations by that model, ${await narrationsKept(llm)} stated no number, skill or name that the tree lacks, and
were kept. That check does not judge whether a narration is apt.`;
    } finally {
      stop();
    }
  });

export default suite;
