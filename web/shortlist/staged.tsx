import { Link } from "wouter";
import type { Weights } from "../../src/scoring/explanation.ts";
import { useCan, useSettings } from "../account/session.ts";
import { candidatePath } from "../address.ts";
import { useApi } from "../api.ts";
import { Score } from "../explanation/score.tsx";
import { StagesRun, Steps } from "../explanation/stages.tsx";
import { nameOf } from "../format.ts";
import { Opener } from "../parts/dialog.tsx";
import { Loaded } from "../parts/states.tsx";

const TOP = 20;

/** The best applicants in the order of the optional stages. Those take time, so the shortlist never waits for them. */
function StagedOrder({ job, weights }: { job: string; weights: Weights }) {
  const body = { jobId: job, filters: { appliedTo: job }, steering: { weights }, top: TOP };
  return (
    <Loaded query={useApi("POST /v1/rank/people", { body }, { gcTime: 0 })}>
      {({ stages, results }) => (
        <>
          <StagesRun stages={stages} />
          <ol className="rows">
            {results.map((result) => (
              <li key={result.id} className="staged">
                <span className="rank">{result.rank}</span>
                <div>
                  <Link href={candidatePath(job, result.id)}>{nameOf(result)}</Link> <Steps {...result} />
                </div>
                <Score {...result} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}

export function StagesNotice(props: { job: string; weights: Weights }) {
  const names = useSettings()?.optionalStages ?? [];
  if (!useCan()("write") || names.length === 0) return null;
  return (
    <div className="notice">
      <p>This list is by the built-in score. Optional stages: {names.join(", ")}.</p>
      <Opener label="See their order" title="After the optional stages">
        {() => <StagedOrder {...props} />}
      </Opener>
    </div>
  );
}
