import Papa from "papaparse";
import { MetierError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import { type Columns, type Header, HeaderSearch, PREAMBLE_ROWS, type TableOptions } from "./header.ts";

export type { Column, Columns, TableOptions } from "./header.ts";

export interface Row<K extends string> {
  /** The line of the file on which the row starts, or its row in the sheet, counted from 1. */
  line: number;
  /** The trimmed cell of each wanted column; empty where the table lacks the column. */
  values: Record<K, string>;
  /** Every cell as written, in the order of the header. */
  cells: string[];
}

export interface Table<K extends string> {
  source: string;
  header: string[];
  /** The wanted columns that are present, each with its index in `header` and `cells`. */
  positions: Partial<Record<K, number>>;
  rows: Row<K>[];
}

interface Grid {
  header: Header;
  rows: string[][];
  lines: number[];
}

export const MAX_TABLE_BYTES = 256 * 2 ** 20;
const SEPARATORS = [",", ";", "\t", "|"];
/** Stands in for a separator or a quote where the file uses none. */
const UNUSED = { separator: "\x1f", quote: "\0" };
/** What closes a table that was copied out of Markdown. */
const FENCE = "```";
const PREVIEW_CHARACTERS = 100_000;

/**
 * Reads CSV, TSV or xlsx, told apart by content. The header is the top row that names most of `columns`, in whichever
 * sheet or with whichever separator. Rows above it, empty rows and repeats of it are left out.
 */
export async function readTable<C extends Columns>(
  bytes: Uint8Array,
  columns: C,
  options: TableOptions,
): Promise<Table<keyof C & string>> {
  type Key = keyof C & string;
  const { source } = options;
  if (bytes.length > MAX_TABLE_BYTES) {
    throw new MetierError("too-large", `${source} is larger than ${MAX_TABLE_BYTES / 2 ** 20} MB.`);
  }
  const search = new HeaderSearch(columns, options);
  const grid = isZip(bytes) ? await readSheet(bytes, search, source) : readSeparated(bytes, search, source);
  const { cells: header, positions } = grid.header;
  const wanted = Object.keys(columns).map((key) => [key as Key, positions.get(key) ?? -1] as const);

  const rows: Row<Key>[] = [];
  for (let index = grid.header.row + 1; index < grid.rows.length; index++) {
    const cells = grid.rows[index]!;
    const line = grid.lines[index]!;
    const last = cells.findLastIndex((cell) => cell.trim() !== "");
    if (last < 0 || (last === 0 && cells[0]!.trim() === FENCE)) continue;
    if (header.every((name, at) => name === (cells[at]?.trim() ?? ""))) continue;
    if (last >= header.length) {
      const cause = `${source}, line ${line} has ${last + 1} cells under a header of ${header.length}.`;
      throw new MetierError("bad-table", cause, "Put quotes around a cell that holds the separator.");
    }
    const values = {} as Record<Key, string>;
    for (const [key, at] of wanted) values[key] = at < 0 ? "" : (cells[at]?.trim() ?? "");
    rows.push({ line, values, cells });
  }
  return { source, header, positions: Object.fromEntries(positions) as Table<Key>["positions"], rows };
}

const isZip = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "PK\x03\x04";

async function readSheet(bytes: Uint8Array, search: HeaderSearch, source: string): Promise<Grid> {
  const { readSheets } = await import("./sheets.ts");
  const { reading, header } = search.best(await readSheets(bytes, source));
  return { header, rows: reading.rows, lines: reading.rows.map((_, index) => index + 1) };
}

function readSeparated(bytes: Uint8Array, search: HeaderSearch, source: string): Grid {
  const text = decodeText(bytes).replace(/\r\n?/g, "\n");
  const top = text.slice(0, PREVIEW_CHARACTERS);
  if (top.includes("\0")) {
    throw new MetierError("unsupported-format", `${source} is not a table.`, "Save it as CSV or xlsx.");
  }
  const stated = /^"?sep=(.)/i.exec(top)?.[1];
  const { reading, header } = search.best(
    (stated ? [stated] : SEPARATORS).map((delimiter) => ({
      delimiter,
      rows: Papa.parse<string[]>(top, { delimiter, newline: "\n", preview: PREAMBLE_ROWS }).data,
    })),
  );
  const delimiter = header.cells.length > 1 ? reading.delimiter : UNUSED.separator;
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [fault] = quoted.errors;
  // Tab-separated files and plain lists often have no quoting at all, so a stray quote there is text.
  if (fault && delimiter !== "\t" && delimiter !== UNUSED.separator) {
    const line = lineBreaks(text.slice(0, fault.index)) + 1;
    throw new MetierError("bad-table", `${source}, line ${line} has a quote that is not closed.`);
  }
  const { data } = fault ? Papa.parse<string[]>(text, { delimiter, newline: "\n", quoteChar: UNUSED.quote }) : quoted;
  let next = 1;
  const lines = data.map((cells) => {
    const line = next++;
    for (const cell of cells) next += lineBreaks(cell);
    return line;
  });
  return { header, rows: data, lines };
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
