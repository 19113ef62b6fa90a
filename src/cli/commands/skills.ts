import type { Command } from "commander";
import { asOfOption, count, formatOption } from "../options.ts";

const actions = () => import("../skills.ts");

export function addSkills(program: Command): void {
  const skills = program.command("skills").description("find skills in text, and see how they relate");
  skills
    .command("extract")
    .description("link the spans of a text to skills")
    .argument("<text...>", "a resume or ad in any format, - for standard input, or the text itself")
    .option("--names-only", "leave out skills that are found by meaning")
    .addOption(formatOption("table", "json", "csv"))
    .action(async (words: string[], flags) => (await actions()).extract(words.join(" "), flags));
  skills
    .command("related")
    .description("list the skills around one, with the path through the graph")
    .argument("<skill...>", "its name, id or URI")
    .option("--top <n>", "how many to give", count, 20)
    .addOption(formatOption("table", "json", "csv"))
    .action(async (words: string[], flags) => (await actions()).related(words.join(" "), flags));
  skills
    .command("gap")
    .description("show what a resume lacks for a job or a title, and the occupations within its reach")
    .argument("<resume>", "a file in any format")
    .argument("<job...>", "a job ad's file, or a job title")
    .option("--top <n>", "how many occupations to give", count, 5)
    .addOption(asOfOption())
    .addOption(formatOption("table", "json"))
    .action(async (resume: string, words: string[], flags) => (await actions()).gap(resume, words.join(" "), flags));
  skills
    .command("discover")
    .description("propose terms that your documents use like known skills; the CSV can be imported")
    .argument("<documents...>", "resumes or ads: files, folders or zips")
    .option("--jobs", "read them as job ads or feeds (the default for tables)")
    .option("--min-documents <n>", "how many documents must use a term", count, 2)
    .option("--top <n>", "how many to give", count, 50)
    .addOption(formatOption("table", "json", "csv"))
    .action(async (paths: string[], flags) => (await actions()).discover(paths, flags));
}
