import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, refresh } from "../api.ts";
import type { ShortlistRow } from "../explanation/types.ts";
import { nameOf } from "../format.ts";
import { toast, toastError } from "../parts/toasts.tsx";

export const VERDICTS = ["yes", "maybe", "no"] as const;
export type Verdict = (typeof VERDICTS)[number];
export type Progress = Pick<ShortlistRow, "verdict" | "stage">;
export type Decision = { verdict: Verdict | "none" } | { stage: string };

const after = ({ verdict, stage }: Progress, decision: Decision): Progress =>
  "stage" in decision
    ? { verdict, ...decision }
    : { stage, verdict: decision.verdict === "none" ? undefined : decision.verdict };

/**
 * Decisions show at once and reach the server in the order made. `made` lies over the shortlist, which is costly to
 * fetch again. `onUndo` is told whose decision was taken back.
 */
export function useTriage(job: string, onUndo: (person: string) => void) {
  const [made, setMade] = useState<Record<string, Progress | undefined>>({});
  const note = (person: string, progress?: Progress) => setMade((made) => ({ ...made, [person]: progress }));
  const { mutate: enqueue } = useMutation({
    scope: { id: job },
    mutationFn: (call: () => Promise<void>) => call(),
    onError: toastError,
  });

  const undo = () =>
    enqueue(async () => {
      const { person, application } = await api("POST /v1/jobs/{job}/undo", { job, body: {} });
      note(person, application && { verdict: application.verdict, stage: application.stage });
      onUndo(person);
      toast(`Undone for ${nameOf({ id: person })}.`);
    });

  function decide(row: ShortlistRow, body: Decision) {
    const person = row.id;
    note(person, after(row, body));
    enqueue(async () => {
      await api("POST /v1/jobs/{job}/candidates/{person}/decisions", { job, person, body }).catch((error) => {
        note(person, undefined);
        refresh("GET /v1/jobs/{job}/shortlist");
        throw error;
      });
      toast(
        `${nameOf(row)}: ${"stage" in body ? `moved to ${body.stage}` : body.verdict === "none" ? "undecided" : body.verdict}.`,
        undo,
      );
    });
  }

  return { made, decide, undo };
}
