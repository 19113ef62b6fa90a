import type { Encoder } from "../../encoder/encoder.ts";
import { type Reading, readTitle } from "./reading.ts";

/** The distinct readings of some titles, and for each title the row of its reading. Gendered forms share one. */
export function distinctReadings(titles: readonly string[], encoder: Encoder): { readings: Reading[]; rows: number[] } {
  const byName = new Map<string, number>();
  const readings: Reading[] = [];
  const rows = titles.map((title) => {
    const reading = readTitle(title, encoder);
    if (!byName.has(reading.name)) byName.set(reading.name, readings.push(reading) - 1);
    return byName.get(reading.name)!;
  });
  return { readings, rows };
}
