import type { Outcome } from "../ranking/outcome.ts";

export type RankingFormat = "table" | "json" | "csv" | "html" | "trec";

export interface ReportOptions {
  /** The query's id in a TREC run. */
  query?: string;
  /** How many results the table gives the reasons for. */
  explain?: number;
}

/** A ranking in any format. Each is loaded only when it is asked for. */
export async function formatRanking(
  outcome: Outcome,
  format: RankingFormat,
  { query = "1", explain = 3 }: ReportOptions = {},
): Promise<string> {
  switch (format) {
    case "table":
      return (await import("./ranking-table.ts")).rankingTable(outcome, explain);
    case "json":
      return `${JSON.stringify(outcome)}\n`;
    case "csv":
      return (await import("./ranking-csv.ts")).rankingCsv(outcome);
    case "html":
      return (await import("./ranking-html.ts")).rankingHtml(outcome);
    case "trec":
      return (await import("../evaluation/trec.ts")).formatRun(new Map([[query, outcome.results]]));
  }
}
