import { seededRandom } from "../random.ts";
import { isStopWord, termsOf } from "../text/tokens.ts";
import type { Encoder } from "./encoder.ts";
import { pairFeature, pieceFeatures, RecentWords, wordFeature } from "./features.ts";
import { randomize } from "./vectors.ts";
import { SPELLED_WORDS, type Weights } from "./weights.ts";

/** The length of the random part of an unseen word, by which it still matches itself. */
const UNSEEN_WORD_LENGTH = 0.7;
/** Pieces give only part of a word's length, and a word that is rare enough to be unseen deserves all of it. */
const SPELLING_GAIN = 1.8;

interface Word {
  feature: number;
  /** Its row in the weights, or -1. */
  row: number;
  /** The address of its vector if it has no row. */
  spelledAt: number;
}

/** A text is the sum of its words and of the pairs that training kept. A word without a row is spelled from pieces. */
export class BagEncoder implements Encoder {
  readonly dimensions: number;
  readonly fingerprint: string;
  private readonly weights: Weights;
  /** Stop words map to null. */
  private readonly words = new Map<string, Word | null>();
  private spelledCount = 0;
  private readonly recent = new RecentWords();

  constructor(weights: Weights) {
    this.weights = weights;
    this.dimensions = weights.dimensions;
    this.fingerprint = weights.fingerprint;
  }

  embed(text: string): Float32Array {
    return this.embedTerms(termsOf(text));
  }

  embedTerms(terms: readonly string[], into: Float32Array = new Float32Array(this.dimensions)): Float32Array {
    const sum = this.sumOf(terms);
    this.weights.space.kernels.normalize(sum.byteOffset, this.dimensions);
    into.set(sum);
    return into;
  }

  /** The vector before it is scaled to length 1. The next call overwrites it. */
  sumOf(terms: readonly string[]): Float32Array {
    const { weights, dimensions, recent } = this;
    const { sum, kernels } = weights.space;
    const sumAt = sum.fill(0).byteOffset;
    let previous = -1;
    recent.clear();
    for (const term of terms) {
      const word = this.word(term);
      if (!word || !recent.admit(word.feature)) continue;
      if (word.row >= 0) weights.addRow(sumAt, word.row, 1);
      else kernels.addFloats(sumAt, word.spelledAt, 1, dimensions);
      const pair = previous < 0 ? -1 : weights.rowOf(pairFeature(previous, word.feature));
      if (pair >= 0) weights.addRow(sumAt, pair, 1);
      previous = word.feature;
    }
    return sum;
  }

  rarity(term: string): number {
    if (isStopWord(term)) return 0;
    const row = this.weights.rowOf(wordFeature(term));
    return row < 0 ? 1 : this.weights.space.rarities[row]! / 255;
  }

  private word(term: string): Word | null {
    let word = this.words.get(term);
    if (word === undefined) {
      word = isStopWord(term) ? null : this.newWord(term);
      this.words.set(term, word);
    }
    return word;
  }

  private newWord(term: string): Word {
    const feature = wordFeature(term);
    const row = this.weights.rowOf(feature);
    return { feature, row, spelledAt: row < 0 ? this.spell(term, feature) : 0 };
  }

  private spell(term: string, feature: number): number {
    if (this.spelledCount === SPELLED_WORDS) {
      this.words.clear();
      this.spelledCount = 0;
    }
    const { weights, dimensions } = this;
    const start = this.spelledCount++ * dimensions;
    const vector = weights.space.spelled.subarray(start, start + dimensions);
    randomize(vector, UNSEEN_WORD_LENGTH, seededRandom(feature));
    const pieces = pieceFeatures(term);
    for (const piece of pieces) {
      const row = weights.rowOf(piece);
      if (row >= 0) weights.addRow(vector.byteOffset, row, SPELLING_GAIN / Math.sqrt(pieces.length));
    }
    return vector.byteOffset;
  }
}
