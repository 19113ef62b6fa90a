import { rmSync } from "node:fs";
import { mean } from "../../src/numbers.ts";
import { openStages } from "../../src/stages/stages.ts";
import { type Suite, scratch, table } from "../harness.ts";
import { ENGLISH, inHome, type Measured, MULTILINGUAL, measureSet } from "../stages/sets.ts";
import { shown } from "../titles/quality.ts";

const SETS = `people/en people/jobresqa people/ro titles/en titles/es titles/de occupations/de-de occupations/es-es
  occupations/de-en skills/en mentions/techwolf mentions/tech mentions/house`.split(/\s+/);
const isEnglish = (set: string) => /^mentions|\/(?:en|jobresqa)$/.test(set);

const suite: Suite = () =>
  inHome(async () => {
    const cacheFile = scratch("stage-vectors.db");
    rmSync(cacheFile, { force: true });
    const columns: (Measured | undefined)[][] = [[]];
    for (const set of SETS) columns[0]!.push(await measureSet(set));
    for (const model of [MULTILINGUAL, ENGLISH]) {
      for (const encoder of [{ model, weight: 1 }, { model }]) {
        const stages = await openStages({ encoder }, { cacheFile });
        const column: (Measured | undefined)[] = [];
        for (const set of SETS) {
          const result = model === MULTILINGUAL || isEnglish(set) ? await measureSet(set, stages) : undefined;
          console.error(`${set} with ${JSON.stringify(encoder)}: ${JSON.stringify(result)}`);
          if (result?.failures.length) throw new Error(result.failures[0]);
          column.push(result);
        }
        columns.push(column);
        await stages.close();
      }
    }
    const cell = (result?: Measured) => (result ? `${shown(result.quality)} (${result.seconds.toFixed(0)} s)` : "");
    const rows = SETS.map((set, at) => [`\`${set}\``, ...columns.map((column) => cell(column[at]))]);
    const titles = columns
      .slice(0, 3)
      .map((column) =>
        shown(mean(column.flatMap((result, at) => (SETS[at]!.startsWith("titles") ? result!.quality : [])))),
      );
    return `## Optional stages

Each set's own measure, with ESCO imported, and the seconds for the whole set. "Alone" is \`weight\` 1: for people the scorer
with that model's vectors, and otherwise their plain cosine. It includes embedding whatever an earlier row has not. "Fused" is the
default weight, and finds its vectors in the cache. The English model is run on the English sets.

${table(["Set", "Built-in", "Multilingual MiniLM alone", "Fused", "all-MiniLM-L6 alone", "Fused"], [...rows, ["`titles`, mean", ...titles, "", ""]])}`;
  });

export default suite;
