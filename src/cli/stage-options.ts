import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { MetierError } from "../errors.ts";
import { readBytes } from "../files.ts";
import type { LanguageModel } from "../llm/model.ts";
import { homeFile } from "../paths.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import type { Stages } from "../stages/stages.ts";
import { note } from "./output.ts";
import { longProgress } from "./progress.ts";

export interface StageFlags {
  config?: string;
  encoder?: string;
  rerank?: string;
  pool?: string;
}

export const configOption = (): Option =>
  new Option("--config <file>", "the optional stages, as JSON (default: config.json in $METIER_HOME, if it exists)");

export const addStageOptions = (command: Command): Command =>
  command
    .optionsGroup("Optional stages:")
    .addOption(configOption())
    .option("--encoder <model>", "a transformer to fuse with the built-in encoder: a Hugging Face name or a folder")
    .option("--rerank <model>", "a cross-encoder to reorder the top 20")
    .optionsGroup("Options:");

async function readConfig(path: string): Promise<object> {
  const [{ decodeText }, { checkConfig }] = await Promise.all([
    import("../text/decode.ts"),
    import("../stages/config.ts"),
  ]);
  try {
    return checkConfig(JSON.parse(decodeText(readBytes(path))), path);
  } catch (error) {
    throw error instanceof SyntaxError ? new MetierError("bad-config", `${path} is no JSON: ${error.message}.`) : error;
  }
}

/** The stages that the flags or the user's configuration name. With none, nothing of them is loaded. */
async function stagesOf(
  { config, encoder, rerank }: StageFlags,
  { erasable = true } = {},
): Promise<Stages | undefined> {
  const path = config ?? [homeFile("config.json")].find((usual) => existsSync(usual));
  if (!path && !encoder && !rerank) return undefined;
  const settings = {
    ...(path && (await readConfig(path))),
    ...(encoder && { encoder: { model: encoder } }),
    ...(rerank && { rerank: [{ method: "cross-encoder" as const, model: rerank }] }),
  };
  const downloading = longProgress("Downloading, in MB");
  return (await import("../stages/stages.ts")).openStages(settings, {
    cacheFile: erasable ? undefined : homeFile("cache/stages.db"),
    onDownload: (_, bytes, total) => downloading(Math.floor(bytes / 1e6), Math.floor(total / 1e6)),
    onEmbedding: longProgress("Embedding"),
  });
}

/** People in a pool can be erased, so nothing that a stage makes of them is kept on disk. */
export async function withStages<T>(flags: StageFlags, use: (stages?: Stages) => Promise<T>): Promise<T> {
  const stages = await stagesOf(flags, { erasable: Boolean(flags.pool) });
  try {
    return await use(stages);
  } finally {
    await stages?.close();
  }
}

async function noteFailures(reports: readonly StageReport[]): Promise<void> {
  const { failureOf } = await import("../stages/stages.ts");
  for (const report of reports) if (report.status === "failed") note(failureOf(report));
}

/** A list of titles or skills, in the order that the configured stages give it. */
export const refined = <T extends { score: number }>(
  flags: StageFlags,
  subject: "titles" | "skills",
  query: string,
  entries: T[],
  textOf: (entry: T) => string,
): Promise<T[]> =>
  withStages(flags, async (stages) => {
    if (!stages) return entries;
    const result = await (await import("../stages/lists.ts")).refineList(stages, subject, query, entries, textOf);
    await noteFailures(result.stages);
    return result.entries;
  });

/** A resume or a job, with what the parse stage adds to it if that is configured. */
export const completed = <T>(
  flags: StageFlags,
  parsed: T,
  by: (parsers: typeof import("../llm/parse.ts")) => (model: LanguageModel, parsed: T) => Promise<T>,
): Promise<T> =>
  withStages(flags, async (stages) => {
    if (!stages?.config.parse) return parsed;
    const [{ stagedParse }, parsers] = await Promise.all([import("../stages/stages.ts"), import("../llm/parse.ts")]);
    const result = await stagedParse(stages, parsed, by(parsers));
    await noteFailures(result.stages!);
    return result.parsed;
  });
