import type { ModelOptions } from "../encoder/transformer/card.ts";
import type { OnDownload } from "../encoder/transformer/hub.ts";
import { prepareRuntime } from "../encoder/transformer/runtime.ts";
import { type Embedder, openTransformer, type Transformer } from "../encoder/transformer/transformer.ts";
import { MetierError } from "../errors.ts";
import { type Cache, diskCache, memoryCache } from "../llm/cache.ts";
import type { LanguageModel } from "../llm/model.ts";
import type { StageReport } from "../ranking/shortlist.ts";
import { checkConfig, type StageConfig, type StageSettings } from "./config.ts";

export interface StageOptions {
  /** A file for vectors and replies. Without it they stay in memory, as they must for people who may be erased. */
  cacheFile?: string;
  onDownload?: OnDownload;
  onEmbedding?(done: number, total: number): void;
}

/** The models of a configuration, each opened when a stage first needs it. */
export interface Stages {
  config: StageConfig;
  transformer(options: ModelOptions): Promise<Transformer>;
  /** The configured encoder, behind the cache. */
  embedder(): Promise<Embedder>;
  /** The language model with a fresh budget. */
  model(): LanguageModel;
  close(): Promise<void>;
}

const EMBEDDED_AT_ONCE = 2048;

function cached({ fingerprint, embed }: Embedder, cache: Cache, { onEmbedding }: StageOptions): Embedder {
  return {
    fingerprint,
    async embed(texts, side) {
      const vectors = new Map<string, Float32Array>();
      const unknown = [...new Set(texts)].filter((text) => {
        const bytes = cache.get([fingerprint, side, text]);
        return !(bytes && vectors.set(text, new Float32Array(new Uint8Array(bytes).buffer)));
      });
      // Texts of one length make full batches.
      unknown.sort((a, b) => a.length - b.length);
      for (let done = 0; done < unknown.length; done += EMBEDDED_AT_ONCE) {
        const batch = unknown.slice(done, done + EMBEDDED_AT_ONCE);
        const fresh = await embed(batch, side);
        for (const [at, text] of batch.entries()) vectors.set(text, fresh[at]!);
        cache.set(batch.map((text, at) => [[fingerprint, side, text], new Uint8Array(fresh[at]!.buffer)]));
        onEmbedding?.(done + batch.length, unknown.length);
      }
      return texts.map((text) => vectors.get(text)!);
    },
  };
}

/** Checks a configuration, and that the runtime is there if it names a transformer. Nothing is fetched yet. */
export async function openStages(settings: StageSettings, options: StageOptions = {}): Promise<Stages> {
  const config = checkConfig(settings);
  const { encoder, llm, rerank } = config;
  if ((encoder && !encoder.endpoint) || rerank.some((step) => "model" in step)) prepareRuntime();
  const cache = options.cacheFile ? await diskCache(options.cacheFile) : memoryCache();
  const model = llm && (await import("../llm/model.ts")).connectModel(llm, cache);
  const remote =
    encoder?.endpoint &&
    (await import("../llm/endpoint.ts")).endpointEmbedder({ ...encoder, endpoint: encoder.endpoint });
  const opened = new Map<string, Promise<Transformer>>();

  function transformer({ model, precision, prefixes }: ModelOptions): Promise<Transformer> {
    const key = JSON.stringify([model, precision, prefixes]);
    if (!opened.has(key)) {
      const opening = openTransformer({ model, precision, prefixes }, options.onDownload);
      opened.set(key, opening);
      opening.catch(() => opened.delete(key));
    }
    return opened.get(key)!;
  }

  return {
    config,
    transformer,
    embedder: async () => cached(remote || (await transformer(encoder!)), cache, options),
    model: () => model!(),
    async close() {
      await Promise.allSettled([...opened.values()].map(async (opening) => (await opening).close()));
      cache.close();
    },
  };
}

/** Runs a stage and reports on it. One that fails gives nothing, and the result so far stands. */
export async function attempt<T>(
  reports: StageReport[],
  stage: string,
  model: string,
  run: () => Promise<T>,
): Promise<T | undefined> {
  try {
    const result = await run();
    reports.push({ stage, model, status: "ran" });
    return result;
  } catch (error) {
    if (!(error instanceof MetierError)) throw error;
    reports.push({ stage, model, status: "failed", message: error.message });
    return undefined;
  }
}

export const failureOf = ({ stage, message }: StageReport): string =>
  `The stage ${stage} failed, and the result without it stands. ${message}`;

/** A resume or job with what the parse stage adds to it, or as it is if that is off or fails. */
export async function stagedParse<T>(
  stages: Stages | undefined,
  parsed: T,
  complete: (model: LanguageModel, parsed: T) => Promise<T>,
): Promise<{ parsed: T; stages?: StageReport[] }> {
  if (!stages?.config.parse) return { parsed };
  const reports: StageReport[] = [];
  const completed = await attempt(reports, "parse", stages.config.llm!.model, () => complete(stages.model(), parsed));
  return { parsed: completed ?? parsed, stages: reports };
}
