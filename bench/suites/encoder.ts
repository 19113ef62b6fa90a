import { statSync, writeFileSync } from "node:fs";
import { readEncoder, shippedWeightsPath } from "../../src/encoder/built-in.ts";
import { readElements } from "../../src/evaluation/title-tasks.ts";
import { data, peer, quantile, run, type Suite, scratch, table } from "../harness.ts";

const RUNS = 5;

function timed<T>(work: () => T): [seconds: number, result: T] {
  const start = performance.now();
  const result = work();
  return [(performance.now() - start) / 1000, result];
}

const suite: Suite = async () => {
  const sets = ["en", "es", "de"].map((language) =>
    readElements(data(`benchmarks/titles/${language}/corpus_elements`), "c_id"),
  );
  const titles = (await Promise.all(sets)).flat().map(({ text }) => text);
  const samples = Array.from({ length: RUNS }, () => {
    const [load, encoder] = timed(() => readEncoder(shippedWeightsPath()));
    return { load, embed: timed(() => titles.map((title) => encoder.embed(title)))[0] };
  });
  const median = (key: "load" | "embed") =>
    quantile(
      samples.map((sample) => sample[key]),
      0.5,
    );
  writeFileSync(scratch("titles-to-embed.json"), JSON.stringify(titles));
  const theirs = Number(run(peer("embed.py", scratch("titles-to-embed.json"))));
  const row = (name: string, seconds: number) => [
    name,
    Math.round(titles.length / seconds).toLocaleString("en"),
    `${(theirs / seconds).toFixed(0)}x`,
  ];
  const rows = [
    row("Metier, one core", median("embed")),
    row("Metier, first pass of the process", samples[0]!.embed),
    row("sentence-transformers, multilingual MiniLM, all cores", theirs),
  ];
  return `## Embedding titles

${titles.length.toLocaleString("en")} titles in English, Spanish and German, tokenising included, with each model already loaded.
Metier's figure is the median of ${RUNS} passes, each with a freshly loaded encoder.

${table(["Encoder", "Titles a second", "Against MiniLM"], rows)}

The weights take ${(statSync(shippedWeightsPath()).size / 1e6).toFixed(1)} MB and load in ${(1000 * median("load")).toFixed(0)} ms.`;
};

export default suite;
