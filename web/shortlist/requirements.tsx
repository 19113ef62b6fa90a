import { StatusLegend } from "../explanation/score.tsx";
import type { ShortlistReply } from "../explanation/types.ts";
import { toggled } from "../format.ts";
import { Panel } from "../parts/panel.tsx";

interface Props {
  shortlist: ShortlistReply;
  /** Places in the shortlist's `requirements`. */
  required: number[];
  setRequired(required: number[]): void;
}

/** The key to each row's marks, in their order, with how many meet each requirement. */
export function RequirementsPanel({ shortlist: { requirements, results }, required, setRequired }: Props) {
  const checked = [...requirements.entries()].filter(([, { use }]) => use !== "question");
  if (checked.length === 0) return null;
  return (
    <Panel title="Requirements">
      <StatusLegend />
      <fieldset className="facet">
        <legend>Show only those who meet</legend>
        {checked.map(([at, { text }]) => (
          <label key={at}>
            <input
              type="checkbox"
              checked={required.includes(at)}
              onChange={() => setRequired(toggled(required, at))}
            />
            <span>{text}</span> <small>{results.filter(({ statuses }) => statuses[at] === "met").length}</small>
          </label>
        ))}
      </fieldset>
    </Panel>
  );
}
