import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cluster } from "../../pool/postgres/cluster.fixture.ts";
import { parseAddress } from "./address.ts";
import { connect } from "./connection.ts";

// The OpenSearch of these tests has no security plugin, so a small server stands in for its TLS and sign-in.
test("trusts only the authority that it is given, and sends its credentials", async () => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(process.env.METIER_HOME, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync(join(cluster.programs, "bin/openssl"), [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ headers }, response) => {
    const known = headers.authorization === `Basic ${btoa("kim:p@ss")}`;
    response.writeHead(known ? 200 : 401, { "content-type": "application/json" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const outcome = (user: string, settings: string) => {
    const { ask, close } = connect(parseAddress(`https://${user}@127.0.0.1:${server.address().port}${settings}`));
    return ask((client) => client.info())
      .catch((error) => error.message)
      .finally(close);
  };
  expect(await outcome("kim:p%40ss", `?ca=${cert}`)).toEqual({});
  expect(await outcome("kim:wrong", `?ca=${cert}`)).toMatch(/refused access/);
  expect(await outcome("kim:p%40ss", "")).toMatch(/self.signed certificate/);
});
