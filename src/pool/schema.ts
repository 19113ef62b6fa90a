import type { Kind } from "../retrieval/search-index.ts";
import { SERVER_TABLES } from "./server-tables.ts";
import { STEERING_TABLES } from "./steering-tables.ts";

/** What a column holds, with `?` where it may be null. A `document` is the key of a person or job. */
type Column = `${keyof Values}${"" | "?"}`;

interface Values {
  integer: number;
  real: number;
  text: string;
  /** Text, which an export parses. */
  json: string;
  bytes: Uint8Array;
  /** The row is deleted with that document. */
  document: number;
}

export interface TableDefinition {
  columns: Record<string, Column>;
  primary: readonly string[];
  unique?: readonly (readonly string[])[];
  /** Every `document` column is indexed already. */
  indexes?: readonly (readonly string[])[];
  /** Left out of exports: it is secret, or follows from other tables. */
  unexported?: boolean;
  /** A restore leaves its rows as they are, so that it brings back no access that was taken away. */
  outlastsRestore?: boolean;
}

/**
 * Every table of a pool, each after those that it refers to. Types, migration, erasure, export and copy all follow from
 * this one list, so whatever is about a person needs a `document` column and nothing else. Times are ISO 8601 in UTC,
 * truths are 0 or 1, and a `key` comes from `Writer.nextKey`.
 */
export const TABLES = {
  settings: { columns: { name: "text", value: "json" }, primary: ["name"], unexported: true },
  /** The taxonomy that the pool scores with. */
  assets: { columns: { name: "text", bytes: "bytes" }, primary: ["name"], unexported: true },
  /** People and jobs. */
  documents: {
    columns: {
      key: "integer",
      kind: "text",
      id: "text",
      /** Random. An erasure finds the record in any backup by it, and a blind review shows it for the id. */
      uid: "text",
      source: "text",
      /** SHA-256 of the original. */
      hash: "text",
      /** The versions that read the original. */
      reader: "text",
      name: "text?",
      title: "text?",
      documentDate: "text?",
      tags: "json",
      fields: "json",
      wishes: "json",
      /** The key of the record that this one is a duplicate of, which itself is merged into none. */
      mergedInto: "integer?",
      hold: "text?",
      keepUntil: "text?",
      addedAt: "text",
      updatedAt: "text",
    },
    primary: ["key"],
    unique: [["kind", "id"]],
    indexes: [["hash"], ["uid"], ["source"], ["mergedInto"], ["reader"]],
  },
  originals: { columns: { document: "document", bytes: "bytes" }, primary: ["document"] },
  /** A `Resume` or `Job` as deflated JSON: with its corrections, and without them where it has any. */
  contents: {
    columns: { document: "document", corrected: "bytes", uncorrected: "bytes?" },
    primary: ["document"],
    unexported: true,
  },
  /** Names, e-mails, phones and text fingerprints, by which duplicates and named people are found. */
  marks: { columns: { mark: "text", person: "document" }, primary: ["mark", "person"], unexported: true },
  corrections: {
    columns: {
      key: "integer",
      document: "document",
      field: "text",
      /** What the corrected entry said, to find it again in a new version of the document. */
      anchor: "json",
      value: "json",
      actor: "text?",
      at: "text",
    },
    primary: ["key"],
  },
  /** Pairs that may be one person, the later record first. */
  proposals: {
    columns: { person: "document", other: "document", reasons: "json", dismissed: "integer", at: "text" },
    primary: ["person", "other"],
  },
  applications: { columns: { job: "document", person: "document", at: "text" }, primary: ["job", "person"] },
  /** The latest verdict and the latest stage that are not undone are the state of an application. */
  decisions: {
    columns: {
      key: "integer",
      job: "document",
      person: "document",
      verdict: "text?",
      stage: "text?",
      undone: "integer",
      actor: "text?",
      at: "text",
    },
    primary: ["key"],
  },
  notes: {
    columns: { key: "integer", person: "document", job: "document?", text: "text", actor: "text?", at: "text" },
    primary: ["key"],
  },
  /** Which documents changed, in commit order. `stamp` is random, so an index can tell this log from a copy's. */
  changes: {
    columns: { position: "integer", document: "integer", stamp: "text" },
    primary: ["position"],
    unexported: true,
  },
  /** Enough to erase a record from a backup again, and nothing that says who it was. */
  erasures: {
    columns: { uid: "text", hash: "text", at: "text", scrubbed: "integer" },
    primary: ["uid"],
    unexported: true,
  },
  ...STEERING_TABLES,
  ...SERVER_TABLES,
} as const satisfies Record<string, TableDefinition>;

export type TableName = keyof typeof TABLES;

type ValueOf<C> = C extends `${infer Type extends keyof Values}?` ? Values[Type] | null : Values[C & keyof Values];
type Columns<T extends TableName> = (typeof TABLES)[T]["columns"];

export type Row<T extends TableName> = {
  -readonly [C in keyof Columns<T>]: [T, C] extends ["documents", "kind"] ? Kind : ValueOf<Columns<T>[C]>;
};

/** The schema as Kysely takes it. `ledger` has one row, which every write locks first. */
export type Schema = { [T in TableName]: Row<T> } & { ledger: { version: number; key: number; position: number } };

export const tableDefinitions = (): [TableName, TableDefinition][] => Object.entries(TABLES) as never;

/** The columns of a table that refer to documents. */
export const linksOf = ({ columns }: TableDefinition): string[] =>
  Object.keys(columns).filter((column) => columns[column]!.startsWith("document"));
