import { randomInt } from "node:crypto";
import { quantize } from "../../encoder/vectors.ts";
import { LANES, roundUp } from "../../encoder/workspace.ts";
import { pack } from "../packing.ts";
import { BM25, type IndexedDocument, type Kind } from "../search-index.ts";
import {
  COLUMNS,
  DICTIONARY,
  FIELD,
  FREQUENCY_UNIT,
  NUMBERS,
  PAGE_POSTINGS,
  PART,
  PARTS_PER_SEGMENT,
  PAYLOAD,
  PAYLOAD_BITS,
  type SegmentEntry,
  VECTORS,
} from "./format.ts";
import type { Parts } from "./parts.ts";
import type { Segment } from "./segment.ts";

/** A document apart from its postings. */
interface Stored {
  key: number;
  numbers: ArrayLike<number>;
  periods: ArrayLike<number>;
  scale: number;
  values: Int8Array;
}

/** A segment that is yet to be written. Each term's list is its runs, one after the other. */
export interface Draft {
  kind: Kind;
  dimensions: number;
  documents: Stored[];
  lists: Map<string, ArrayLike<number>[]>;
}

function append<T>(lists: Map<string, T[]>, term: string, item: T): void {
  const list = lists.get(term);
  if (list) list.push(item);
  else lists.set(term, [item]);
}

/** From documents of one kind, `SEGMENT_DOCUMENTS` at most. */
export function invert(documents: readonly IndexedDocument[]): Draft {
  const fields = {
    word: new Map<string, number[]>(),
    stem: new Map<string, number[]>(),
    label: new Map<string, number[]>(),
  };
  const { kind, vector } = documents[0]!;
  const stored = documents.map((document, number): Stored => {
    const base = number * 2 ** PAYLOAD_BITS;
    let position = 0;
    for (const line of document.lines) {
      for (const term of line) append(fields.word, term, base + Math.min(position++, PAYLOAD));
      position++;
    }
    const counts = new Map<string, number>();
    for (const stem of document.stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    const damping = BM25.k1 * (1 - BM25.b + (BM25.b * document.stems.length) / BM25.typicalLength);
    for (const [stem, count] of counts) {
      append(fields.stem, stem, base + Math.ceil((FREQUENCY_UNIT * count * (BM25.k1 + 1)) / (count + damping)));
    }
    for (const label of new Set(document.labels)) append(fields.label, label, base);
    const values = new Int8Array(roundUp(vector.length, LANES));
    const numbers = NUMBERS.map(
      (name) => (name === "lat" || name === "lon" ? document.place?.[name] : document.numbers[name]) ?? Number.NaN,
    );
    return {
      key: document.key,
      numbers,
      periods: document.periods.flat(),
      scale: quantize(document.vector, values),
      values,
    };
  });
  const lists: Draft["lists"] = new Map();
  for (const field of ["word", "stem", "label"] as const) {
    for (const [term, list] of fields[field]) lists.set(FIELD[field] + term, [list]);
  }
  return { kind, dimensions: vector.length, documents: stored, lists };
}

/** From the live documents of segments. A term that only deleted ones had is gone. */
export function merge(segments: readonly Segment[]): Draft {
  const documents: Stored[] = [];
  const lists: Draft["lists"] = new Map();
  for (const segment of segments) {
    const { keys, numbers, periods, periodStarts } = segment.columns;
    const { scales, values } = segment.storedVectors();
    const width = values.length / keys.length;
    const renumbered = Int32Array.from(segment.live(), (live, at) => {
      if (!live) return -1;
      const stored = {
        key: keys[at]!,
        numbers: numbers.subarray(at * NUMBERS.length, (at + 1) * NUMBERS.length),
        periods: periods.subarray(periodStarts[at], periodStarts[at + 1]),
        scale: scales[at]!,
        values: values.subarray(at * width, (at + 1) * width),
      };
      return documents.push(stored) - 1;
    });
    const { listStarts } = segment.dictionary;
    const postings = segment.read(0, segment.termCount);
    for (let term = 0; term < listStarts.length - 1; term++) {
      const from = listStarts[term]!;
      let to = from;
      for (let at = from; at < listStarts[term + 1]!; at++) {
        const number = renumbered[postings[at]! >>> PAYLOAD_BITS]!;
        if (number >= 0) postings[to++] = (number << PAYLOAD_BITS) | (postings[at]! & PAYLOAD);
      }
      if (to > from) append(lists, segment.term(term), postings.subarray(from, to));
    }
  }
  const { kind, dimensions } = segments[0]!.entry;
  return { kind, dimensions, documents, lists };
}

function startsOf(lengths: readonly number[]): Uint32Array<ArrayBuffer> {
  const starts = new Uint32Array(lengths.length + 1);
  for (let at = 0; at < lengths.length; at++) starts[at + 1] = starts[at]! + lengths[at]!;
  return starts;
}

function joined<T extends { set(run: ArrayLike<number>, at: number): void }>(
  Type: new (length: number) => T,
  runs: ArrayLike<number>[],
): T {
  const starts = startsOf(runs.map((run) => run.length));
  const all = new Type(starts.at(-1)!);
  for (let at = 0; at < runs.length; at++) all.set(runs[at]!, starts[at]!);
  return all;
}

export function writeSegment(parts: Parts, { kind, dimensions, documents, lists }: Draft): SegmentEntry {
  // Random, so that no process mistakes a new segment for one that it has cached.
  let id: number;
  do id = randomInt(1, 2 ** 28) * PARTS_PER_SEGMENT;
  while (parts.find(id));

  const keys = Uint32Array.from(documents, ({ key }) => key);
  const numbers = joined(
    Float64Array,
    documents.map(({ numbers }) => numbers),
  );
  const periods = joined(
    Uint16Array,
    documents.map(({ periods }) => periods),
  );
  const periodStarts = startsOf(documents.map(({ periods }) => periods.length));
  parts.put(id + PART.columns, pack(COLUMNS, { keys, numbers, periodStarts, periods }));

  const terms = [...lists.keys()].sort();
  const textStarts = startsOf(terms.map((term) => term.length));
  const listStarts = startsOf(terms.map((term) => lists.get(term)!.reduce((count, run) => count + run.length, 0)));
  parts.put(id + PART.dictionary, pack(DICTIONARY, { text: Buffer.from(terms.join("")), textStarts, listStarts }));

  const scales = Float32Array.from(documents, ({ scale }) => scale);
  parts.put(
    id + PART.vectors,
    pack(VECTORS, {
      scales,
      values: joined(
        Int8Array,
        documents.map(({ values }) => values),
      ),
    }),
  );

  const postings = joined(
    Uint32Array,
    terms.flatMap((term) => lists.get(term)!),
  );
  for (let page = 0; page * PAGE_POSTINGS < postings.length; page++) {
    parts.put(id + PART.pages + page, postings.subarray(page * PAGE_POSTINGS, (page + 1) * PAGE_POSTINGS));
  }
  const sorted = keys.toSorted();
  return { id, kind, size: keys.length, dimensions, keys: [sorted[0]!, sorted.at(-1)!], deleted: [] };
}
