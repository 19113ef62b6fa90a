import { existsSync, readFileSync } from "node:fs";
import { perQuery } from "../../src/evaluation/metrics.ts";
import { runPeopleTask } from "../../src/evaluation/people-task.ts";
import { runTitleTask, type TitleTask } from "../../src/evaluation/title-tasks.ts";
import { parseQrels } from "../../src/evaluation/trec.ts";
import { mean } from "../../src/numbers.ts";
import type { Stages } from "../../src/stages/stages.ts";
import { stagedTasks } from "../../src/stages/tasks.ts";
import { data, metier, run, scratch } from "../harness.ts";
import { filesOf } from "../titles/quality.ts";

export const MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
export const ENGLISH = "sentence-transformers/all-MiniLM-L6-v2";

const METRICS: Record<string, string> = {
  people: "map",
  titles: "map",
  occupations: "mrr",
  skills: "map",
  mentions: "rp@5",
};

/** Works in a home with ESCO imported, which also keeps the downloaded models. */
export async function inHome<T>(work: () => Promise<T>): Promise<T> {
  const usual = process.env.METIER_HOME;
  process.env.METIER_HOME = scratch("home");
  try {
    if (!existsSync(scratch("home/taxonomy.bin"))) run(metier("taxonomy", "import", data("taxonomies/esco-1.2.0.zip")));
    return await work();
  } finally {
    if (usual === undefined) delete process.env.METIER_HOME;
    else process.env.METIER_HOME = usual;
  }
}

export interface Measured {
  quality: number;
  seconds: number;
  /** What the stages that failed said. */
  failures: string[];
}

/** Files with some of a set's queries, or some of its titles, to use in place of all. */
export interface Part {
  queries?: string;
  corpus?: string;
}

/** A set such as `titles/en` under some stages, or under none. */
export async function measureSet(name: string, stages?: Stages, { queries, corpus }: Part = {}): Promise<Measured> {
  const [task, set] = name.split("/") as [TitleTask | "people", string];
  const failures: string[] = [];
  const staged = stages && stagedTasks(stages, (failure) => failures.push(failure));
  const folder = data(`benchmarks/${name}`);
  const start = performance.now();
  const ranking =
    task === "people"
      ? (
          await runPeopleTask(
            queries ?? `${folder}/queries`,
            `${folder}/corpus`,
            { asOf: "2027-01-02" },
            staged?.rankAll,
          )
        ).run
      : await (staged?.runTitleTask ?? runTitleTask)(
          task,
          queries ?? `${folder}/queries`,
          corpus ?? filesOf(task, set).corpus,
          task === "titles" || task === "skills" ? undefined : 100,
        );
  const seconds = (performance.now() - start) / 1000;
  const qrels = parseQrels(readFileSync(`${folder}/qrels.tsv`, "utf8"));
  for (const [query, judged] of qrels) {
    const ranked = corpus && new Set(ranking.get(query)?.map(({ id }) => id));
    if (ranked) for (const id of judged.keys()) if (!ranked.has(id)) judged.delete(id);
    if (judged.size === 0 || (queries && !ranking.has(query))) qrels.delete(query);
  }
  return { quality: mean(perQuery(qrels, ranking, METRICS[task]!)), seconds, failures };
}
