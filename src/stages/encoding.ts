import { createHash } from "node:crypto";
import type { Encoder } from "../encoder/encoder.ts";
import type { Embedder } from "../encoder/transformer/transformer.ts";
import { addTo, normalize } from "../encoder/vectors.ts";
import { labelOf } from "../taxonomy/sources/catalog.ts";
import { readLexicon } from "../taxonomy/sources/lexicon.ts";
import { isStopWord, termsOf } from "../text/tokens.ts";

/** Every so-manyth occupation of the lexicon stands for work in general. */
const SAMPLED = 8;
let generalWork: string[] | undefined;

/**
 * Runs scoring with a transformer's vectors beside the built-in ones, so that every cosine is the mean of the two, the
 * transformer's counting for `weight`. Scoring cannot wait for a vector, so it runs until it has asked for no new one.
 * The transformer reads the terms that the scorer reads, which keeps identity and gender out of its vectors too.
 */
export async function withEmbedder<T>(
  embedder: Embedder,
  weight: number,
  builtIn: Encoder,
  score: (encoder: Encoder) => T,
): Promise<T> {
  // What all work has in common is taken out, so that unrelated texts have a cosine near 0 under any model.
  generalWork ??= readLexicon()
    .occupations.filter((_, at) => at % SAMPLED === 0)
    .map((occupation) => labelOf(occupation));
  const samples = await embedder.embed(generalWork, "query");
  const centre = samples.reduce(
    (total, vector) => addTo(total, vector, 1 / samples.length),
    new Float32Array(samples[0]!.length),
  );

  const known = new Map<string, Float32Array>();
  const wanted = new Set<string>();
  const dimensions = builtIn.dimensions + centre.length;
  const encoder: Encoder = {
    dimensions,
    fingerprint: createHash("sha256")
      .update(JSON.stringify([builtIn.fingerprint, embedder.fingerprint, weight]))
      .digest("hex")
      .slice(0, 12),
    rarity: (term) => builtIn.rarity(term),
    embed: (text) => encoder.embedTerms(termsOf(text)),
    embedTerms(terms, into = new Float32Array(dimensions)) {
      const text = terms.filter((term) => !isStopWord(term)).join(" ");
      const vector = known.get(text);
      if (text && !vector) wanted.add(text);
      addTo(into.fill(0).subarray(0, builtIn.dimensions), builtIn.embedTerms(terms), Math.sqrt(1 - weight));
      if (vector) addTo(into.subarray(builtIn.dimensions), vector, Math.sqrt(weight));
      return into;
    },
  };
  for (;;) {
    const result = score(encoder);
    if (wanted.size === 0) return result;
    const texts = [...wanted];
    wanted.clear();
    for (const [at, vector] of (await embedder.embed(texts, "query")).entries())
      known.set(texts[at]!, normalize(addTo(vector, centre, -1)));
  }
}
