import { useParameter } from "../address.ts";
import { api } from "../api.ts";
import mark from "../mark.svg";
import { Field, Form } from "../parts/form.tsx";
import { useTitle } from "../parts/page.tsx";

export function SignIn() {
  const [link] = useParameter("link");
  useTitle("Sign in");
  async function signIn({ name = "", password = "" }: Record<string, string>) {
    await api("POST /v1/sign-in", { body: { name, password } });
    if (link) location.replace("/");
    else location.reload();
  }
  return (
    <main className="gate">
      <div className="card stack">
        <img src={mark} alt="" width={40} height={40} />
        <h1>Sign in to Metier</h1>
        {link && <p className="notice warn">That link was used already, or is too old.</p>}
        <Form submit={signIn} action="Sign in">
          <Field label="Name" name="name" autoComplete="username" required autoFocus />
          <Field label="Password" name="password" type="password" autoComplete="current-password" required />
        </Form>
        <p className="hint">
          No password yet? Ask an admin for a link, or open the one that <code>metier serve</code> printed.
        </p>
      </div>
    </main>
  );
}
