import { BREAKDOWNS, type Breakdown, type ImpactReport, type ImpactRow } from "../fairness/impact.ts";
import type { Interval } from "../fairness/intervals.ts";
import { formatTable, printable } from "./terminal.ts";

export const TITLES: Record<Breakdown, string> = { sex: "Sex", race: "Race", "sex+race": "Sex and race" };

export const CAVEAT = "Intervals are at 95%. These tables are no independent audit, and no finding on compliance.";

export const rateOf = (rate: number | null): string => (rate === null ? "-" : `${(100 * rate).toFixed(1)}%`);

/** Rounded down, so that a ratio under four fifths is never printed as 0.800. */
export const ratioOf = (ratio: number | null): string =>
  ratio === null ? "-" : (Math.floor(1000 * ratio + 1e-9) / 1000).toFixed(3);

export const rangeOf = (interval: Interval | null, write: (end: number) => string): string =>
  interval?.map(write).join(" to ") ?? "";

export const remarksOn = ({ count, reference, belowFourFifths, small }: ImpactRow): string =>
  [reference && "highest", belowFourFifths && "below four fifths", count === 0 ? "nobody" : small && "under 2%"]
    .filter(Boolean)
    .join(", ");

/** The tables that a report has, each with its rows and unknowns by breakdown. */
export const tablesOf = (report: ImpactReport) =>
  (["selection", "scoring"] as const)
    .filter((table) => report[table].length > 0)
    .map((table) => ({
      title:
        table === "selection"
          ? "Selection rate"
          : `Scoring rate: the share above the median score of ${Number(report.median!.toPrecision(6))}`,
      passed: table === "selection" ? "Selected" : "Above",
      breakdowns: BREAKDOWNS.map((by) => ({
        by,
        rows: report[table].filter((row) => row.by === by),
        unknown: report.unknown.find((line) => line.table === table && line.by === by)?.count,
      })).filter(({ unknown }) => unknown !== undefined),
    }));

export function impactTable(report: ImpactReport): string {
  const tables = tablesOf(report).map(({ title, passed, breakdowns }) => {
    const rows = breakdowns.flatMap(({ by, rows, unknown }) => [
      ...rows.map((row) => [
        ...[by, row.category, row.count, row.passed, rateOf(row.rate), rangeOf(row.rateInterval, rateOf)],
        ...[ratioOf(row.impactRatio), rangeOf(row.ratioInterval, (end) => end.toFixed(2)), remarksOn(row)],
      ]),
      [by, "(unknown)", unknown],
    ]);
    return `${title}\n${formatTable(["By", "Category", "Count", passed, "Rate", "Interval", "Impact ratio", "Interval", "Remarks"], rows)}`;
  });
  return `${[`Applications: ${report.total}.\n`, ...tables, [...report.notes.map(printable), CAVEAT].join("\n")].join("\n")}\n`;
}
