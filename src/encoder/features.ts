/** A feature is a hash of this many bits. */
export const FEATURE_BITS = 30;

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const EDGE = 0x20;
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

export function wordFeature(term: string): number {
  let hash = extend(FNV_BASIS, 0);
  for (let index = 0; index < term.length; index++) hash = extend(hash, term.charCodeAt(index));
  return finish(hash);
}

/** The 3- to 5-character pieces of a word with its two edges marked. They carry compounds, inflections and typos. */
export function pieceFeatures(term: string): number[] {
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
