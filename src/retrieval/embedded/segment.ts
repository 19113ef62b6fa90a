import { Matrix } from "../../encoder/matrix.ts";
import { remembered } from "../../text/remembered.ts";
import { type Arrays, unpack } from "../packing.ts";
import { COLUMNS, DICTIONARY, PAGE_POSTINGS, PART, type SegmentEntry, VECTORS } from "./format.ts";
import type { Parts } from "./parts.ts";

const NONE = new Uint32Array();
const CACHED_LISTS = 20_000;

/** Reads a segment piece by piece, as queries need it. Use it within a transaction of its `Parts`. */
export class Segment {
  entry: SegmentEntry;
  private readonly parts: Parts;
  private readonly pages = new Map<number, Buffer>();
  #columns?: Arrays<typeof COLUMNS>;
  #dictionary?: Omit<Arrays<typeof DICTIONARY>, "text"> & { text: string };
  #vectors?: Matrix;

  constructor(parts: Parts, entry: SegmentEntry) {
    this.parts = parts;
    this.entry = entry;
  }

  get columns(): Arrays<typeof COLUMNS> {
    this.#columns ??= unpack(COLUMNS, this.parts.get(this.entry.id + PART.columns));
    return this.#columns;
  }

  get dictionary() {
    if (!this.#dictionary) {
      const { text, ...starts } = unpack(DICTIONARY, this.parts.get(this.entry.id + PART.dictionary));
      this.#dictionary = { text: Buffer.from(text.buffer, text.byteOffset, text.length).toString(), ...starts };
    }
    return this.#dictionary;
  }

  get vectors(): Matrix {
    if (!this.#vectors) {
      const { values, scales } = this.storedVectors();
      this.#vectors = Matrix.restore(values, scales, this.entry.dimensions);
    }
    return this.#vectors;
  }

  storedVectors(): Arrays<typeof VECTORS> {
    return unpack(VECTORS, this.parts.get(this.entry.id + PART.vectors));
  }

  get termCount(): number {
    return this.dictionary.textStarts.length - 1;
  }

  term(at: number): string {
    const { text, textStarts } = this.dictionary;
    return text.slice(textStarts[at], textStarts[at + 1]);
  }

  /** The place of the first term that does not sort before this one. */
  seek(term: string): number {
    let low = 0;
    for (let high = this.termCount; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.term(middle) < term) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The places of the terms that begin with a prefix, the end excluded. */
  beginning(prefix: string): [from: number, to: number] {
    return [this.seek(prefix), this.seek(`${prefix}\uffff`)];
  }

  /** The postings of a run of terms, one list after the other, in an array of their own. */
  read(fromTerm: number, toTerm: number, keep = false): Uint32Array {
    const { listStarts } = this.dictionary;
    const [from, to] = [listStarts[fromTerm]!, listStarts[toTerm]!];
    const postings = new Uint32Array(to - from);
    for (let at = from; at < to; ) {
      const id = this.entry.id + PART.pages + Math.floor(at / PAGE_POSTINGS);
      const page = this.pages.get(id) ?? this.parts.get(id);
      // Short lists share their page with many others, such as the rest of a skill's neighbours.
      if (keep && postings.length < PAGE_POSTINGS / 4) this.pages.set(id, page);
      const { buffer, byteOffset } = page;
      const skipped = at % PAGE_POSTINGS;
      const count = Math.min(to - at, PAGE_POSTINGS - skipped);
      postings.set(new Uint32Array(buffer, byteOffset + 4 * skipped, count), at - from);
      at += count;
    }
    return postings;
  }

  /** In ascending order. */
  postings(term: string, keep = false): Uint32Array {
    const at = this.seek(term);
    return at < this.termCount && this.term(at) === term ? this.read(at, at + 1, keep) : NONE;
  }

  /** The same, kept for next time. Stems and labels recur in every query; positions are too many to keep. */
  readonly cached = remembered((term) => this.postings(term, true), CACHED_LISTS);

  /** 1 for each document that is not deleted. */
  live(): Uint8Array {
    const live = new Uint8Array(this.entry.size).fill(1);
    for (const document of this.entry.deleted) live[document] = 0;
    return live;
  }
}
