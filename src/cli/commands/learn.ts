import { type Command, Option } from "commander";
import { poolOption } from "../filter-options.ts";
import { columnsOption } from "../job-options.ts";
import { asOfOption, count, formatOption } from "../options.ts";

export function addLearn(program: Command): void {
  const alone = ["accept", "save"];
  program
    .command("learn")
    .description("learn weights from who was selected and rejected; nothing changes without --accept")
    .argument("[decisions]", "a table with the columns job, resume and selected (default: the pool's decisions)")
    .addOption(poolOption())
    .option("--jobs <path>", "the ads whose ids the table gives")
    .option("--resumes <path>", "the resumes whose ids the table gives")
    .addOption(columnsOption("the table's"))
    .option("--preset <name>", "whose weights to learn (default: recruiter)")
    .option("-k, --top <n>", "the k of precision@k", count, 10)
    .addOption(asOfOption())
    .option("--accept", "put the learned weights into effect in the pool, as a new version")
    .option("--save <name>", "save the learned weights as a preset")
    .addOption(new Option("--rollback", "take back the version in effect").conflicts([...alone, "history"]))
    .addOption(new Option("--history", "list every version").conflicts(alone))
    .addOption(formatOption("table", "json"))
    .action(async (decisions, flags) => (await import("../learning.ts")).learn(decisions, flags));
}
