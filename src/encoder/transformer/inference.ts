import { mean } from "../../numbers.ts";
import { Matrix } from "../matrix.ts";
import { addTo, normalize } from "../vectors.ts";
import type { ModelCard, Pooling, Side } from "./card.ts";
import { linear, loadNetwork } from "./network.ts";
import { Tensors } from "./safetensors.ts";
import { createTokenizer, type Sequence } from "./tokenizer.ts";

/** A batch of this many tokens keeps its activations in the processor's cache. */
const BATCH_TOKENS = 512;

const POOL: Record<Pooling, (tokens: Float32Array[]) => Float32Array> = {
  cls: (tokens) => tokens[0]!.slice(),
  lasttoken: (tokens) => tokens.at(-1)!.slice(),
  mean: (tokens) =>
    tokens.reduce((sum, token) => addTo(sum, token, 1 / tokens.length), new Float32Array(tokens[0]!.length)),
  max: (tokens) => tokens.reduce((most, token) => most.map((value, at) => Math.max(value, token[at]!))),
};

/** What a transformer can do. Every call keeps the thread busy, so it belongs in a worker. */
export async function loadInference(card: ModelCard) {
  const tokenizer = createTokenizer(card);
  const network = await loadNetwork(card);
  const dense = card.dense.map(({ path, tanh }) => linear(new Tensors(path), "linear", tanh));

  /** Runs every chunk of every text, in batches of one length, and gives what `read` makes of each output. */
  async function run<T>(texts: Sequence[][], read: (output: Float32Array, tokens: number) => T): Promise<T[][]> {
    const waiting = texts.flat().sort((a, b) => b.ids.length - a.ids.length);
    const results = new Map<Sequence, T>();
    while (waiting.length > 0) {
      const { length } = waiting.at(-1)!.ids;
      const batch = [waiting.pop()!];
      while (waiting.at(-1)?.ids.length === length && batch.length * length < BATCH_TOKENS) batch.push(waiting.pop()!);
      const { data } = await network.run(batch);
      const size = data.length / batch.length;
      for (const [at, sequence] of batch.entries())
        results.set(sequence, read(data.subarray(at * size, (at + 1) * size), length));
    }
    return texts.map((chunks) => chunks.map((chunk) => results.get(chunk)!));
  }
  const tokensOf = (output: Float32Array, count: number) =>
    Array.from({ length: count }, (_, at) =>
      output.subarray((at * output.length) / count, ((at + 1) * output.length) / count),
    );
  const chunksOf = (side: Side) => (text: string) => tokenizer.chunks(text, card.prefixes[side]);
  async function tokenVectors(text: string, side: Side): Promise<Float32Array[]> {
    const [chunks] = await run([chunksOf(side)(text)], (output, count) => tokensOf(output, count).map(normalize));
    return chunks!.flat();
  }

  return {
    /** A unit vector for each text. That of a long text is the mean of its chunks'. */
    async embed(texts: string[], side: Side): Promise<Float32Array[]> {
      const pooled = await run(texts.map(chunksOf(side)), (output, count) =>
        normalize(dense.reduce((vector, layer) => layer(vector), POOL[card.pooling](tokensOf(output, count)))),
      );
      return pooled.map((chunks) => normalize(chunks.reduce((sum, chunk) => addTo(sum, chunk))));
    },
    /** A cross-encoder's logit for each document: that of its best chunk. */
    async crossEncode(query: string, documents: string[]): Promise<number[]> {
      const logits = await run(
        documents.map((document) => tokenizer.pairs(query, document)),
        network.relevance,
      );
      return logits.map((chunks) => Math.max(...chunks));
    },
    /** Late interaction (Khattab and Zaharia, 2020): the mean, over the query's tokens, of each one's best cosine. */
    async interact(query: string, documents: string[]): Promise<number[]> {
      const asked = await tokenVectors(query, "query");
      const matrix = Matrix.of(asked, asked[0]!.length);
      const scores: number[] = [];
      for (const document of documents) {
        const best = asked.map(() => -1);
        for (const token of await tokenVectors(document, "document")) {
          const cosines = matrix.dots(token);
          for (let at = 0; at < best.length; at++) best[at] = Math.max(best[at]!, cosines[at]!);
        }
        scores.push(mean(best));
      }
      return scores;
    },
  };
}

export type Inference = Awaited<ReturnType<typeof loadInference>>;
