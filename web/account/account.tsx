import { useState } from "react";
import { api, refresh, SESSION } from "../api.ts";
import { joined } from "../format.ts";
import { Choice } from "../parts/choice.tsx";
import { Action, Field, Form, Select } from "../parts/form.tsx";
import { Card, Page } from "../parts/page.tsx";
import { toast } from "../parts/toasts.tsx";
import { LANGUAGE_LABELS, wordsLanguage } from "./language.ts";
import { useSession } from "./session.ts";
import { applyTheme, savedTheme, THEMES } from "./theme.ts";

async function setPassword({ password = "", current }: Record<string, string>) {
  await api("PUT /v1/session/password", { body: { password, current } });
  await refresh(SESSION);
  toast("Password saved. Your other sessions have ended.");
}

const signOut = () => api("DELETE /v1/session").then(() => location.assign("/"));

export function Account() {
  const { name, role, hasPassword } = useSession();
  const [theme, setTheme] = useState(savedTheme);
  return (
    <Page title="Your account" lead={joined(name, role)} actions={<Action run={signOut}>Sign out</Action>}>
      <div className="halves">
        <Card title="Password" hint={!hasPassword && "Set one to sign in without a link."}>
          <Form submit={setPassword} action="Save password" reset>
            {hasPassword && (
              <Field label="Current password" name="current" type="password" autoComplete="current-password" required />
            )}
            <Field
              label="New password"
              hint="12 characters or more"
              name="password"
              type="password"
              autoComplete="new-password"
              minLength={12}
              required
            />
          </Form>
        </Card>
        <Card title="In this browser">
          <Choice
            label="Appearance"
            options={THEMES}
            value={theme}
            onChange={(next) => {
              applyTheme(next);
              setTheme(next);
            }}
          />
          <Select
            label="Language of explanations"
            options={LANGUAGE_LABELS}
            defaultValue={wordsLanguage()}
            onChange={({ target }) => localStorage.setItem("language", target.value)}
          />
        </Card>
      </div>
    </Page>
  );
}
