import { quantize } from "../vectors.ts";
import type { ModelCard } from "./card.ts";
import { OnnxGraph } from "./onnx.ts";
import type { Tensors } from "./safetensors.ts";

const BERT = {
  query: "self.query",
  key: "self.key",
  value: "self.value",
  out: "output.dense",
  norm: "output.LayerNorm",
};
const MPNET = { query: "attn.q", key: "attn.k", value: "attn.v", out: "attn.o", norm: "LayerNorm" };

export const INPUT = "embeddings";
export const POSITION_BIAS = "position_bias";

/** Weights keep 7 bits, since a processor without VNNI adds pairs of products in 16 bits, and would overflow. */
const WEIGHT_LIMIT = 63;
/** Models of so few layers lose the most by rounding, and that in their attention, which therefore stays in floats. */
const SHALLOW = 6;

/** Multiplies one input by the weights of any number of layers. */
type Multiply = (input: string, layers: string[]) => string[];

const transposed = (graph: OnnxGraph, values: Float32Array | Int8Array, shape: number[]) =>
  graph.node("Transpose", [graph.constant(values, shape)]);

const inFloats =
  (graph: OnnxGraph, tensors: Tensors): Multiply =>
  (input, layers) =>
    layers.map((layer) =>
      graph.node("MatMul", [
        input,
        transposed(graph, tensors.values(`${layer}.weight`), tensors.shape(`${layer}.weight`)),
      ]),
    );

/** In int8. Each token is rounded on a scale of its own, so a vector does not depend on its batch. */
function inBytes(graph: OnnxGraph, tensors: Tensors): Multiply {
  const [step, middle] = [graph.constant(Float32Array.of(1 / 127), []), graph.constant(Uint8Array.of(128), [])];
  return (input, layers) => {
    const range = graph.node("ReduceMax", [graph.node("Abs", [input])], { lists: { axes: [2] } });
    const codes = graph.node("QuantizeLinear", [graph.node("Div", [input, range]), step, middle]);
    return layers.map((layer) => {
      const shape = tensors.shape(`${layer}.weight`);
      const [outputs, inputs] = shape as [number, number];
      const weights = tensors.values(`${layer}.weight`);
      const matrix = new Int8Array(weights.length);
      const scales = Float32Array.from({ length: outputs }, (_, row) =>
        quantize(weights.subarray(row * inputs, (row + 1) * inputs), matrix.subarray(row * inputs), WEIGHT_LIMIT),
      );
      const operands = [codes, transposed(graph, matrix, shape), step, graph.constant(scales), middle];
      return graph.node("Mul", [graph.node("fused.MatMulIntegerToFloat", operands), range]);
    });
  };
}

/** The layers of a BERT-like encoder as an ONNX model of fused operators. Its input is the summed embeddings. */
export function buildGraph(tensors: Tensors, { architecture, precision }: ModelCard): Uint8Array {
  const graph = new OnnxGraph();
  const multiply = precision === "int8" ? inBytes(graph, tensors) : inFloats(graph, tensors);
  const project = architecture.num_hidden_layers <= SHALLOW ? inFloats(graph, tensors) : multiply;
  const biasOf = (layer: string) => tensors.values(`${layer}.bias`);

  function norm(operator: string, inputs: string[], name: string, ...more: string[]): string {
    const [scale, shift] = [tensors.values(`${name}.weight`), biasOf(name)];
    const operands = [...inputs, graph.constant(scale), graph.constant(shift), ...more];
    return graph.node(operator, operands, { floats: { epsilon: architecture.layer_norm_eps } });
  }
  const addAndNorm = (input: string, skip: string, layer: string, name: string) =>
    norm("fused.SkipLayerNormalization", [...multiply(input, [layer]), skip], name, graph.constant(biasOf(layer)));

  const names = architecture.model_type === "mpnet" ? MPNET : BERT;
  const positionBias = names === MPNET ? ["", graph.port("input", POSITION_BIAS)] : [];
  let hidden = norm("LayerNormalization", [graph.port("input", INPUT)], "embeddings.LayerNorm");
  for (let depth = 0; depth < architecture.num_hidden_layers; depth++) {
    const layer = (name: string) => `encoder.layer.${depth}.${name}`;
    const projections = [names.query, names.key, names.value].map((name) => layer(`attention.${name}`));
    const biases = graph.constant(Float32Array.from(projections.flatMap((name) => [...biasOf(name)])));
    const attended = graph.node(
      "fused.MultiHeadAttention",
      [...project(hidden, projections), biases, ...positionBias],
      {
        ints: { num_heads: architecture.num_attention_heads },
      },
    );
    hidden = addAndNorm(attended, hidden, layer(`attention.${names.out}`), layer(`attention.${names.norm}`));
    const widening = layer("intermediate.dense");
    const widened = graph.node("fused.BiasGelu", [...multiply(hidden, [widening]), graph.constant(biasOf(widening))]);
    hidden = addAndNorm(widened, hidden, layer("output.dense"), layer("output.LayerNorm"));
  }
  graph.port("output", hidden);
  return graph.bytes();
}

/** MPNet's bias for each head and pair of positions: exact for near tokens, and in widening buckets for far ones. */
export function positionBiasOf(table: Float32Array, heads: number, length: number): Float32Array {
  const bucketOf = (distance: number) => {
    const far = Math.abs(distance);
    return (distance > 0 ? 16 : 0) + (far < 8 ? far : Math.min(15, 8 + Math.floor(2 * Math.log2(far / 8))));
  };
  const bias = new Float32Array(heads * length * length);
  for (let head = 0; head < heads; head++) {
    const byDistance = Float32Array.from(
      { length: 2 * length },
      (_, at) => table[bucketOf(at - length) * heads + head]!,
    );
    for (let from = 0; from < length; from++)
      bias.set(byDistance.subarray(length - from, 2 * length - from), (head * length + from) * length);
  }
  return bias;
}
