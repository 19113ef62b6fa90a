import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { perQuery } from "../../src/evaluation/metrics.ts";
import { readElements, runOf, runTitleTask, type TitleTask } from "../../src/evaluation/title-tasks.ts";
import { parseQrels, parseRun, type Run } from "../../src/evaluation/trec.ts";
import { mean } from "../../src/numbers.ts";
import type { Taxonomy } from "../../src/taxonomy/load.ts";
import { LABELLING, LabelCorpus } from "../../src/taxonomy/titles/labels.ts";
import { data, peer, run, scratch, table } from "../harness.ts";

interface Task {
  metric: string;
  depth?: number;
  /** Each set with the best published figure. */
  sets: Record<string, string>;
  /** MiniLM takes minutes over the larger corpora, so it runs on the small ones only. */
  withPeer?: true;
}

const TASKS: Record<TitleTask, Task> = {
  titles: { metric: "map", sets: { en: ".654", es: ".523", de: ".503" }, withPeer: true },
  occupations: { metric: "mrr", depth: 100, sets: { "de-de": ".678", "es-es": ".556", "de-en": ".552" } },
  skills: { metric: "map", sets: { en: ".309" }, withPeer: true },
  mentions: { metric: "rp@5", depth: 5, sets: { techwolf: ".546", tech: "", house: "" } },
};
const WHOLE_CORPUS = 1e6;

export const shown = (value: number): string => value.toFixed(3).replace(/^0/, "");

export function filesOf(task: TitleTask, set: string) {
  const folder = data(`benchmarks/${task}/${set}`);
  return {
    queries: `${folder}/queries`,
    corpus: `${folder}/${task === "mentions" ? "../" : ""}corpus_elements`,
    qrels: parseQrels(readFileSync(`${folder}/qrels.tsv`, "utf8")),
  };
}

function peerRun(name: string, queries: string, corpus: string): Run {
  const path = scratch(`minilm-${name}.trec`);
  if (!existsSync(path)) writeFileSync(path, run(peer("titles.py", "run", queries, corpus, String(WHOLE_CORPUS))));
  return parseRun(readFileSync(path, "utf8"));
}

/** The published systems rank every label by itself, so that an occupation's synonyms push the next one down. */
async function synonymsTogether(queries: string, corpus: string, taxonomy: Taxonomy, depth?: number): Promise<Run> {
  const labels = await readElements(corpus, "c_id");
  const settings = { ...LABELLING, distinctFirst: false };
  const ranker = new LabelCorpus(
    labels.map(({ text }) => text),
    taxonomy.occupations(),
    settings,
  );
  return runOf(ranker, await readElements(queries, "q_id"), labels, depth);
}

export async function qualityTable(esco: Taxonomy, lexicon: Taxonomy): Promise<string> {
  const rows: string[][] = [];
  for (const task of Object.keys(TASKS) as TitleTask[]) {
    const { metric, depth, sets, withPeer } = TASKS[task];
    const scores: number[][] = [];
    for (const [set, published] of Object.entries(sets)) {
      const { queries, corpus, qrels } = filesOf(task, set);
      const score = (ranking: Run) => mean(perQuery(qrels, ranking, metric));
      const own = [
        score(await runTitleTask(task, queries, corpus, depth, esco)),
        score(await runTitleTask(task, queries, corpus, depth, lexicon)),
        ...(withPeer ? [score(peerRun(`${task}-${set}`, queries, corpus))] : []),
      ];
      scores.push(own);
      const [withEsco, without, minilm = ""] = own.map(shown);
      const together =
        task === "occupations" ? ` (${shown(score(await synonymsTogether(queries, corpus, esco, depth)))})` : "";
      rows.push([`\`${task}/${set}\``, metric.toUpperCase(), withEsco + together, without!, minilm, published]);
    }
    if (task === "titles") {
      rows.push([
        "`titles`, mean",
        "MAP",
        ...scores[0]!.map((_, at) => shown(mean(scores.map((own) => own[at]!)))),
        ".560",
      ]);
    }
  }
  return table(["Set", "Measure", "With ESCO", "Lexicon alone", "Multilingual MiniLM", "Best published"], rows);
}
