import { useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Need, Requirement } from "../../src/jobs/job.ts";
import { TERMS } from "../../src/scoring/wishes.ts";
import { jobPath } from "../address.ts";
import { api, refresh } from "../api.ts";
import type { StoredJob } from "../explanation/types.ts";
import { counted, labelOf, languageName } from "../format.ts";
import { Confirm } from "../parts/dialog.tsx";
import { Action, Field, Form, OptionList, optional, Select, TextArea } from "../parts/form.tsx";
import { Card } from "../parts/page.tsx";
import { Notes } from "../parts/states.tsx";
import { toast } from "../parts/toasts.tsx";

const KINDS = {
  must: "Must have",
  nice: "Nice to have",
  eligibility: "Minimum, not scored",
  question: "Ask in person",
};

type Draft = Pick<Requirement, "text" | "level"> & Partial<Requirement> & { key: number };

function inWords(need: Need, nested = false): string {
  switch (need.type) {
    case "all":
    case "any": {
      const list = need.of.map((inner) => inWords(inner, true)).join(need.type === "all" ? " and " : " or ");
      return nested ? `(${list})` : list;
    }
    case "skill":
      return need.years ? `${counted(need.years, "year")} of ${need.text}` : need.text;
    case "licence":
      return `licence: ${need.text}`;
    case "experience":
      return `${counted(need.years, "year")} of ${need.text ?? "work"}`;
    case "degree":
      return `${need.level} level${need.fields.length ? ` in ${need.fields.join(" or ")}` : ""}`;
    case "language":
      return `${languageName(need.code)} ${need.level ?? ""}`;
  }
}

const takeFocus = (input: HTMLInputElement | null) => input?.focus();

function Row({
  draft,
  place,
  change,
  remove,
}: {
  draft: Draft;
  place: number;
  change(changes: Partial<Draft>): void;
  remove(): void;
}) {
  const { text, level, use = "fit", need } = draft;
  const setKind = (kind: string) =>
    change(kind === "must" || kind === "nice" ? { use: "fit", level: kind } : { use: kind as Draft["use"] });
  return (
    <li className="criterion">
      {/* Without its `need`, a requirement is read again from the new text. */}
      <input
        aria-label={`Requirement ${place}`}
        value={text}
        ref={text || need ? undefined : takeFocus}
        onChange={({ target }) => change({ text: target.value, need: undefined })}
      />
      <select
        aria-label={`Kind of requirement ${place}`}
        value={use === "fit" ? level : use}
        onChange={({ target }) => setKind(target.value)}
      >
        <OptionList options={KINDS} />
      </select>
      <button type="button" className="quiet icon" aria-label={`Remove requirement ${place}`} onClick={remove}>
        ×
      </button>
      {need && use !== "question" && <small>Read as {inWords(need)}</small>}
    </li>
  );
}

export function Criteria({ stored: { id, job, corrections, tally } }: { stored: StoredJob }) {
  const [, go] = useLocation();
  const [drafts, setDrafts] = useState<Draft[]>(job.requirements.map((requirement, key) => ({ ...requirement, key })));
  const nextKey = useRef(drafts.length);
  async function save({ minYears, maxYears, duties = "", ...terms }: Record<string, string>) {
    const edited = {
      ...Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, value.trim() || null])),
      minYears: minYears ? Number(minYears) : null,
      maxYears: maxYears ? Number(maxYears) : null,
      duties: duties.split("\n").flatMap((line) => line.trim() || []),
      requirements: drafts.filter(({ text }) => text.trim()).map(({ key: _, ...requirement }) => requirement),
    };
    // A field that is left alone goes on following the ad.
    const changes = Object.entries(edited).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(job[name as keyof typeof job]),
    );
    await api("PATCH /v1/jobs/{job}", { job: id, body: Object.fromEntries(changes) });
    await refresh("GET /v1/jobs/{job}");
    toast("Criteria saved.");
    if (tally.applicants === 0) go(jobPath(id, "files"));
  }
  const restore = () => api("DELETE /v1/jobs/{job}/corrections", { job: id }).then(() => refresh());
  const erase = (
    <Confirm
      label="Erase job"
      title="Erase this job?"
      run={() => api("DELETE /v1/jobs/{job}", { job: id }).then(() => go("/"))}
    >
      Its decisions and notes go with it. The people stay in the pool.
    </Confirm>
  );
  const beside = corrections.length > 0 && <Action run={restore}>Go back to the ad's</Action>;
  return (
    <div className="halves uneven">
      <Card title="Criteria" hint="What Metier read in the ad. Applicants are scored against this.">
        <Notes notes={job.flags} />
        <Form submit={save} action={tally.applicants === 0 ? "Save, and add resumes" : "Save criteria"} beside={beside}>
          <Field label="Title" name="title" defaultValue={job.title} required />
          <div className="fields">
            <Field
              label="Least years of work"
              name="minYears"
              type="number"
              min={0}
              step="any"
              defaultValue={job.minYears ?? ""}
            />
            <Field
              label="Most years of work"
              name="maxYears"
              type="number"
              min={0}
              step="any"
              defaultValue={job.maxYears ?? ""}
            />
          </div>
          <h3>Requirements</h3>
          <ul className="stack">
            {drafts.map((draft, at) => (
              <Row
                key={draft.key}
                draft={draft}
                place={at + 1}
                change={(changes) => setDrafts(drafts.with(at, { ...draft, ...changes }))}
                remove={() => setDrafts(drafts.toSpliced(at, 1))}
              />
            ))}
          </ul>
          <button
            type="button"
            onClick={() => setDrafts([...drafts, { key: nextKey.current++, text: "", level: "must" }])}
          >
            Add a requirement
          </button>
          <TextArea
            label="Duties"
            hint="One on each line"
            name="duties"
            rows={6}
            defaultValue={job.duties.join("\n")}
          />
          <div className="fields">
            <Field label="Place" name="place" defaultValue={job.place ?? ""} />
            <Field label="Closes" name="closes" type="date" defaultValue={job.closes ?? ""} />
          </div>
          <div className="fields">
            {(["remote", "hours", "contract"] as const).map((name) => (
              <Select
                key={name}
                label={labelOf(name)}
                name={name}
                options={optional(TERMS[name])}
                defaultValue={job[name] ?? ""}
              />
            ))}
          </div>
        </Form>
      </Card>
      <Card title="The ad" actions={erase}>
        <div className="document" lang={job.language}>
          {job.text}
        </div>
      </Card>
    </div>
  );
}
