import { Link } from "wouter";
import { api, refresh, useApi } from "../api.ts";
import { FactorBar, Score } from "../explanation/score.tsx";
import { duration, joined, nameOf } from "../format.ts";
import { Action } from "../parts/form.tsx";
import { Card } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Masked } from "../resume/masked.tsx";

const SHOWN = 25;
const MOST_RANKED = 1000;

/** The best of those in the pool who have not applied. */
export function Sourcing({ job, applied: known }: { job: string; applied: number }) {
  const applied = useApi("GET /v1/jobs/{job}/shortlist", { job }, { gcTime: 0 });
  const ranking = useApi("POST /v1/rank/people", { body: { jobId: job, top: Math.min(MOST_RANKED, known + SHOWN) } });
  const applicants = new Set(applied.data?.results.map(({ id }) => id));
  const add = (person: string) =>
    api("PUT /v1/jobs/{job}/candidates/{person}", { job, person }).then(() => refresh("GET /v1/jobs/{job}/shortlist"));
  return (
    <Card title="From the pool" hint="The best fits who have not applied to this job.">
      <Loaded query={applied.data ? ranking : { ...applied, data: undefined }}>
        {({ results, weights }) => {
          const others = results.filter(({ id }) => !applicants.has(id)).slice(0, SHOWN);
          if (others.length === 0) return <Empty title="Nobody else was found" />;
          return (
            <ol className="rows">
              {others.map((result) => (
                <li key={result.id} className="result-row">
                  <div>
                    <Link href={`/people/${result.id}`}>{nameOf(result)}</Link>
                    <small>
                      <Masked text={joined(result.title, duration(result.experienceMonths))} />
                    </small>
                  </div>
                  <FactorBar factors={result.factors} weights={weights} />
                  <Score {...result} />
                  <Action run={() => add(result.id)}>Add to shortlist</Action>
                </li>
              ))}
            </ol>
          );
        }}
      </Loaded>
    </Card>
  );
}
