import { api, refresh, useApi } from "../api.ts";
import { counted } from "../format.ts";
import { Confirm } from "../parts/dialog.tsx";
import { Field, Form } from "../parts/form.tsx";
import { Card } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import { toast } from "../parts/toasts.tsx";

async function save({ stages = "", retentionDays }: Record<string, string>) {
  const body = {
    stages: stages.split(",").flatMap((stage) => stage.trim() || []),
    retentionDays: Number(retentionDays) || null,
  };
  await api("PATCH /v1/settings", { body });
  await refresh("GET /v1/settings", "POST /v1/pool/expire");
  toast("Settings saved.");
}

function Overdue() {
  const count = useApi("POST /v1/pool/expire", { body: { dryRun: true } }).data?.erased;
  if (!count) return null;
  const people = counted(count, "person", "people");
  return (
    <div className="notice warn">
      <p>Kept past their time: {people}.</p>
      <Confirm
        label="Erase"
        title={`Erase ${people}?`}
        run={() => api("POST /v1/pool/expire", { body: { dryRun: false } }).then(() => refresh())}
      >
        Their resumes, notes and decisions are removed for good. Those under a legal hold stay.
      </Confirm>
    </div>
  );
}

export const Settings = () => (
  <Card title="Settings">
    <Loaded query={useApi("GET /v1/settings", {})}>
      {({ stages, retentionDays, optionalStages, versions }) => (
        <>
          <Form submit={save} action="Save settings">
            <Field
              label="Stages of an application"
              hint="In order, with commas between"
              name="stages"
              defaultValue={stages.join(", ")}
              required
            />
            <Field
              label="Days to keep a person"
              hint="After the last activity. Those past it are offered for erasure here."
              name="retentionDays"
              type="number"
              min={1}
              defaultValue={retentionDays ?? ""}
            />
          </Form>
          <Overdue />
          <p className="hint">{`Metier ${versions.metier}, fingerprint ${versions.fingerprint}. Optional stages: ${optionalStages.join(", ") || "none"}.`}</p>
        </>
      )}
    </Loaded>
  </Card>
);
