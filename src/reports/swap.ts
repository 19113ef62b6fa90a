import type { SwapReport } from "../fairness/swap.ts";
import { formatTable, printable } from "./terminal.ts";

const LISTED = 5;

export function swapTable({ job, resumes, rbo, largestChange, rounds, notes, versions }: SwapReport): string {
  const verdict =
    largestChange === 0 ? "No score changed." : `A score changed by up to ${largestChange.toFixed(3)} points.`;
  const moves = rounds.flatMap(({ name, changed }) =>
    changed.slice(0, LISTED).map(({ id, before, after }) => [name, id, before.toFixed(3), after.toFixed(3)]),
  );
  return [
    `${printable(job)}\nResumes rewritten with other names, gendered words and origins: ${resumes}. RBO ${rbo.toFixed(4)}. ${verdict}\n`,
    formatTable(
      ["Round", "Resumes changed", "Edits", "Scores changed", "Largest change", "RBO"],
      rounds.map((round) => [
        round.name,
        round.resumes,
        round.edits,
        round.changed.length,
        round.largestChange.toFixed(3),
        round.rbo.toFixed(4),
      ]),
    ),
    ...(moves.length ? [formatTable(["Round", "Largest moves", "Before", "After"], moves)] : []),
    `${[...notes, `Versions ${versions.fingerprint}.`].map(printable).join("\n")}\n`,
  ].join("\n");
}
