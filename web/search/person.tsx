import { useState } from "react";
import { Link, useLocation } from "wouter";
import { useCan } from "../account/session.ts";
import { candidatePath, jobPath, useSegments } from "../address.ts";
import { api, cache, refresh, useApi } from "../api.ts";
import { Score } from "../explanation/score.tsx";
import type { Person } from "../explanation/types.ts";
import { joined, labelOf, moment, nameOf } from "../format.ts";
import { useJobTitles } from "../jobs/list.tsx";
import { Confirm } from "../parts/dialog.tsx";
import { Action, Form, Select } from "../parts/form.tsx";
import { Card, Page } from "../parts/page.tsx";
import { Loaded, Notes } from "../parts/states.tsx";
import { toast } from "../parts/toasts.tsx";
import { Masked } from "../resume/masked.tsx";
import { CareerCard, ResumeCard, RevealButton } from "../resume/panel.tsx";

function Applications({ person: { id: person, applications, notes } }: { person: Person }) {
  const titles = useJobTitles();
  const best = useApi("POST /v1/people/{person}/jobs", { person, body: { top: 5 } });
  const isOpen = (id: string) => !applications.some(({ job }) => job === id);
  const open = Object.fromEntries(Object.entries(titles).filter(([id]) => isOpen(id)));
  const apply = (job: string) =>
    api("PUT /v1/jobs/{job}/candidates/{person}", { job, person }).then(() => refresh("GET /v1/people/{person}"));
  return (
    <Card title="Jobs" hint={applications.length === 0 && "On no shortlist yet."}>
      {applications.map(({ job, stage, verdict }) => (
        <p key={job} className="heading">
          <Link href={candidatePath(job, person)}>{titles[job] ?? job}</Link>
          <small>{joined(labelOf(stage), verdict)}</small>
        </p>
      ))}
      {notes.map(({ key, text, actor, at }) => (
        <p key={key} className="quote verbatim">
          <Masked text={text} /> <small>{joined(actor, moment(at))}</small>
        </p>
      ))}
      {best.data?.results.some(({ id }) => isOpen(id)) && <h3>Also a fit for</h3>}
      {best.data?.results.map(
        (job) =>
          isOpen(job.id) && (
            <div key={job.id} className="heading">
              <span className="row">
                <Score {...job} /> <Link href={jobPath(job.id)}>{joined(job.title, job.place)}</Link>
              </span>
              <Action run={() => apply(job.id)}>Add</Action>
            </div>
          ),
      )}
      {Object.keys(open).length > 0 && (
        <Form submit={({ job }) => apply(job!)} action="Add to its shortlist">
          <Select label="Another job" name="job" options={open} />
        </Form>
      )}
    </Card>
  );
}

export function PersonPage() {
  const [, person = ""] = useSegments();
  const can = useCan();
  const [, go] = useLocation();
  const [reveal, setReveal] = useState(false);
  const query = useApi("GET /v1/people/{person}", { person, query: { reveal } }, { gcTime: 0 });
  async function erase() {
    await api("DELETE /v1/people/{person}", { person });
    cache.removeQueries({ type: "inactive" });
    go("/search");
    toast("Erased.");
  }
  const actions = query.data && (
    <>
      <Link href={`/search?like=${person}`} className="button">
        Find similar
      </Link>
      <RevealButton revealed={reveal} toggle={() => setReveal(!reveal)} />
      {can("admin") && (
        <>
          <a className="button" href={api.href("GET /v1/people/{person}/export", { person })}>
            Export all data
          </a>
          <Confirm label="Erase" title="Erase this person?" run={erase}>
            Their resume, notes and decisions are removed for good.
          </Confirm>
        </>
      )}
    </>
  );
  return (
    <Page
      title={nameOf({ id: person, name: query.data?.name })}
      lead={<Masked text={query.data?.title ?? ""} />}
      actions={actions}
    >
      <Loaded query={query}>
        {(person) => (
          <div className="halves">
            <div className="stack">
              <Notes notes={person.resume.flags} />
              <CareerCard person={person} />
              <Applications person={person} />
            </div>
            <ResumeCard person={person} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
