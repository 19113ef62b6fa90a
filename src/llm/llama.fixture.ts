// A real llama.cpp server with a small instruct model, for tests and benchmarks. `llama-server` must be on the PATH.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { modelFiles } from "../encoder/transformer/hub.ts";
import { Tensors } from "../encoder/transformer/safetensors.ts";
import { packageFile } from "../paths.ts";

export const SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";

const ALIGNMENT = 32;
const NAMES = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.o_proj": "attn_output",
};

const bytesOf = (array: ArrayBufferView) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const u32 = (...values: number[]) => bytesOf(Uint32Array.from(values));
const u64 = (...values: number[]) => bytesOf(BigUint64Array.from(values, BigInt));
const string = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

/** A GGUF value with its type: 4 is uint32, 5 int32, 6 float32, 8 a string and 9 an array. */
function typed(key: string, value: any): Buffer {
  if (typeof value === "string") return Buffer.concat([u32(8), string(value)]);
  if (typeof value === "number")
    return /epsilon|freq_base/.test(key) ? Buffer.concat([u32(6), bytesOf(Float32Array.of(value))]) : u32(4, value);
  const texts = typeof value[0] === "string";
  return Buffer.concat([
    u32(9, texts ? 8 : 5),
    u64(value.length),
    ...value.map((item: any) => (texts ? string(item) : u32(item))),
  ]);
}

/** llama.cpp rotates neighbouring rows of a head, where Hugging Face rotates its two halves. */
function interleaved(values: Float32Array, width: number, head: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / width; row++) {
    const from = row - (row % head) + ((row % head) >> 1) + (row % 2) * (head / 2);
    result.set(values.subarray(from * width, (from + 1) * width), row * width);
  }
  return result;
}

/** Writes the model as a GGUF file in 32-bit floats, since its makers publish none. */
async function convert(path: string): Promise<void> {
  const files = modelFiles(SMALL_MODEL);
  const json = async (file: string) => JSON.parse(readFileSync((await files(file))!, "utf8"));
  const [config, { model, added_tokens: added }] = [await json("config.json"), await json("tokenizer.json")];
  const special = new Set(added.map(({ id }: any) => id));
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const metadata = Object.entries({
    "general.architecture": "llama",
    "llama.block_count": config.num_hidden_layers,
    "llama.context_length": config.max_position_embeddings,
    "llama.embedding_length": config.hidden_size,
    "llama.feed_forward_length": config.intermediate_size,
    "llama.attention.head_count": config.num_attention_heads,
    "llama.attention.head_count_kv": config.num_key_value_heads,
    "llama.attention.layer_norm_rms_epsilon": config.rms_norm_eps,
    "llama.rope.freq_base": config.rope_theta,
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "smollm",
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": tokens.map((_, id) => (special.has(id) ? 3 : 1)),
    "tokenizer.ggml.merges": model.merges.map((merge: any) => [merge].flat().join(" ")),
    "tokenizer.ggml.bos_token_id": config.bos_token_id,
    "tokenizer.ggml.eos_token_id": config.eos_token_id,
    "tokenizer.chat_template": (await json("tokenizer_config.json")).chat_template,
  });
  const tensors = new Tensors((await files("model.safetensors"))!);
  const data: Buffer[] = [];
  let offset = 0;
  const index = tensors.names.flatMap((name) => {
    const shape = tensors.shape(name);
    const values = tensors.values(name);
    const head = config.hidden_size / config.num_attention_heads;
    const bytes = padded(bytesOf(/[qk]_proj/.test(name) ? interleaved(values, shape[1]!, head) : values));
    const renamed = Object.entries(NAMES)
      .reduce((text, [from, to]) => text.replace(from, to), name)
      .replace(/self_attn\.(\w)_proj/, "attn_$1")
      .replace(/mlp\.(\w+)_proj/, "ffn_$1");
    const entry = [string(renamed), u32(shape.length), u64(...shape.toReversed()), u32(0), u64(offset)];
    data.push(bytes);
    offset += bytes.length;
    return entry;
  });
  const header = [
    Buffer.from("GGUF"),
    u32(3),
    u64(data.length, metadata.length),
    ...metadata.flatMap(([key, value]) => [string(key), typed(key, value)]),
    ...index,
  ];
  writeFileSync(path, Buffer.concat([padded(Buffer.concat(header)), ...data]));
}

export async function startLlama(): Promise<{ endpoint: string; model: string; stop(): void }> {
  const path = packageFile(".cache/small-instruct.gguf");
  if (!existsSync(path)) {
    mkdirSync(packageFile(".cache"), { recursive: true });
    await convert(`${path}.floats`);
    const [code] = await once(
      spawn("llama-quantize", [`${path}.floats`, `${path}.new`, "q8_0"], { stdio: "ignore" }),
      "exit",
    );
    if (code !== 0) throw new Error("llama-quantize failed.");
    rmSync(`${path}.floats`);
    renameSync(`${path}.new`, path);
  }
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  probe.close();
  const server = spawn("llama-server", ["-m", path, "--port", String(port), "-c", "8192", "-np", "1", "--poll", "0"], {
    stdio: "ignore",
  });
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error("llama-server did not start.");
    await sleep(200);
  }
  return { endpoint: `${origin}/v1`, model: SMALL_MODEL, stop: () => void server.kill() };
}
