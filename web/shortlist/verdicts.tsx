import type { ShortlistRow } from "../explanation/types.ts";
import { nameOf } from "../format.ts";
import { Choice } from "../parts/choice.tsx";
import { type Decision, VERDICTS } from "./triage.ts";

export type Decide = (row: ShortlistRow, decision: Decision) => void;

/** Pressing the verdict given takes it back. */
export const Verdicts = ({ row, decide, keys }: { row: ShortlistRow; decide: Decide; keys?: boolean }) => (
  <div className="verdicts">
    <Choice
      label={`Verdict on ${nameOf(row)}`}
      options={VERDICTS}
      value={row.verdict}
      onChange={(verdict) => decide(row, { verdict: verdict === row.verdict ? "none" : verdict })}
      after={(verdict) => keys && <kbd>{verdict[0]}</kbd>}
    />
  </div>
);
