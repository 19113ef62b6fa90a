import { MetierError } from "../../errors.ts";
import { readTable } from "../../tables/table.ts";
import { titleLikeness } from "../clean-title.ts";

const ALIASES = [
  "job title",
  "position",
  "role",
  "occupation",
  "job",
  "título",
  "puesto",
  "cargo",
  "Titel",
  "Beruf",
  "Berufsbezeichnung",
  "Stellentitel",
];

export interface TitleColumn {
  header: string[];
  /** Each row's title, and all its cells. */
  rows: { title: string; cells: string[] }[];
}

/** The titles of a table: those under `column`, under a usual header, or in its only column. */
export async function readTitleColumn(bytes: Uint8Array, source: string, column?: string): Promise<TitleColumn> {
  const mapping = column === undefined ? undefined : { title: column };
  const { header, rows, positions } = await readTable(bytes, { title: { aliases: ALIASES } }, { source, mapping });
  const at = positions.title ?? (header.length === 1 ? 0 : undefined);
  if (at === undefined) {
    throw new MetierError(
      "missing-column",
      `${source} has no column "title".`,
      `Name one of these with --column: ${header.join(", ")}.`,
    );
  }
  const body = rows.map(({ cells }) => ({ title: cells[at]?.trim() ?? "", cells }));
  const bareList = positions.title === undefined && !/title|name/i.test(header[0]!) && titleLikeness(header[0]!) > 0;
  return bareList
    ? { header: ["title"], rows: [{ title: header[0]!, cells: header }, ...body] }
    : { header, rows: body };
}
