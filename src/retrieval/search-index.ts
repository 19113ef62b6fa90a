import type { Point } from "../taxonomy/places-distance.ts";
import type { Month } from "../text/month.ts";

export type Kind = "person" | "job";

/** What an index knows of a person or job. Identity and the caller's id are not in it. */
export interface IndexedDocument {
  key: number;
  kind: Kind;
  /** The terms of each line of the text. A phrase never runs from one line into the next. */
  lines: string[][];
  /** The stem of every content term, as often as it occurs. */
  stems: string[];
  /** Exact values, each as `family:value`: `skill:sql`, `tag:referral`, `language:de`, `has:place`. */
  labels: string[];
  /** Of length 1, or zeros. */
  vector: Float32Array;
  /** Dated work, in order and without overlaps. Both end months count; an open period ends at `OPEN`. */
  periods: [from: Month, to: Month][];
  /** Pay is for a year, `years` the least that a job asks for, and `closes` a date as the number YYYYMMDD. */
  numbers: Partial<Record<NumberField, number>>;
  place?: Point;
  /** Kept as it is, for `sketches`. */
  sketch: Uint8Array;
}

export const NUMBER_FIELDS = ["payMin", "payMax", "years", "closes"] as const;
export type NumberField = (typeof NUMBER_FIELDS)[number];

export const OPEN: Month = 65_535;

/** A set of documents. An empty `and` is all of them, and an empty `or` none. Bounds count as inside. */
export type Expression =
  | { type: "and" | "or"; of: Expression[] }
  | { type: "not"; of: Expression }
  /** These terms in a row. With `prefix`, the last need only be begun. */
  | { type: "phrase"; terms: string[]; prefix?: boolean }
  | { type: "stems" | "labels"; anyOf: string[] }
  | { type: "keys"; anyOf: number[] }
  /** A document without the field is outside every range. */
  | { type: "range"; field: NumberField | "key"; min?: number; max?: number }
  /** The months of `periods` up to and including `asOf`. */
  | { type: "months"; asOf: Month; min?: number; max?: number }
  | { type: "near"; point: Point; km: number }
  /** The cosine with the query's own vector. */
  | { type: "similar"; min: number };

export const CHANNELS = ["lexical", "dense", "graph"] as const;
export type Channel = (typeof CHANNELS)[number];

/** What the three channels look for. No score depends on which other documents there are. */
export interface Probe {
  /** Lexical: the sum of `weight` times the BM25 term frequency of each stem. */
  stems: { stem: string; weight: number }[];
  /** Dense: the cosine. */
  vector: Float32Array;
  /** Graph: the sum, over the skills wanted, of the greatest `weight` among the labels that a document has. */
  concepts: { label: string; weight: number }[][];
}

export const BM25 = { k1: 1.2, b: 0.75, typicalLength: 250 };

export interface Query {
  kind: Kind;
  /** Applied before any cut. */
  match: Expression;
  probe?: Probe;
  /** How many of its best each channel returns. */
  depth?: number;
  /** How many keys of matches to list. */
  list?: number;
  /** Sets to count among all documents of the kind, whether they match or not. */
  counts?: Expression[];
  /** Families of labels to count among the matches. */
  facets?: string[];
}

/** Best first, the greater key first among equals, and only scores above 0. */
export interface Ranked {
  keys: ArrayLike<number> & Iterable<number>;
  scores: ArrayLike<number> & Iterable<number>;
}

export interface Found {
  total: number;
  channels: Record<Channel, Ranked>;
  /** The greatest first. */
  listed: number[];
  counts: number[];
  /** By family, then by value. */
  facets: Record<string, Map<string, number>>;
}

/** How far an index has followed a pool's change log, and with which models it was built. */
export interface Checkpoint {
  edition: string;
  position: number;
  stamp: string;
}

export interface Update {
  /** Replace whatever has their keys. */
  put: IndexedDocument[];
  drop: number[];
}

/** Thrown when an index finds itself damaged. Its owner resets it and replays the log. */
export class DamagedIndex extends Error {
  override readonly name = "DamagedIndex";
}

/** An index only proposes: all of it can be rebuilt from the record. Several processes may share one. */
export interface SearchIndex {
  /** Absent while it is empty. */
  checkpoint(): Promise<Checkpoint | undefined>;
  /**
   * Applies an update and moves to `to`, unless someone else has moved the index off `from`. The next search, in any
   * process, shows it.
   */
  apply(update: Update, from: Checkpoint | undefined, to: Checkpoint): Promise<void>;
  search(query: Query): Promise<Found>;
  /** In the order of the keys, each at the start of a buffer of its own. Undefined for a document that is gone. */
  sketches(keys: readonly number[]): Promise<(Uint8Array | undefined)[]>;
  /** Leaves nothing of any dropped or replaced document in the index's files. */
  purge(): Promise<void>;
  /** Reads everything, and throws `DamagedIndex` at the first fault. */
  verify(): Promise<void>;
  /** Empties it, damaged or not, leaving no trace of what it held. */
  reset(): Promise<void>;
  /** Of an index that many machines share: has a new one filled, and then put in its place, while searches go on. */
  rebuild?(fill: (next: SearchIndex) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export const and = (...of: Expression[]): Expression => ({ type: "and", of });
export const or = (...of: Expression[]): Expression => ({ type: "or", of });
export const not = (of: Expression): Expression => ({ type: "not", of });
export const labels = (...anyOf: string[]): Expression => ({ type: "labels", anyOf });
