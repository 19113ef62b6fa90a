import type { Result, StageReport } from "../../src/ranking/shortlist.ts";
import { joined } from "../format.ts";
import { Masked } from "../resume/masked.tsx";

/** Which optional stages ran, and which failed and left the built-in result. */
export const StagesRun = ({ stages }: { stages?: StageReport[] }) =>
  !!stages?.length && (
    <ul className="row tight" aria-label="Optional stages">
      {stages.map(({ stage, model, status, message }) => (
        <li key={`${stage} ${model}`} className={status === "ran" ? "tag good" : "tag bad"}>
          {joined(`${stage} ${status}`, model, message)}
        </li>
      ))}
    </ul>
  );

/** A result's place after each stage, and what a model says of it. */
export const Steps = ({ steps, narration }: Pick<Result, "steps" | "narration">) => (
  <>
    {steps && <small>{steps.map(({ stage, rank }) => `${stage}: ${rank}`).join(" → ")}</small>}
    {narration && (
      <span className="quote">
        <Masked text={narration.text} /> {narration.by === "model" && <em>Written by a language model.</em>}
      </span>
    )}
  </>
);
