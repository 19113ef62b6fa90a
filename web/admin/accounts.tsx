import { useState } from "react";
import type { Reply } from "../../src/server/client.ts";
import { useSession } from "../account/session.ts";
import { api, refresh, useApi } from "../api.ts";
import { counted, joined, labelOf } from "../format.ts";
import { useJobTitles } from "../jobs/list.tsx";
import { Confirm, Opener } from "../parts/dialog.tsx";
import { Action, Checks, Field, Form, Select } from "../parts/form.tsx";
import { Card, Table } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import type { Secret } from "./secret.tsx";

type Account = Reply<"GET /v1/accounts">["accounts"][number];
type Role = Account["role"];

const ROLES: Record<Role, string> = {
  recruiter: "Recruiter: all jobs and people",
  reviewer: "Reviewer: assigned jobs, blind",
  admin: "Admin: accounts and erasure too",
};

function AccountForm({
  account,
  save,
}: {
  account?: Account;
  save(name: string, access: Pick<Account, "role" | "jobs">): Promise<unknown>;
}) {
  const [role, setRole] = useState(account?.role ?? "recruiter");
  const jobs = { ...Object.fromEntries(account?.jobs.map((id) => [id, id]) ?? []), ...useJobTitles() };
  return (
    <Form
      submit={({ name }, data) => save(account?.name ?? name!, { role, jobs: data.getAll("jobs") as string[] })}
      action="Save account"
    >
      {!account && <Field label="Name" name="name" autoComplete="off" required />}
      <Select label="Role" options={ROLES} value={role} onChange={({ target }) => setRole(target.value as Role)} />
      {role === "reviewer" && <Checks label="Assigned jobs" name="jobs" options={jobs} checked={account?.jobs} />}
    </Form>
  );
}

export function Accounts({ show }: { show(secret: Secret): void }) {
  const own = useSession().name;
  const query = useApi("GET /v1/accounts", {});
  const showLink = (name: string, { link }: { link: string }) =>
    show({ title: `Sign-in link for ${name}`, label: "Link, good for one use", value: link });
  const add = (
    <Opener label="Add account">
      {(close) => (
        <AccountForm
          save={async (name, access) => {
            const added = await api("POST /v1/accounts", { body: { name, ...access } });
            await refresh("GET /v1/accounts");
            close();
            showLink(name, added);
          }}
        />
      )}
    </Opener>
  );
  return (
    <Card title="Accounts" actions={add}>
      <Loaded query={query}>
        {({ accounts }) => (
          <Table label="Accounts" columns={["Name", "Role", "Signs in by", ""]}>
            {accounts.map((entry) => {
              const { name: account, role, jobs, hasPassword } = entry;
              return (
                <tr key={account}>
                  <th scope="row">{account}</th>
                  <td>{joined(labelOf(role), role === "reviewer" && counted(jobs.length, "job"))}</td>
                  <td>{hasPassword ? "Password" : "Link"}</td>
                  <td>
                    <div className="row end">
                      <Opener label="Change" title={`Change ${account}`} className="quiet">
                        {(close) => (
                          <AccountForm
                            account={entry}
                            save={(_, body) =>
                              api("PATCH /v1/accounts/{account}", { account, body })
                                .then(() => refresh())
                                .then(close)
                            }
                          />
                        )}
                      </Opener>
                      <Action
                        className="quiet"
                        run={async () => showLink(account, await api("POST /v1/accounts/{account}/link", { account }))}
                      >
                        New link
                      </Action>
                      {account !== own && (
                        <Confirm
                          label="Remove"
                          title={`Remove ${account}?`}
                          run={() => api("DELETE /v1/accounts/{account}", { account }).then(() => refresh())}
                        >
                          Their sessions end at once.
                        </Confirm>
                      )}
                    </div>
                  </td>
                </tr>
              );
            })}
          </Table>
        )}
      </Loaded>
    </Card>
  );
}
