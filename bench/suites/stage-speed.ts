import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { openTransformer } from "../../src/encoder/transformer/transformer.ts";
import { readElements } from "../../src/evaluation/title-tasks.ts";
import { data, peer, run, type Suite, scratch, table } from "../harness.ts";
import { ENGLISH, inHome, MULTILINGUAL } from "../stages/sets.ts";

const WARM_UP = 128;

const suite: Suite = () =>
  inHome(async () => {
    const folder = data("benchmarks/people/jobresqa/corpus");
    const lines = readdirSync(folder).flatMap((file) => readFileSync(`${folder}/${file}`, "utf8").split("\n"));
    const inputs = {
      "job titles": (await readElements(data("benchmarks/titles/en/corpus_elements"), "c_id")).map(({ text }) => text),
      "resume sentences": [...new Set(lines)].filter((line) => line.length > 80 && line.length < 400).slice(0, 600),
    };
    const rows: (string | number)[][] = [];
    for (const model of [ENGLISH, MULTILINGUAL]) {
      const transformer = await openTransformer({ model });
      for (const [name, texts] of Object.entries(inputs)) {
        await transformer.embed(texts.slice(0, WARM_UP), "query");
        const start = performance.now();
        await transformer.embed(texts, "query");
        const ours = (performance.now() - start) / 1000;
        writeFileSync(scratch("stage-texts.json"), JSON.stringify(texts));
        const theirs = Number(run(peer("embed.py", scratch("stage-texts.json"), model)));
        rows.push([
          model.split("/")[1]!,
          `${texts.length} ${name}`,
          ...[ours, theirs].map((seconds) => Math.round(texts.length / seconds)),
          `${(theirs / ours).toFixed(1)}x`,
        ]);
      }
      await transformer.close();
    }
    return `## Transformer throughput

Texts a second with the model loaded and warm, and no cache. Metier runs in int8, and sentence-transformers in floats.

${table(["Model", "Input", "Metier", "sentence-transformers", "Ratio"], rows)}`;
  });

export default suite;
