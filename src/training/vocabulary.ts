import { pairFeature, pieceFeatures, RecentWords, wordFeature } from "../encoder/features.ts";
import { remembered } from "../text/remembered.ts";
import { contentTerms } from "../text/tokens.ts";
import type { Bag, Spelling } from "./network.ts";

/** A pair gets a row once this many texts hold it, and a piece once this many words do. */
const PAIR_TEXTS = 4;
const PIECE_WORDS = 3;

export interface Entry {
  kind: "word" | "pair" | "piece" | "concept";
  feature: number;
  term?: string;
  /** Of texts for a word or pair, and of words for a piece. */
  count: number;
}

const tally = (counts: Map<number, number>, key: number) => counts.set(key, (counts.get(key) ?? 0) + 1);

/** The rows that a set of texts needs, and each text as a bag of them. */
export class Vocabulary {
  readonly entries: Entry[] = [];
  readonly spellings: (Spelling | undefined)[] = [];
  private readonly rows = new Map<number, number>();
  private readonly bags = new Map<string, number[]>();

  /** With `trained`, which tells the features of an existing model, its pairs are kept and words are not spelled. */
  constructor(texts: Iterable<string>, trained?: (feature: number) => boolean) {
    const pairs = new Map<number, number>();
    const recent = new RecentWords();
    const featureOf = remembered(wordFeature);
    for (const text of texts) {
      if (this.bags.has(text)) continue;
      const words: number[] = [];
      recent.clear();
      for (const term of contentTerms(text)) {
        const feature = featureOf(term);
        if (recent.admit(feature)) words.push(this.rowFor("word", feature, term));
      }
      this.bags.set(text, words);
      for (const pair of this.pairsOf(words)) tally(pairs, pair);
    }
    if (!trained) this.spell();
    for (const bag of this.bags.values()) {
      for (const pair of this.pairsOf(bag))
        if (pairs.get(pair)! >= PAIR_TEXTS || trained?.(pair)) bag.push(this.rowFor("pair", pair));
    }
  }

  /** Of a text that the constructor was given. */
  bag(text: string): Bag {
    return this.bags.get(text)!;
  }

  /** A row that belongs to no text. */
  addConcept(): number {
    return this.add({ kind: "concept", feature: -1, count: 0 });
  }

  private add(entry: Entry): number {
    this.spellings.push(undefined);
    return this.entries.push(entry) - 1;
  }

  private rowFor(kind: Entry["kind"], feature: number, term?: string): number {
    let row = this.rows.get(feature);
    if (row === undefined) {
      row = this.add({ kind, feature, term, count: 0 });
      this.rows.set(feature, row);
    }
    this.entries[row]!.count++;
    return row;
  }

  private pairsOf(words: Bag): number[] {
    const features = words.map((row) => this.entries[row]!.feature);
    return features.slice(1).map((feature, at) => pairFeature(features[at]!, feature));
  }

  private spell(): void {
    const pieces = this.entries.map(({ term }) => pieceFeatures(term!));
    const counts = new Map<number, number>();
    for (const own of pieces) for (const piece of own) tally(counts, piece);
    for (const [row, own] of pieces.entries()) {
      const rows = own.filter((piece) => counts.get(piece)! >= PIECE_WORDS).map((piece) => this.rowFor("piece", piece));
      if (rows.length > 0) this.spellings[row] = { rows, weight: 1 / Math.sqrt(own.length) };
    }
  }
}
