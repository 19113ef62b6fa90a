/** A feature is a hash of this many bits. */
export const FEATURE_BITS = 30;

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const EDGE = 0x20;
const SHORTEST_ROOT = 4;
const SHORTEST_PIECE = 3;
const LONGEST_PIECE = 5;
/** Longer runs of letters are keys or encoded data, not words. Their start stands for them. */
const LONGEST_WORD = 64;

const extend = (hash: number, code: number): number => Math.imul(hash ^ code, FNV_PRIME);

/** MurmurHash3's finaliser, since the low bits of FNV-1a are too regular to pick a row by. 30 bits stay unboxed in V8. */
function finish(hash: number): number {
  const first = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> (32 - FEATURE_BITS);
}

/** Plurals in -s and -es, of English and Spanish, count as their singular. The result is a key and need not be a word. */
export function singular(term: string): string {
  let { length } = term;
  if (length > SHORTEST_ROOT && term[length - 1] === "s" && term[length - 2] !== "s") length--;
  if (length > SHORTEST_ROOT && term[length - 1] === "e") length--;
  return term.slice(0, length);
}

export function wordFeature(word: string): number {
  const term = singular(word);
  let hash = extend(FNV_BASIS, 0);
  for (let index = 0; index < term.length; index++) hash = extend(hash, term.charCodeAt(index));
  return finish(hash);
}

/** The 3- to 5-character pieces of a word with its two edges marked. They carry compounds, inflections and typos. */
export function pieceFeatures(word: string): number[] {
  const term = singular(word);
  const length = Math.min(term.length, LONGEST_WORD);
  const pieces: number[] = [];
  for (let start = -1; start + SHORTEST_PIECE <= length + 1; start++) {
    let hash = FNV_BASIS;
    for (let at = start; at <= length && at < start + LONGEST_PIECE; at++) {
      hash = extend(hash, at < 0 || at === length ? EDGE : term.charCodeAt(at));
      if (at - start + 1 >= SHORTEST_PIECE) pieces.push(finish(hash));
    }
  }
  return pieces;
}

/** Two neighbouring words, by their `wordFeature`, in either order: "data analyst" and "analyst, data" share it. */
export const pairFeature = (a: number, b: number): number => finish(extend(finish(Math.min(a, b)), Math.max(a, b)));

/** A word that is among the last four to count does not count again, as in "Lehrer/Lehrerin" or a stuffed keyword. */
export class RecentWords {
  private first = -1;
  private second = -1;
  private third = -1;
  private fourth = -1;

  clear(): void {
    this.first = this.second = this.third = this.fourth = -1;
  }

  /** Whether the word with this feature counts. */
  admit(feature: number): boolean {
    if (feature === this.first || feature === this.second || feature === this.third || feature === this.fourth)
      return false;
    this.fourth = this.third;
    this.third = this.second;
    this.second = this.first;
    this.first = feature;
    return true;
  }
}
