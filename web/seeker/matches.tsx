import { useState } from "react";
import { reorder } from "../../src/ranking/reweigh.ts";
import type { Weights } from "../../src/scoring/explanation.ts";
import { weigh } from "../../src/scoring/weigh.ts";
import type { Reply } from "../../src/server/client.ts";
import { Factors, InWords, Requirements } from "../explanation/explanation.tsx";
import { FactorBar, Score } from "../explanation/score.tsx";
import { StagesRun, Steps } from "../explanation/stages.tsx";
import { counted, joined, pay } from "../format.ts";
import { Card } from "../parts/page.tsx";
import { Empty, Notes } from "../parts/states.tsx";

export type JobRanking = Reply<"POST /v1/rank/jobs">;

const PAGE = 15;

function Match({
  result,
  weights,
  moved,
}: {
  result: JobRanking["results"][number];
  weights: Weights;
  moved: boolean;
}) {
  const [open, setOpen] = useState(false);
  const { title, employer, place, salary, closes, url } = result;
  // The words count points under the weights that they were written for.
  const weighed = moved ? { ...result, ...weigh(result, weights), plain: undefined } : result;
  const gaps = result.requirements.filter(({ status, use }) => status === "missing" && use === "fit");
  return (
    <details className="match" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="result-row">
        <div>
          <strong>{title}</strong>
          <small>{joined(employer, place, pay(salary), closes && `closes ${closes}`)}</small>
        </div>
        <div className="who">
          <FactorBar factors={result.factors} weights={weights} />
          <small>
            {gaps.length > 0
              ? `${counted(gaps.length, "gap")}: ${gaps.map(({ text }) => text).join("; ")}`
              : "No requirement missing"}
          </small>
        </div>
        <Score {...weighed} />
      </summary>
      {open && (
        <div className="halves">
          <div className="stack">
            {!moved && <Steps {...result} />}
            <Factors result={weighed} />
            <InWords result={weighed} />
          </div>
          <div className="stack">
            <Requirements result={weighed} />
            {url && /^https?:\/\//i.test(url) && (
              <a href={url} target="_blank" rel="noreferrer noopener">
                {url}
              </a>
            )}
          </div>
        </div>
      )}
    </details>
  );
}

export function Matches({ ranking, moved }: { ranking: JobRanking; moved?: Weights }) {
  const [shown, setShown] = useState(PAGE);
  const weights = moved ?? ranking.weights;
  // Until a slider moves, the order is the server's, which optional stages may have changed.
  const standings = moved ? reorder(ranking.results, moved).map(({ result }) => result) : ranking.results;
  if (standings.length === 0) return <Empty title="There are no open jobs" />;
  return (
    <>
      <Notes notes={ranking.notes} />
      <StagesRun stages={ranking.stages} />
      <ol className="card rows" aria-label="Jobs for you">
        {standings.slice(0, shown).map((result) => (
          <li key={result.id} data-id={result.id}>
            <Match result={result} weights={weights} moved={!!moved} />
          </li>
        ))}
      </ol>
      {shown < standings.length && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
      {ranking.nextSkills.length > 0 && (
        <Card title="What to learn next" hint="The missing skills that would do the most for you.">
          <dl className="facts">
            {ranking.nextSkills.map(({ skill, opens, asked }) => (
              <div key={skill}>
                <dt>{skill}</dt>
                <dd>
                  {joined(`Asked for by ${counted(asked, "job")}`, opens.length > 0 && `would open ${opens.length}`)}
                </dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
    </>
  );
}
