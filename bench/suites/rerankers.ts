import { readFileSync, writeFileSync } from "node:fs";
import { SMALL_MODEL, startLlama } from "../../src/llm/llama.fixture.ts";
import type { StageSettings } from "../../src/stages/config.ts";
import { openStages } from "../../src/stages/stages.ts";
import { data, type Suite, scratch, table } from "../harness.ts";
import { ENGLISH, inHome, measureSet } from "../stages/sets.ts";
import { shown } from "../titles/quality.ts";

const CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2";
const QUERIES = 5;
const top = 8;

/** The first few queries of a set, in a file of their own. */
function few(set: string): string {
  const lines = readFileSync(data(`benchmarks/${set}/queries`), "utf8").split("\n");
  const path = scratch(`few-${set.replace("/", "-")}.tsv`);
  writeFileSync(path, lines.slice(0, 1 + QUERIES).join("\n"));
  return path;
}

const suite: Suite = () =>
  inHome(async () => {
    const { stop, ...server } = await startLlama();
    const llm = { ...server, maxCharacters: 500 };
    const people = data("benchmarks/people/en/queries/46795");
    const [titles, spanish] = [few("titles/en"), few("titles/es")];
    const methods = ["pointwise", "listwise", "tournament", "filter"] as const;
    type Trial = [stage: string, set: string, settings: StageSettings, queries?: string];
    const trials: Trial[] = [
      ...["people/en", "titles/en", "skills/en"].flatMap((set): Trial[] => [
        ["cross-encoder", set, { rerank: [{ method: "cross-encoder", model: CROSS_ENCODER, top: 10 }] }],
        ["late-interaction", set, { rerank: [{ method: "late-interaction", model: ENGLISH, top: 10 }] }],
      ]),
      ...methods.map((method): Trial => [method, "titles/en", { llm, rerank: [{ method, top }] }, titles]),
      ["listwise", "people/en", { llm, rerank: [{ method: "listwise", top }] }, people],
      ["enrich", "titles/en", { llm, enrich: { top } }, titles],
      ["translate", "titles/es", { llm, translate: { top } }, spanish],
      ["two-step", "titles/en", { llm, titles: { method: "two-step", top: 20 } }, titles],
    ];
    const rows: string[][] = [];
    try {
      for (const [stage, set, settings, queries] of trials) {
        const stages = await openStages(settings);
        const [before, after] = [await measureSet(set, undefined, queries), await measureSet(set, stages, queries)];
        await stages.close();
        const part = !queries ? "" : queries === titles || queries === spanish ? `, ${QUERIES} queries` : ", one query";
        rows.push([
          stage,
          `\`${set}\`${part}`,
          shown(before.quality),
          shown(after.quality),
          after.seconds.toFixed(0),
          after.failures.join(" "),
        ]);
      }
    } finally {
      stop();
    }
    return `## Rerankers and language models

MAP before and after one stage on the best 8 to 20. The cross-encoder is ${CROSS_ENCODER}, late
interaction uses all-MiniLM-L6-v2, and the language model is ${SMALL_MODEL} under llama.cpp. That model is
far too small for this work, and its rows show that each stage runs, not what a capable model would gain. \`parse\`,
\`narrate\` and \`one-step\` are tested against the same server, and their quality is not measured.

${table(["Stage", "Set", "Before", "After", "Seconds", "Failures"], rows)}`;
  });

export default suite;
