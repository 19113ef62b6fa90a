import type { Outcome } from "../ranking/outcome.ts";
import type { CandidateResult, JobResult } from "../ranking/shortlist.ts";
import { formatCsv } from "./csv.ts";
import { scored, stepsOf } from "./summary.ts";
import type { Cell } from "./terminal.ts";

const STATUSES = ["met", "related", "missing", "unknown"];

const rounded = (value?: number) => value && Math.round(100 * value) / 100;

function about(result: CandidateResult | JobResult, decided: boolean): Record<string, Cell> {
  if (!("employer" in result))
    return {
      name: result.name,
      title: result.title,
      experienceMonths: result.experienceMonths,
      ...(decided && { verdict: result.verdict, stage: result.stage }),
    };
  const { title, employer, place, closes, url } = result;
  return { title, employer, place, closes, url };
}

/** A row for each result, with the points of each factor. Unread files are notes, not rows, so that rows sort. */
export function rankingCsv({ results, weights, versions }: Outcome): string {
  const factors = Object.keys(weights).filter((name) =>
    results.some((result) => result.factors.some((factor) => factor.name === name)),
  );
  const decided = results.some((result) => "verdict" in result || "stage" in result);
  const rows = results.map((result): Record<string, Cell> => {
    const { rank, id, source, score, band, coverage, flags } = result;
    const points = factors.map((name) => [
      name,
      rounded(result.factors.find((factor) => factor.name === name)?.contribution),
    ]);
    const requirements = STATUSES.map((status) => [
      status,
      scored(result)
        .flatMap((match) => (match.status === status ? match.text : []))
        .join("; "),
    ]);
    return {
      ...{
        rank,
        id,
        source,
        score: rounded(score),
        ...(result.raw !== undefined && { raw: rounded(result.raw) }),
        band,
        ...about(result, decided),
        coverage: rounded(coverage),
      },
      ...Object.fromEntries([...points, ...requirements]),
      flags: flags.map(({ code }) => code).join(" "),
      ...(result.steps && { steps: stepsOf(result) }),
      versions: versions.fingerprint,
    };
  });
  return formatCsv(Object.keys(rows[0] ?? { rank: 0, id: "", source: "", score: 0 }), rows.map(Object.values));
}
