import Papa from "papaparse";
import type { Cell } from "./terminal.ts";

/** Papa's own pattern misses a formula that runs over several lines or follows a space. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

/** CSV that a spreadsheet opens as data: a text that starts like a formula gets a leading apostrophe. */
export const csvLines = (rows: readonly (readonly Cell[])[]): string =>
  `${Papa.unparse(rows as Cell[][], { escapeFormulae: FORMULA })}\r\n`;

export const formatCsv = (header: readonly string[], rows: readonly (readonly Cell[])[]): string =>
  csvLines([header, ...rows]);
