import { Command } from "commander";
import { version } from "../../package.json";
import { addAccounts } from "./commands/accounts.ts";
import { addAudit } from "./commands/audit.ts";
import { addEval } from "./commands/eval.ts";
import { addLearn } from "./commands/learn.ts";
import { addMcp } from "./commands/mcp.ts";
import { addParse } from "./commands/parse.ts";
import { addPool } from "./commands/pool.ts";
import { addRank } from "./commands/rank.ts";
import { addRun } from "./commands/run.ts";
import { addSearch } from "./commands/search.ts";
import { addServe } from "./commands/serve.ts";
import { addSkills } from "./commands/skills.ts";
import { addSteer } from "./commands/steer.ts";
import { addTaxonomy } from "./commands/taxonomy.ts";
import { addTitles } from "./commands/titles.ts";
import { addTrain } from "./commands/train.ts";
import { addIndexOption } from "./filter-options.ts";

const COMMANDS = [
  addRank,
  addParse,
  addTitles,
  addSkills,
  addTaxonomy,
  addPool,
  addSearch,
  addSteer,
  addLearn,
  addAudit,
  addServe,
  addAccounts,
  addMcp,
  addRun,
  addEval,
  addTrain,
];

/** Command files import their engine only inside an action, so that a command pays for nothing but itself. */
export function createProgram(): Command {
  const program = new Command("metier")
    .description("Rank resumes for a job, or jobs for a resume, with the evidence for every point.")
    .version(version)
    .exitOverride();
  for (const add of COMMANDS) add(program);
  addIndexOption(program);
  return program;
}
