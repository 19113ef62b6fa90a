import { type Command, InvalidArgumentError, Option } from "commander";
import { count, formatOption } from "../options.ts";
import { addStageOptions } from "../stage-options.ts";

function fraction(value: string): number {
  const number = Number(value.replace(",", "."));
  if (!value.trim() || !(number >= 0 && number <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return number;
}

const language = (value: string) => value.toLowerCase();
const actions = () => import("../titles.ts");

export function addTitles(program: Command): void {
  const titles = program
    .command("titles")
    .description("what a job title means, which are near it, and which skills it takes");
  titles
    .command("normalize")
    .alias("normalise")
    .description("link a title, or a column of titles, to occupations")
    .argument("[title...]", "a job title, or a CSV or xlsx file of them")
    .option("--csv <file>", "a table of titles, whatever its file name")
    .option("--column <name>", "the table's column of titles (default: title, job title, position or the like)")
    .addOption(
      new Option("--scheme <scheme>", "whose occupations to give").choices(["metier", "esco", "onet", "custom"]),
    )
    .option("--language <code>", "of the occupations' labels (default: en)", language)
    .option("--top <n>", "how many occupations to give for a title (default: 5, or 1 in a table)", count)
    .addOption(formatOption("table", "json", "csv").default(undefined, "table, or csv for a file"))
    .action(async (words: string[], flags) => (await actions()).normalize(words.join(" "), flags));
  addStageOptions(titles.command("similar"))
    .description("find the titles near one, within a language or across them")
    .argument("<title...>", "a job title")
    .option("--corpus <file>", "a table of titles to choose among (default: the taxonomy's)")
    .option("--column <name>", "that table's column of titles")
    .option("--language <code>", "of the taxonomy's titles (default: the title's own)", language)
    .addOption(
      new Option("--cutoff <rule>", "keep only titles that share an occupation with it, under this rule").choices([
        "threshold",
        "ratio",
        "gap",
      ]),
    )
    .option("--cutoff-value <number>", "the least score (0.6), ratio to the best (0.8) or gap (0)", fraction)
    .option("--top <n>", "how many to give", count, 20)
    .addOption(formatOption("table", "json", "csv"))
    .action(async (words: string[], flags) => (await actions()).similar(words.join(" "), flags));
  addStageOptions(titles.command("skills"))
    .description("rank the skills that a title takes, each core or contextual")
    .argument("<title...>", "a job title")
    .option("--top <n>", "how many to give", count, 20)
    .addOption(formatOption("table", "json", "csv"))
    .action(async (words: string[], flags) => (await actions()).skills(words.join(" "), flags));
}
