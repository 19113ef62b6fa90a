import { MetierError } from "../../errors.ts";
import { BLANK, dateOrder, decimalMark } from "../../tables/cells.ts";
import { readingsOfDate } from "../../tables/dates.ts";
import { parseNumber } from "../../tables/numbers.ts";
import { readTable, type TableOptions } from "../../tables/table.ts";
import { currencyOf } from "../pay.ts";
import { type Ad, COLUMNS, type Column } from "./columns.ts";

/** Of the currency signs in a table, the share that one must have to stand for sums without any. */
const PREVAILING = 0.95;

/** The figure in "EUR 14,50 gross". */
const figureIn = (cell: string): string =>
  /\d(?:[\d.,'’ ]*\d)?(?:e[+-]?\d+)?/i.exec(cell.slice(0, 40).normalize("NFKC"))?.[0] ?? "";

function prevailingCurrency(texts: readonly string[]): string | undefined {
  const signs = texts.flatMap((text) => text.match(/[$£]\s?\d|\d\s?€/g) ?? []).map((sum) => sum.replace(/[\d\s]/g, ""));
  const sign = ["$", "€", "£"].find((one) => signs.filter((other) => other === one).length > PREVAILING * signs.length);
  return (sign && currencyOf(sign)) || undefined;
}

/**
 * The postings of a CSV or xlsx file, each with its line. A whole column decides how its numbers and dates are
 * spelled. A cell that is neither ("DOE", "until filled") leaves its field unknown.
 */
export async function adsOfTable(bytes: Uint8Array, options: TableOptions): Promise<{ ad: Ad; line: number }[]> {
  const { rows, positions } = await readTable(bytes, COLUMNS, options).catch((error) => {
    if (error.code !== "missing-column") throw error;
    throw new MetierError(
      error.code,
      error.message,
      'Name its header with --columns, as in --columns title="Vacancy name".',
    );
  });
  const cells = (column: Column) => rows.map(({ values }) => values[column]);
  const amounts = [...cells("payMin"), ...cells("payMax")];
  const [mark, order] = [decimalMark(amounts.map(figureIn)), dateOrder(cells("closes"))];
  const currency =
    prevailingCurrency(amounts) ?? (amounts.some(Boolean) ? prevailingCurrency(cells("description")) : undefined);
  return rows.map(({ values, line }) => {
    const ad: Ad = {};
    for (const column of Object.keys(positions) as Column[]) {
      const cell = values[column];
      if (BLANK.test(cell)) continue;
      if (column === "payMin" || column === "payMax")
        ad[column] = (parseNumber(figureIn(cell), mark) ?? 0) * (/\d ?k\b/i.test(cell) ? 1000 : 1) || undefined;
      else ad[column] = (column === "closes" && order && readingsOfDate(cell.slice(0, 100))[order]) || cell;
    }
    if (currency && (ad.payMin || ad.payMax)) ad.currency ??= currency;
    return { ad, line };
  });
}
