import type { Outcome } from "../ranking/outcome.ts";

export type RankingFormat = "table" | "json" | "csv" | "html" | "trec";

export interface ReportOptions {
  /** The query's id in a TREC run. */
  query?: string;
  /** How many results the table gives the reasons for. */
  explain?: number;
}

/** In pieces, since the trees of tens of thousands outgrow what a string can hold. */
export function* rankingJson({ results, ...rest }: Outcome): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"results":[`;
  for (const [at, result] of results.entries()) yield (at ? "," : "") + JSON.stringify(result);
  yield "]}\n";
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
      return [...rankingJson(outcome)].join("");
    case "csv":
      return (await import("./ranking-csv.ts")).rankingCsv(outcome);
    case "html":
      return (await import("./ranking-html.ts")).rankingHtml(outcome);
    case "trec":
      return (await import("../evaluation/trec.ts")).formatRun(new Map([[query, outcome.results]]));
  }
}
