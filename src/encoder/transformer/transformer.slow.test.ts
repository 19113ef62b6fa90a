// Downloads real models, and needs onnxruntime-node.
import { describe, expect, it } from "vitest";
import reference from "../../../bench/teachers/transformer-reference.json";
import { packageFile } from "../../paths.ts";
import { dot, normalize } from "../vectors.ts";
import { openTransformer } from "./transformer.ts";

process.env.METIER_HOME = packageFile(".cache/home");
const ENGLISH = "sentence-transformers/all-MiniLM-L6-v2";

describe("against sentence-transformers", () => {
  it.each([
    ...Object.keys(reference.thousandths).map((model) => [model, undefined, model, 0.99]),
    [ENGLISH, "float", ENGLISH, 0.9999],
    ["Xenova/all-MiniLM-L6-v2", "float", ENGLISH, 0.9999],
  ])("%s (precision %s) gives the same vectors", async (model, precision, twin, least) => {
    const transformer = await openTransformer({ model, precision });
    const vectors = await transformer.embed(reference.texts, "query");
    await transformer.close();
    const theirs = reference.thousandths[twin].map((line) => normalize(Float32Array.from(line.split(" "))));
    expect(Math.min(...vectors.map((vector, at) => dot(vector, theirs[at])))).toBeGreaterThan(least);
  });

  it("a cross-encoder gives the same order", async () => {
    const { model, query, documents, logits } = reference.crossEncoder;
    const transformer = await openTransformer({ model });
    const order = (scores) => [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    expect(order(await transformer.crossEncode(query, documents))).toEqual(order(logits));
    await transformer.close();
  });
});

it("reads a long text to its end, whatever else is in the batch, and says what it cannot do", async () => {
  const transformer = await openTransformer({ model: ENGLISH });
  const filler = "Filed reports and answered the phone. ".repeat(90);
  const texts = [filler, `${filler}${"Welded steel pipe. ".repeat(40)}`];
  const [welder, ...vectors] = await transformer.embed(["pipe welder", ...texts, "bus driver"], "query");
  expect(dot(welder, vectors[1])).toBeGreaterThan(dot(welder, vectors[0]) + 0.1);
  expect(dot(welder, (await transformer.embed(["pipe welder"], "query"))[0])).toBeCloseTo(1, 6);
  const [without, within] = await transformer.interact("pipe welder", texts);
  expect(within).toBeGreaterThan(without + 0.1);
  await expect(transformer.crossEncode("a", ["b"])).rejects.toThrow(/no cross-encoder/);
  await transformer.close();
});
