import { pieceFeatures } from "../../encoder/features.ts";
import { entryIn } from "../sources/catalog.ts";

const piecesOf = (name: string) => [...new Set(name.split(" ").flatMap((term) => pieceFeatures(term)))];

/** TF-IDF over the 3- to 5-character pieces of names. It knows the rare words that an encoder has never seen. */
export class SpellingIndex {
  readonly #rows = new Map<number, number[]>();
  readonly #lengths: number[];
  readonly #size: number;

  constructor(names: readonly string[]) {
    this.#size = names.length;
    const pieces = names.map(piecesOf);
    for (const [row, own] of pieces.entries()) for (const piece of own) entryIn(this.#rows, piece, () => []).push(row);
    this.#lengths = pieces.map((own) => this.#length(own));
  }

  #rarity(piece: number): number {
    return Math.log((this.#size + 1) / ((this.#rows.get(piece)?.length ?? 0) + 1));
  }

  #length(pieces: readonly number[]): number {
    return Math.sqrt(pieces.reduce((total, piece) => total + this.#rarity(piece) ** 2, 0)) || 1;
  }

  cosines(name: string): Float32Array {
    const cosines = new Float32Array(this.#size);
    const pieces = piecesOf(name);
    const length = this.#length(pieces);
    for (const piece of pieces) {
      const weight = this.#rarity(piece) ** 2 / length;
      for (const row of this.#rows.get(piece) ?? []) cosines[row]! += weight / this.#lengths[row]!;
    }
    return cosines;
  }
}
