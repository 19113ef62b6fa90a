import { type Cell, formatTable } from "../reports/terminal.ts";
import { note, print, printJson } from "./output.ts";

/** Prints a result as JSON, or its rows as CSV or a table. A table leaves out columns that are empty throughout. */
export async function printListing(
  format: string | undefined,
  result: unknown,
  [header, ...rows]: [string[], ...Cell[][]],
  none: string,
): Promise<void> {
  if (format === "json") return printJson(result);
  if (format === "csv") {
    if (rows.length === 0) note(none);
    return print((await import("../reports/csv.ts")).formatCsv(header, rows));
  }
  const filled = header.map((_, at) => rows.some((row) => (row[at] ?? "") !== ""));
  const kept = <T>(row: T[]) => row.filter((_, at) => filled[at]);
  const titled = kept(header).map((name) => name.charAt(0).toUpperCase() + name.slice(1));
  print(rows.length > 0 ? formatTable(titled, rows.map(kept)) : `${none}\n`);
}
