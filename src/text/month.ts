import { MetierError } from "../errors.ts";

/** A calendar month as `year * 12 + (month - 1)`, so that months subtract. */
export type Month = number;

export const monthOf = (year: number, month: number): Month => year * 12 + month - 1;

export const formatMonth = (month: Month): string =>
  `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;

export const today = (): string => new Date().toISOString().slice(0, 10);

/** The month of a `YYYY-MM-DD` date. Any other spelling, or a day that does not exist, is refused. */
export function monthOfDate(date: string): Month {
  const parsed = new Date(`${date}T00:00:00Z`);
  if (parsed.toJSON()?.slice(0, 10) !== date) {
    throw new MetierError("bad-argument", `"${date}" is not a date.`, "Write it as YYYY-MM-DD.");
  }
  return monthOf(parsed.getUTCFullYear(), parsed.getUTCMonth() + 1);
}
