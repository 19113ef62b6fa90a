import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MetierError } from "../../errors.ts";
import { homeFile } from "../../paths.ts";

export type OnDownload = (file: string, bytes: number, total: number) => void;

/** The local path of one of a model's files, or undefined where the model has no such file. */
export type ModelFiles = (file: string) => Promise<string | undefined>;

const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;
/** A download that brings nothing for this long has stalled. */
const STALL_MS = 120_000;

async function download(model: string, file: string, path: string, onDownload?: OnDownload): Promise<void> {
  const { HF_ENDPOINT = "https://huggingface.co", HF_TOKEN } = process.env;
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), STALL_MS);
  const partial = `${path}.${randomUUID()}`;
  try {
    const headers = { "accept-encoding": "identity", ...(HF_TOKEN && { authorization: `Bearer ${HF_TOKEN}` }) };
    const response = await fetch(`${HF_ENDPOINT}/${model}/resolve/main/${file}`, { headers, signal: stalled.signal });
    if (response.status !== 404 && !response.ok) throw new Error(`the hub answered ${response.status}`);
    // Every model has a config.json, so a wrong name leaves nothing behind.
    if (!response.ok && file === "config.json") return;
    mkdirSync(dirname(path), { recursive: true });
    if (!response.ok) return writeFileSync(`${path}.absent`, "");
    const total = Number(response.headers.get("content-length"));
    async function* counted() {
      let bytes = 0;
      for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
        timer.refresh();
        bytes += chunk.length;
        onDownload?.(file, bytes, Math.max(total, bytes));
        yield chunk;
      }
    }
    await pipeline(counted, createWriteStream(partial));
    renameSync(partial, path);
  } catch (error) {
    const remedy = "Check the name and the network, set HF_TOKEN for a private model, or give a local folder.";
    throw new MetierError(
      "unavailable",
      `${file} of ${model} could not be downloaded: ${(error as Error).message}.`,
      remedy,
    );
  } finally {
    clearTimeout(timer);
    rmSync(partial, { force: true });
  }
}

/** A local folder, or a Hugging Face name. Each file is asked for once, so a model that was used before works offline. */
export function modelFiles(model: string, onDownload?: OnDownload): ModelFiles {
  const local = existsSync(model);
  if (!local && !HUB_NAME.test(model)) {
    throw new MetierError("missing-path", `${model} is neither a folder nor a Hugging Face name.`);
  }
  return async (file) => {
    if (file.split(/[\\/]/).includes("..")) return undefined;
    const path = local ? join(model, file) : homeFile(join("models", model, file));
    if (!local && !existsSync(path) && !existsSync(`${path}.absent`)) await download(model, file, path, onDownload);
    return existsSync(path) ? path : undefined;
  };
}
