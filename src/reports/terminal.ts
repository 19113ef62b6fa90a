/** One line with no control characters, so that a document cannot steer the terminal that shows it. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");

export const clip = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, width - 1).trimEnd()}…` : text;

export type Cell = string | number | null | undefined;

/** Aligned columns under a header. Columns that hold only figures are aligned to the right. */
export function formatTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const body = rows.map((row) => row.map((cell) => printable(String(cell ?? ""))));
  const columns = header.map((name, at) => ({
    width: body.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), name.length),
    figures: body.every((row) => /^[-+\d.,%]*$/.test(row[at] ?? "")),
  }));
  const line = (row: readonly string[]) =>
    columns.map(({ width, figures }, at) => (row[at] ?? "")[figures ? "padStart" : "padEnd"](width)).join("  ");
  return `${[header, ...body].map((row) => line(row).trimEnd()).join("\n")}\n`;
}
