import { SCOPES, type Scope } from "../../src/server/scopes.ts";
import { api, refresh, useApi } from "../api.ts";
import { moment } from "../format.ts";
import { Confirm, Opener } from "../parts/dialog.tsx";
import { Checks, Field, Form } from "../parts/form.tsx";
import { Card, Table } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import type { Secret } from "./secret.tsx";

const SCOPE_LABELS = Object.fromEntries(
  Object.entries(SCOPES).map(([scope, meaning]) => [scope, `${scope}: ${meaning}`]),
);

export function Keys({ show }: { show(secret: Secret): void }) {
  const query = useApi("GET /v1/keys", {});
  const create =
    (close: () => void) =>
    async ({ name = "", days }: Record<string, string>, data: FormData) => {
      const { secret } = await api("POST /v1/keys", {
        body: { name, scopes: data.getAll("scopes") as Scope[], days: Number(days) || undefined },
      });
      await refresh("GET /v1/keys");
      close();
      show({ title: `The key ${name}`, label: "Secret", value: secret });
    };
  const actions = (
    <>
      <a href="/docs">API reference</a>
      <Opener label="New key">
        {(close) => (
          <Form submit={create(close)} action="Make key">
            <div className="fields">
              <Field label="Name" name="name" autoComplete="off" required />
              <Field label="Days it lasts" name="days" type="number" min={1} />
            </div>
            <Checks label="Scopes" name="scopes" options={SCOPE_LABELS} checked={["tools"]} />
          </Form>
        )}
      </Opener>
    </>
  );
  return (
    <Card title="API keys" actions={actions}>
      <Loaded query={query}>
        {({ keys }) =>
          keys.length === 0 ? (
            <Empty title="No keys yet">A key lets another program call the API.</Empty>
          ) : (
            <Table label="API keys" columns={["Name", "Scopes", "Expires", ""]}>
              {keys.map(({ id: key, name, scopes, expiresAt }) => (
                <tr key={key}>
                  <th scope="row">{name}</th>
                  <td>{scopes.join(", ")}</td>
                  <td>{expiresAt ? moment(expiresAt) : "Never"}</td>
                  <td>
                    <div className="row end">
                      <Confirm
                        label="Revoke"
                        title={`Revoke ${name}?`}
                        run={() => api("DELETE /v1/keys/{key}", { key }).then(() => refresh("GET /v1/keys"))}
                      >
                        Whatever uses it stops working at once.
                      </Confirm>
                    </div>
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
    </Card>
  );
}
