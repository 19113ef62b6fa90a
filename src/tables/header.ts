import { MetierError } from "../errors.ts";
import { fold } from "../text/tokens.ts";

/** A wanted column. Its key is a header too. Case, accents, spaces and punctuation in headers do not matter. */
export interface Column {
  /** Other headers that it goes by, the preferred one first. */
  aliases?: readonly string[];
  required?: boolean;
}

export type Columns = Readonly<Record<string, Column>>;

export interface TableOptions {
  /** Names the file in messages. */
  source: string;
  /** The user's own header for a column, by the column's key. It replaces the aliases and must be present. */
  mapping?: Readonly<Record<string, string>>;
}

/** How many rows of titles and notes may stand above the header. */
export const PREAMBLE_ROWS = 50;
const LONGEST_HEADER = 200;

export const headerKey = (header: string): string =>
  header.length > LONGEST_HEADER ? "" : fold(header).replace(/[^\p{L}\p{N}]/gu, "");

export interface Header {
  /** The index of the header among the rows. */
  row: number;
  cells: string[];
  positions: Map<string, number>;
}

/** Finds the row that names the wanted columns. */
export class HeaderSearch {
  readonly #wanted: { key: string; names: string[]; required: boolean }[];
  readonly #source: string;

  constructor(columns: Columns, { source, mapping = {} }: TableOptions) {
    const stray = Object.keys(mapping).find((key) => !Object.hasOwn(columns, key));
    if (stray) {
      const known = Object.keys(columns).join(", ");
      throw new MetierError("bad-argument", `There is no column "${stray}" to map.`, `Use one of: ${known}.`);
    }
    this.#source = source;
    this.#wanted = Object.entries(columns)
      .map(([key, { aliases = [], required = false }]) => {
        const mapped = mapping[key];
        return { key, names: mapped ? [mapped] : [key, ...aliases], required: required || Boolean(mapped) };
      })
      .sort((a, b) => Number(b.key in mapping) - Number(a.key in mapping));
  }

  /** The best header among the top rows of several readings of one file: its sheets, or its possible separators. */
  best<R extends { rows: string[][] }>(readings: readonly R[]): { reading: R; header: Header } {
    const found = readings
      .flatMap((reading) =>
        reading.rows.slice(0, PREAMBLE_ROWS).map((cells, row) => ({ reading, header: this.#match(cells, row) })),
      )
      .filter(({ header }) => width(header) > 0)
      .sort(
        (a, b) =>
          this.#missing(a.header).length - this.#missing(b.header).length ||
          b.header.positions.size - a.header.positions.size ||
          width(b.header) - width(a.header),
      )[0];
    if (!found) throw new MetierError("empty-file", `${this.#source} has no rows.`);
    const missing = this.#missing(found.header).map(({ names }) => `"${names[0]}"`);
    if (missing.length > 0) {
      throw new MetierError("missing-column", `${this.#source} has no column ${missing.join(" and no column ")}.`);
    }
    return found;
  }

  #match(raw: string[], row: number): Header {
    const cells = raw.map((cell) => cell.trim());
    const keys = cells.map(headerKey);
    const positions = new Map<string, number>();
    for (const { key, names } of this.#wanted) {
      const position = names.map((name) => keys.indexOf(headerKey(name) || name)).find((index) => index >= 0);
      if (position === undefined) continue;
      positions.set(key, position);
      keys[position] = "";
    }
    return { row, cells, positions };
  }

  #missing(header: Header) {
    return this.#wanted.filter(({ key, required }) => required && !header.positions.has(key));
  }
}

const width = (header: Header): number => header.cells.filter(Boolean).length;
