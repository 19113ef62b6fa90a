import { api, refresh } from "../api.ts";
import { DropZone } from "../parts/drop-zone.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Batch, type Batches, useBatches } from "./batches.ts";
import { Duplicates } from "./duplicates.tsx";
import { Receipts } from "./receipts.tsx";

const WORDING = {
  person: {
    label: "Drop resumes, a folder or a zip",
    hint: "PDF, Word, text and scans. You can leave this page while they are read.",
  },
  job: { label: "Drop ads, a feed or a table of jobs", hint: "Documents, CSV, Excel, XML or JSON, loose or in a zip." },
};

function Intake({ kind, job, batches }: { kind: Batch["kind"]; job?: string; batches: Batches }) {
  const upload = (files: File[]) =>
    api("POST /v1/batches", { body: { files, kind, job } }).then(() => refresh("GET /v1/batches"));
  return (
    <div className="stack">
      <DropZone {...WORDING[kind]} multiple take={upload} />
      {kind === "person" && <Duplicates job={job} />}
      <Loaded query={batches}>
        {({ batches }) =>
          batches
            .filter((batch) => batch.kind === kind && batch.job === job)
            .map((batch, at) => <Receipts key={batch.id} batch={batch} latest={at === 0} />)
        }
      </Loaded>
    </div>
  );
}

export const JobIntake = (props: { job: string; batches: Batches }) => <Intake kind="person" {...props} />;

/** Jobs, or people who apply to none. */
export const PoolIntake = ({ kind }: Pick<Batch, "kind">) => <Intake kind={kind} batches={useBatches()} />;
