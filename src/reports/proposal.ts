import type { Proposal } from "../learning/propose.ts";
import { sum } from "../numbers.ts";
import type { Weights } from "../scoring/explanation.ts";
import { ratioOf } from "./impact.ts";
import { percent } from "./summary.ts";
import { formatTable, printable } from "./terminal.ts";

/** As `--weights` takes them. */
export const weightsFlag = (weights: Weights): string =>
  Object.entries(weights)
    .map(([name, weight]) => `${name}=${Number(weight.toFixed(4))}`)
    .join(",");

function impactRows({ before, after }: NonNullable<Proposal["impact"]>, k: number) {
  const rows = after.scoring.map(({ by, category, count, small }, at) => [
    ...[by, category, count],
    ...(["selection", "scoring"] as const).flatMap((table) =>
      [before, after].map((report) => ratioOf(report[table][at]!.impactRatio)),
    ),
    small ? "under 2%" : "",
  ]);
  return formatTable(
    [
      "Impact ratio",
      "Category",
      "Count",
      `In the first ${k}, before`,
      "After",
      "Above the median, before",
      "After",
      "",
    ],
    rows,
  );
}

export function proposalTable(proposal: Proposal): string {
  const { preset, decisions, jobs, current, learned, before, after, k, impact, warnings, message } = proposal;
  const whole = sum(Object.values(current));
  return [
    `Preset ${preset}. Decisions: ${decisions}. Jobs: ${jobs}.\n`,
    formatTable(
      ["Factor", "Current", "Learned"],
      Object.keys(current).map((name) => [name, percent(current[name]! / whole), percent(learned[name]! / whole)]),
    ),
    formatTable(
      ["On held-out jobs", "Before", "After"],
      [
        [`Precision@${k}`, before.precision.toFixed(3), after.precision.toFixed(3)],
        ["MAP", before.map.toFixed(3), after.map.toFixed(3)],
      ],
    ),
    impact ? impactRows(impact, k) : "There are no demographics, so the change in impact ratios is not known.\n",
    `${[...warnings, message].map(printable).join("\n")}\n`,
  ].join("\n");
}
