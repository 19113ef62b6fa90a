import { listed } from "../text/language.ts";
import { fold } from "../text/tokens.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";

export type DateOrder = "day-first" | "month-first";

const MONTHS = [en, es, de].flatMap((words) =>
  listed(words.months).flatMap((names, index) => names.split("|").map((name) => ({ name, month: index + 1 }))),
);
const monthNamed = (word: string): number => MONTHS.find(({ name }) => name.startsWith(word))?.month ?? 0;

const YEAR = "(?<year>\\d{4}|\\d{2}(?!:))(?!\\d)";
const DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
const NAME = "(?<name>[a-z]{3,10})";
const SPELLINGS = [
  "(?<year>\\d{4})[-/.](?<month>\\d{1,2})[-/.](?<day>\\d{1,2})(?!\\d)",
  "^(?<year>(?:19|20)\\d{2})(?<month>\\d{2})(?<day>\\d{2})$",
  `(?<day>\\d{1,2})\\. ?(?<month>\\d{1,2})\\. ?${YEAR}`,
  `(?<first>\\d{1,2})[-/](?<second>\\d{1,2})[-/]${YEAR}`,
  `${DAY}(?: de | of |[-/. ]{0,2})${NAME}(?: del? |[-/., ]{0,3})${YEAR}`,
  `${NAME}[-/. ]{1,2}${DAY}[-/, ]{1,2}${YEAR}`,
].map((pattern) => new RegExp(`(?<![\\da-z])${pattern}`));
/** A spreadsheet's count of days, from 1982 to 2064, in a cell that lost its date format. */
const SERIAL = /^[3-5]\d{4}(?:[.,]\d+)?$/;
/** Two-digit years from here on lie in the last century, as in POSIX `strptime`. */
const CENTURY_PIVOT = 69;

function isoDate(year: number, month: number, day: number): string | undefined {
  const full = year >= 100 ? year : year + (year >= CENTURY_PIVOT ? 1900 : 2000);
  const date = new Date(Date.UTC(full, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** The first date in a short text as YYYY-MM-DD, under each order in which it exists. 03/04/2027 has two readings. */
export function readingsOfDate(text: string): Partial<Record<DateOrder, string>> {
  if (SERIAL.test(text)) {
    const date = new Date(Date.UTC(1899, 11, 30 + Number.parseInt(text, 10))).toISOString().slice(0, 10);
    return { "day-first": date, "month-first": date };
  }
  const folded = fold(text);
  for (const spelling of SPELLINGS) {
    const { year, month, day, name, first, second } = spelling.exec(folded)?.groups ?? {};
    if (!year) continue;
    const read = (monthText?: string, dayText?: string) =>
      isoDate(Number(year), name ? monthNamed(name) : Number(month ?? monthText), Number(day ?? dayText));
    const readings = { "day-first": read(second, first), "month-first": read(first, second) };
    if (readings["day-first"] || readings["month-first"]) return readings;
  }
  return {};
}
