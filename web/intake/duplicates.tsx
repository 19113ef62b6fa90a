import { useState } from "react";
import { Link } from "wouter";
import { api, refresh, useApi } from "../api.ts";
import { joined, moment, nameOf } from "../format.ts";
import { Action } from "../parts/form.tsx";
import { Card } from "../parts/page.tsx";
import { Problem } from "../parts/states.tsx";
import { toast, toastError } from "../parts/toasts.tsx";
import { Masked } from "../resume/masked.tsx";
import { RevealButton } from "../resume/panel.tsx";

async function merge(keep: string, duplicate: string) {
  await api("POST /v1/duplicates/merge", { body: { keep, duplicate } });
  await refresh();
  toast("Merged.", () =>
    api("POST /v1/people/{person}/unmerge", { person: keep })
      .then(() => refresh())
      .then(() => toast("They are two people again."), toastError),
  );
}

const dismiss = (person: string, other: string) =>
  api("POST /v1/duplicates/dismiss", { body: { person, other } }).then(() => refresh());

export function Duplicates({ job }: { job?: string }) {
  const [reveal, setReveal] = useState(false);
  const { data, error, refetch } = useApi("GET /v1/duplicates", { query: { job, reveal, limit: 20 } });
  if (error) return <Problem error={error} retry={refetch} />;
  if (!data?.duplicates.length) return null;
  return (
    <Card
      title="Possible duplicates"
      hint="Nothing is merged until you say so. An agency may put its own address on many resumes."
      actions={<RevealButton revealed={reveal} toggle={() => setReveal(!reveal)} />}
    >
      <ul className="rows">
        {data.duplicates.map(({ person, other, reasons }) => (
          <li key={person.id + other.id} className="pair">
            {[person, other].map((record) => (
              <div key={record.id} className="stack tight">
                <Link href={`/people/${record.id}`}>{nameOf(record)}</Link>
                <small>
                  <Masked text={joined(record.title, record.source, moment(record.addedAt))} />
                </small>
                <Action run={() => merge(record.id, (record === person ? other : person).id)}>
                  Merge, keeping this resume
                </Action>
              </div>
            ))}
            <div className="stack tight">
              <small>In common: {reasons.join(", ")}</small>
              <Action run={() => dismiss(person.id, other.id)}>They are two people</Action>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
