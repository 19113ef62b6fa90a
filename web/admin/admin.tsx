import { useState } from "react";
import { Link } from "wouter";
import { api, refresh, useApi } from "../api.ts";
import { counted, joined, moment, nameOf } from "../format.ts";
import { Field, Form } from "../parts/form.tsx";
import { Card, Page, Table } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { toast } from "../parts/toasts.tsx";
import { Accounts } from "./accounts.tsx";
import { Keys } from "./keys.tsx";
import { type Secret, SecretDialog } from "./secret.tsx";

const SEEN = {
  resume: "Resume",
  name: "Name",
  original: "Original file",
  export: "Full export",
  id: "Own id",
  "file-name": "File name",
};

function Reveals() {
  const query = useApi("GET /v1/reveals", { query: { limit: 25 } });
  return (
    <Card title="Reveals" hint="Who saw whose identity: the latest 25.">
      <Loaded query={query}>
        {({ reveals }) =>
          reveals.length === 0 ? (
            <Empty title="Nobody has been revealed" />
          ) : (
            <Table label="Reveals" columns={["When", "Who", "Saw", "Of"]}>
              {reveals.map(({ key, at, actor, what, person }) => (
                <tr key={key}>
                  <td>{moment(at)}</td>
                  <td>{actor}</td>
                  <td>{SEEN[what]}</td>
                  <td>{person ? <Link href={`/people/${person}`}>{nameOf({ id: person })}</Link> : "–"}</td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
    </Card>
  );
}

async function saveSettings({ stages = "", retentionDays }: Record<string, string>) {
  await api("PATCH /v1/settings", {
    body: {
      stages: stages.split(",").flatMap((stage) => stage.trim() || []),
      retentionDays: Number(retentionDays) || null,
    },
  });
  await refresh("GET /v1/settings");
  toast("Settings saved.");
}

export function Admin() {
  const [secret, setSecret] = useState<Secret>();
  const settings = useApi("GET /v1/settings", {});
  const pool = useApi("GET /v1/pool", {}).data;
  return (
    <Page title="Admin" lead={pool && joined(counted(pool.people, "person", "people"), counted(pool.jobs, "job"))}>
      <Accounts show={setSecret} />
      <Keys show={setSecret} />
      <div className="halves">
        <Reveals />
        <Card title="Settings">
          <Loaded query={settings}>
            {({ stages, retentionDays, versions }) => (
              <Form
                submit={saveSettings}
                action="Save settings"
                beside={<small>{`Metier ${versions.metier}, fingerprint ${versions.fingerprint}`}</small>}
              >
                <Field
                  label="Stages of an application"
                  hint="In order, with commas between"
                  name="stages"
                  defaultValue={stages.join(", ")}
                  required
                />
                <Field
                  label="Days to keep a person"
                  hint="After the last activity. Empty sets no limit."
                  name="retentionDays"
                  type="number"
                  min={1}
                  defaultValue={retentionDays ?? ""}
                />
              </Form>
            )}
          </Loaded>
        </Card>
      </div>
      {secret && <SecretDialog {...secret} close={() => setSecret(undefined)} />}
    </Page>
  );
}
