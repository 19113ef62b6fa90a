import { existsSync } from "node:fs";
import type { Command } from "commander";
import { MetierError } from "../errors.ts";
import { readBytes } from "../files.ts";
import { homeFile } from "../paths.ts";
import type { Stages } from "../stages/stages.ts";
import { longProgress } from "./progress.ts";

export interface StageFlags {
  config?: string;
  encoder?: string;
  rerank?: string;
  pool?: string;
}

export const addStageOptions = (command: Command): Command =>
  command
    .optionsGroup("Optional stages:")
    .option("--config <file>", "the stages to run, as JSON (default: config.json in $METIER_HOME, if it exists)")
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
export async function stagesOf(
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
