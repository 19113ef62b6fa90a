import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { MetierError } from "../../errors.ts";
import { type ModelFiles, modelFiles, type OnDownload } from "./hub.ts";

/** The fields of a model's config.json that running it needs. */
export interface Architecture {
  model_type: string;
  architectures?: string[];
  hidden_size: number;
  hidden_act: string;
  num_hidden_layers: number;
  num_attention_heads: number;
  max_position_embeddings: number;
  layer_norm_eps: number;
  pad_token_id: number;
}

const POOLINGS = { cls: "cls_token", max: "max_tokens", lasttoken: "lasttoken", mean: "mean_tokens" } as const;
export type Pooling = keyof typeof POOLINGS;

export type Side = "query" | "document";

export interface ModelOptions {
  /** A Hugging Face name or a local folder. */
  model: string;
  /** Of the weights that Metier builds a graph from. `int8` is the faster, and the default where it is close enough. */
  precision?: "int8" | "float";
  /** In place of the model's own prefixes. */
  prefixes?: Partial<Record<Side, string>>;
}

/** All that a worker needs to run a model. Every file is on disk by now. */
export interface ModelCard {
  name: string;
  fingerprint: string;
  architecture: Architecture;
  weights: { format: "safetensors" | "onnx"; path: string };
  precision: "int8" | "float";
  tokenizer: { path: string; config: object };
  /** With the special tokens. Longer texts are cut into chunks. */
  maxTokens: number;
  pooling: Pooling;
  /** Linear layers after pooling, in order. */
  dense: { path: string; tanh: boolean }[];
  prefixes: Record<Side, string>;
}

/** The types whose layers `graph.ts` can build, with how many positions each keeps for padding. */
export const RESERVED_POSITIONS: Record<string, number> = {
  bert: 0,
  roberta: 2,
  "xlm-roberta": 2,
  camembert: 2,
  mpnet: 2,
};
const USUAL_TOKENS = 512;

/** Other families have a few very large activations, and a cross-encoder's order turns on small differences. */
const roundsWell = ({ model_type, architectures = [] }: Architecture) =>
  model_type === "bert" && !architectures.some((name) => name.endsWith("Classification"));

async function json<T>(files: ModelFiles, file: string): Promise<T | undefined> {
  const path = await files(file);
  return path && JSON.parse(readFileSync(path, "utf8"));
}

/** The folders of sentence-transformers' Dense modules. Of a model with two branches, the one for queries is taken. */
async function denseFolders(files: ModelFiles, modules: { path: string; type: string }[]): Promise<string[]> {
  const folders: string[] = [];
  for (const { path, type } of modules) {
    if (type.endsWith("Dense")) folders.push(path);
    if (!/(?:Asym|Router)$/.test(type)) continue;
    type Branches = { structure: Record<string, string[]> };
    const router =
      (await json<Branches>(files, `${path}/router_config.json`)) ??
      (await json<Branches>(files, `${path}/config.json`));
    const branches = router?.structure ?? {};
    folders.push(...(branches.anchor ?? branches.query ?? []).map((folder) => posix.join(path, folder)));
  }
  return folders;
}

/** Fetches a model's files and reads from them how it wants to be run. */
export async function readModelCard(
  { model, precision, prefixes }: ModelOptions,
  onDownload?: OnDownload,
): Promise<ModelCard> {
  const files = modelFiles(model, onDownload);
  const lacks = (what: string): never => {
    throw new MetierError("bad-config", `The model ${model} has no ${what}.`, "Check its name, or choose another.");
  };
  const needed = async (file: string) => (await files(file)) ?? lacks(file);
  const architecture = (await json<Architecture>(files, "config.json")) ?? lacks("config.json");
  const reserved = RESERVED_POSITIONS[architecture.model_type];
  const buildable = reserved !== undefined && architecture.hidden_act === "gelu" && (await files("model.safetensors"));
  const path =
    buildable ||
    (await files("onnx/model.onnx")) ||
    (await files("model.onnx")) ||
    lacks("ONNX file, and no safetensors of a BERT, RoBERTa or MPNet");

  const modules = (await json<{ path: string; type: string }[]>(files, "modules.json")) ?? [];
  const poolingFolder = modules.find(({ type }) => type.endsWith("Pooling"))?.path;
  const modes = (poolingFolder && (await json<Record<string, unknown>>(files, `${poolingFolder}/config.json`))) || {};
  const pooling =
    (Object.keys(POOLINGS) as Pooling[]).find(
      (mode) => modes[`pooling_mode_${POOLINGS[mode]}`] || modes.pooling_mode === mode,
    ) ?? "mean";
  const dense: ModelCard["dense"] = [];
  for (const folder of await denseFolders(files, modules)) {
    const config = await json<{ activation_function?: string }>(files, `${folder}/config.json`);
    dense.push({
      path: await needed(`${folder}/model.safetensors`),
      tanh: /Tanh$/.test(config?.activation_function ?? ""),
    });
  }

  const { prompts = {} } =
    (await json<{ prompts?: Record<string, string> }>(files, "config_sentence_transformers.json")) ?? {};
  // The E5 models state their prefixes only in prose.
  const e5 = /\be5-(?:small|base|large)/i.test(model);
  const length = await json<{ max_seq_length?: number }>(files, "sentence_bert_config.json");
  const card = {
    name: model,
    architecture,
    weights: { format: buildable ? "safetensors" : "onnx", path } as const,
    precision: precision ?? (roundsWell(architecture) ? "int8" : "float"),
    tokenizer: {
      path: await needed("tokenizer.json"),
      config: (await json<object>(files, "tokenizer_config.json")) ?? {},
    },
    maxTokens: length?.max_seq_length ?? Math.min(USUAL_TOKENS, architecture.max_position_embeddings - (reserved ?? 2)),
    pooling,
    dense,
    prefixes: {
      query: prefixes?.query ?? (prompts.query || (e5 ? "query: " : "")),
      document: prefixes?.document ?? (prompts.document || prompts.passage || (e5 ? "passage: " : "")),
    },
  };
  const { size, mtimeMs } = statSync(path);
  return {
    ...card,
    fingerprint: createHash("sha256")
      .update(JSON.stringify([card, size, mtimeMs]))
      .digest("hex")
      .slice(0, 12),
  };
}
