import { Argument, type Command } from "commander";
import type { Run } from "../../evaluation/trec.ts";
import { count } from "../options.ts";
import { note, print } from "../output.ts";
import { addScoringOptions, type ScoringFlags, scoringOf } from "../scoring-options.ts";

const TASKS = ["people", "titles", "occupations", "skills", "mentions"] as const;

interface RunFlags extends ScoringFlags {
  queries: string;
  corpus: string;
  depth?: number;
  tag: string;
}

async function runOf(task: (typeof TASKS)[number], flags: RunFlags): Promise<Run> {
  const { queries, corpus, depth } = flags;
  if (task !== "people")
    return (await import("../../evaluation/title-tasks.ts")).runTitleTask(task, queries, corpus, depth);
  const { runPeopleTask } = await import("../../evaluation/people-task.ts");
  const { run, unread } = await runPeopleTask(queries, corpus, { ...(await scoringOf(flags)), top: depth });
  for (const { source, message } of unread) note(`${source}: ${message}`);
  return run;
}

export function addRun(program: Command): void {
  addScoringOptions(program.command("run"))
    .description("rank a benchmark's corpus for each of its queries, as a TREC run")
    .addArgument(new Argument("<task>", "what is ranked for what").choices(TASKS))
    .requiredOption("--queries <path>", "a folder of ads for people, else a table of ids and texts")
    .requiredOption("--corpus <path>", "a folder of resumes for people, else a table of ids and texts")
    .option("--depth <n>", "how many hits to give for a query (default: the whole corpus)", count)
    .option("--tag <name>", "the run's name in its last column", "metier")
    .action(async (task, flags: RunFlags) => {
      const { formatRun } = await import("../../evaluation/trec.ts");
      print(formatRun(await runOf(task, flags), flags.tag));
    });
}
