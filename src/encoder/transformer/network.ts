import { availableParallelism } from "node:os";
import { MetierError } from "../../errors.ts";
import { addTo, dot } from "../vectors.ts";
import { type ModelCard, RESERVED_POSITIONS } from "./card.ts";
import { buildGraph, INPUT, POSITION_BIAS, positionBiasOf } from "./graph.ts";
import { loadRuntime, type Runtime, type Tensor } from "./runtime.ts";
import { Tensors } from "./safetensors.ts";
import type { Sequence } from "./tokenizer.ts";

/** A loaded model. Sequences of a batch have one length, so nothing is padded or masked. */
export interface Network {
  /** The last layer: a vector for each token, or for a cross-encoder in an ONNX file its logits. */
  run(batch: readonly Sequence[]): Promise<Tensor>;
  /** A cross-encoder's relevance, from the output for one sequence. */
  relevance(output: Float32Array): number;
}

const SESSION = { intraOpNumThreads: availableParallelism(), logSeverityLevel: 3 };
const REMEMBERED_ROWS = 50_000;

/** A linear layer of a safetensors file as a function. */
export function linear(tensors: Tensors, layer: string, tanh: boolean): (input: Float32Array) => Float32Array {
  const [outputs, inputs] = tensors.shape(`${layer}.weight`) as [number, number];
  const weights = tensors.values(`${layer}.weight`);
  const bias = tensors.find(`${layer}.bias`) ? tensors.values(`${layer}.bias`) : new Float32Array(outputs);
  return (input) =>
    bias.map((shift, row) => {
      const value = shift + dot(weights.subarray(row * inputs, (row + 1) * inputs), input);
      return tanh ? Math.tanh(value) : value;
    });
}

function noCrossEncoder({ name }: ModelCard): never {
  throw new MetierError(
    "bad-config",
    `${name} is no cross-encoder.`,
    "Name one, such as cross-encoder/ms-marco-MiniLM-L6-v2.",
  );
}

async function fromOnnx(card: ModelCard, { InferenceSession, Tensor }: Runtime): Promise<Network> {
  const session = await InferenceSession.create(card.weights.path, SESSION);
  return {
    async run(batch) {
      const tensor = (values: number[]) =>
        new Tensor("int64", BigInt64Array.from(values, BigInt), [batch.length, batch[0]!.ids.length]);
      const ids = batch.flatMap((sequence) => sequence.ids);
      const inputs: Record<string, number[]> = {
        input_ids: ids,
        attention_mask: ids.map(() => 1),
        token_type_ids: batch.flatMap(({ types }) => types),
      };
      const outputs = await session.run(
        Object.fromEntries(session.inputNames.map((name) => [name, tensor(inputs[name] ?? [])])),
      );
      return outputs[session.outputNames[0]!]!;
    },
    relevance: (output) => (session.outputNames[0] === "logits" ? output.at(-1)! : noCrossEncoder(card)),
  };
}

async function fromSafetensors(card: ModelCard, { InferenceSession, Tensor }: Runtime): Promise<Network> {
  const tensors = new Tensors(card.weights.path);
  const session = await InferenceSession.create(buildGraph(tensors, card), SESSION);
  const { hidden_size: width, num_attention_heads: heads, model_type: type } = card.architecture;
  const table = (name: string) => tensors.find(name) && tensors.values(name);
  const positions = tensors.values("embeddings.position_embeddings.weight").subarray(RESERVED_POSITIONS[type]! * width);
  const kinds = table("embeddings.token_type_embeddings.weight") || new Float32Array(width);
  const kindRows = [kinds.subarray(0, width), kinds.subarray(-width)];
  const distances = table("encoder.relative_attention_bias.weight");
  const words = tensors.find("embeddings.word_embeddings.weight")!;
  const rows = new Map<number, Float32Array>();
  const rowOf = (id: number) => rows.get(id) ?? rows.set(id, tensors.values(words, id)).get(id)!;
  const layers = tensors.find("classifier.out_proj.weight")
    ? ["classifier.dense", "classifier.out_proj"]
    : ["pooler.dense", "classifier"];
  const head = tensors.find(`${layers[1]}.weight`) && layers.map((layer, at) => linear(tensors, layer, at === 0));
  return {
    async run(batch) {
      if (rows.size > REMEMBERED_ROWS) rows.clear();
      const { length } = batch[0]!.ids;
      const summed = new Float32Array(batch.length * length * width);
      for (const [index, { ids, types }] of batch.entries()) {
        summed.set(positions.subarray(0, length * width), index * length * width);
        for (const [at, id] of ids.entries()) {
          const start = (index * length + at) * width;
          addTo(addTo(summed.subarray(start, start + width), rowOf(id)), kindRows[types[at]!]!);
        }
      }
      const inputs: Record<string, Tensor> = { [INPUT]: new Tensor("float32", summed, [batch.length, length, width]) };
      if (distances)
        inputs[POSITION_BIAS] = new Tensor("float32", positionBiasOf(distances, heads, length), [
          1,
          heads,
          length,
          length,
        ]);
      return (await session.run(inputs))[session.outputNames[0]!]!;
    },
    relevance: (output) =>
      head ? head.reduce((values, layer) => layer(values), output.subarray(0, width)).at(-1)! : noCrossEncoder(card),
  };
}

export const loadNetwork = (card: ModelCard): Promise<Network> =>
  (card.weights.format === "onnx" ? fromOnnx : fromSafetensors)(card, loadRuntime());
