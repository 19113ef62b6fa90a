import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { PEOPLE } from "../pool/pool.fixture.ts";
import { SCOPES } from "./scopes.ts";
import { AD, refusal, testServer, ZELDA } from "./server.fixture.ts";

const server = await testServer();
const admin = await server.account("ada", "admin");
const anonymous = server.clientOf();
for (const job of ["mine", "theirs"]) await admin("PUT /v1/jobs/{job}", { job, body: { text: AD } });
const { id: applicant } = await admin("PUT /v1/people/{person}", {
  person: "zelda",
  body: { text: ZELDA, job: "mine" },
});
const { id: stranger } = await admin("PUT /v1/people/{person}", {
  person: "ben",
  body: { text: PEOPLE.ben, job: "theirs" },
});
const recruiter = await server.account("rey", "recruiter");
const reviewer = await server.account("viv", "reviewer", ["mine"]);

const document = await anonymous("GET /openapi.json");
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
);

/** Calls every operation of the document, with a body that none accepts, and gives the ids of those that let it in. */
async function reachedBy(caller, refused: number, values = {}, init = {}) {
  const reached = [];
  for (const { method, path, operationId } of operations.filter(
    ({ operationId }) => !caller.key || operationId !== "signOut",
  )) {
    const url = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "nothing");
    const response = await caller.request(url, { method, body: method === "GET" ? undefined : "{", ...init });
    expect(response.status, operationId).toBeLessThan(500);
    if (response.status !== refused) reached.push(operationId);
    else expect(response.headers.get("content-type")).toBe("application/problem+json");
  }
  return reached.sort();
}

const ids = (...lists: string[]) => lists.join(" ").split(" ").sort();
const PUBLIC = "health readiness openApi signIn signInByLink";
const OWN = "getSession setPassword";
const TOOLS =
  "parseResume parseJob score normalizeTitle similarTitles titleSkills titleGraph extractSkills relatedSkills skillGap";
const ADMIN =
  "listAccounts addAccount changeAccount removeAccount createLink listKeys createKey revokeKey changeSettings " +
  "expirePeople listReveals listShowings getShownResult erasePerson exportPerson setRetention";
const JOB = "getJob getShortlist exportShortlist compareCandidates undoDecision";
const APPLICANT = "getCandidate decide addJobNote removeJobNote";

describe("every route of the OpenAPI document", () => {
  it("is one that the app serves, and the other way round", () => {
    const served = server.app.routes.filter(({ path }) => !["/*", "/docs"].includes(path));
    expect(new Set(served.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`))).toEqual(
      new Set(operations.map(({ method, path }) => `${method} ${path}`)),
    );
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  });

  it("answers 401 without credentials, before validation and before 404", async () => {
    for (const values of [{}, { job: "mine", person: applicant }])
      expect(await reachedBy(anonymous, 401, values)).toEqual(ids(PUBLIC));
    const forged = { headers: { authorization: `Bearer metier_key_${"0".repeat(64)}`, cookie: "metier=x" } };
    expect(await reachedBy(anonymous, 401, {}, forged)).toEqual(ids(PUBLIC));
    for (const path of ["/v1/none", "/v1/jobs/mine/none", "/v2/jobs"])
      expect((await anonymous.request(path)).status).toBe(401);
    expect(operations.flatMap(({ security, operationId }) => (security.length ? [] : operationId)).sort()).toEqual(
      ids(PUBLIC),
    );
  });

  it("lets an admin in, and a recruiter into all but administration", async () => {
    const all = operations
      .map(({ operationId }) => operationId)
      .filter((id) => id !== "signOut")
      .sort();
    expect(await reachedBy(admin, 403)).toEqual(all);
    expect(await reachedBy(recruiter, 403)).toEqual(all.filter((id) => !ids(ADMIN, "metrics").includes(id)));
  });

  it("lets a reviewer reach only the assigned job and its applicants", async () => {
    const always = `${PUBLIC} ${OWN} ${TOOLS} listJobs getSettings`;
    expect(await reachedBy(reviewer, 403, { job: "mine", person: applicant })).toEqual(ids(always, JOB, APPLICANT));
    for (const person of [stranger, "zelda", "nobody"])
      expect(await reachedBy(reviewer, 403, { job: "mine", person })).toEqual(ids(always, JOB));
    for (const job of ["theirs", "nothing"])
      expect(await reachedBy(reviewer, 403, { job, person: stranger })).toEqual(ids(always));
    expect((await reviewer("GET /v1/jobs")).jobs.map(({ id }) => id)).toEqual(["mine"]);
    const people = [applicant, stranger];
    expect(await refusal(reviewer("GET /v1/jobs/{job}/comparison", { job: "mine", query: { people } }))).toBe(
      "403 forbidden",
    );
  });

  it.each(Object.keys(SCOPES))("lets a key with the scope %s reach what the document says", async (scope) => {
    const stated = operations.filter(({ security }) => (security[0]?.bearer ?? []).every((needed) => needed === scope));
    const expected = stated.map(({ operationId }) => operationId).filter((id) => id !== "signOut");
    expect(await reachedBy(await server.key(scope), 403)).toEqual(expected.sort());
  });
});

it("shows a reviewer nothing of other jobs, and no identity", async () => {
  await admin("PUT /v1/jobs/{job}/candidates/{person}", { job: "theirs", person: applicant });
  for (const job of ["mine", "theirs"])
    await admin("POST /v1/jobs/{job}/candidates/{person}/notes", { job, person: applicant, body: { text: job } });
  await admin("POST /v1/people/{person}/notes", { person: applicant, body: { text: "general" } });
  const place = { job: "mine", person: applicant };
  const { person } = await reviewer("GET /v1/jobs/{job}/candidates/{person}", place);
  expect([person.notes.map(({ text }) => text), person.applications.map(({ job }) => job)]).toEqual([
    ["mine"],
    ["mine"],
  ]);
  const removal = reviewer("DELETE /v1/jobs/{job}/candidates/{person}/notes/{key}", {
    ...place,
    key: person.notes[0].key,
  });
  expect(await refusal(removal)).toBe("403 forbidden");
  for (const view of ["shortlist", "export", "candidates/{person}"]) {
    expect(await refusal(reviewer(`GET /v1/jobs/{job}/${view}`, { ...place, query: { reveal: true } }))).toBe(
      "403 forbidden",
    );
  }
});

describe("credentials", () => {
  const cookieOf = (response: Response) => ({ headers: { cookie: response.headers.get("set-cookie").split(";")[0] } });
  const signIn = (name: string, password: string) => anonymous("POST /v1/sign-in", { body: { name, password } });

  it("sign in by a link once, into a cookie that scripts and other sites cannot use", async () => {
    const { link } = await admin("POST /v1/accounts", { body: { name: "Lin", role: "recruiter" } });
    await anonymous.request(link, { method: "HEAD" });
    const first = await anonymous.request(link);
    expect(first.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict/);
    expect(await (await anonymous.request("/v1/session", cookieOf(first))).json()).toMatchObject({ name: "lin" });
    const second = await anonymous.request(link);
    expect([second.headers.get("location"), second.headers.get("set-cookie")]).toEqual(["/?link=expired", null]);
    await anonymous.request("/v1/session", { method: "DELETE", ...cookieOf(first) });
    expect((await anonymous.request("/v1/session", cookieOf(first))).status).toBe(401);
  });

  it("do not take a link for a session", async () => {
    const { link } = await admin("POST /v1/accounts/{account}/link", { account: "rey" });
    expect(await refusal(server.clientOf(link.split("=")[1])("GET /v1/session"))).toBe("401 unauthenticated");
  });

  it("end other sessions at a new password, which needs the old one", async () => {
    const pat = await server.account("pat", "recruiter");
    await pat("PUT /v1/session/password", { body: { password: "correct horse battery" } });
    expect(await refusal(pat("GET /v1/session"))).toBe("401 unauthenticated");
    expect(await signIn(" PAT ", "correct horse battery")).toMatchObject({ role: "recruiter", hasPassword: true });
    const again = await anonymous.request((await admin("POST /v1/accounts/{account}/link", { account: "pat" })).link);
    const change = server.clientOf(cookieOf(again).headers.cookie.split("=")[1]);
    expect(await refusal(change("PUT /v1/session/password", { body: { password: "another long password" } }))).toBe(
      "403 forbidden",
    );
  });

  it("refuse guesses, alike for a name that does not exist, and then stop checking them", async () => {
    expect(await refusal(signIn("rey", ""))).toBe("401 unauthenticated");
    const outcomes = await Promise.all(Array.from({ length: 12 }, (_, at) => refusal(signIn("nobody", `guess ${at}`))));
    expect(outcomes.sort()).toEqual([...Array(10).fill("401 unauthenticated"), "429 rate-limited", "429 rate-limited"]);
  });

  it("stop at once when revoked, expired, demoted or removed", async () => {
    const { id, secret } = await admin("POST /v1/keys", { body: { name: "ats", scopes: ["read"], days: 1 } });
    const key = server.clientOf(secret);
    expect(await key("GET /v1/pool")).toEqual({ people: 2, jobs: 2 });
    vi.setSystemTime(Date.now() + 2 * 86_400_000);
    expect(await refusal(key("GET /v1/pool")).finally(vi.useRealTimers)).toBe("401 unauthenticated");
    await admin("DELETE /v1/keys/{key}", { key: id });
    expect(await refusal(key("GET /v1/pool"))).toBe("401 unauthenticated");

    const sam = await server.account("sam", "recruiter");
    await admin("PATCH /v1/accounts/{account}", { account: "sam", body: { role: "reviewer" } });
    expect(await refusal(sam("GET /v1/pool"))).toBe("403 forbidden");
    await admin("DELETE /v1/accounts/{account}", { account: "sam" });
    expect(await refusal(sam("GET /v1/session"))).toBe("401 unauthenticated");
  });

  it("keep the last admin", async () => {
    expect(await refusal(admin("DELETE /v1/accounts/{account}", { account: "ada" }))).toBe("409 conflict");
    expect(await refusal(admin("PATCH /v1/accounts/{account}", { account: "ada", body: { role: "reviewer" } }))).toBe(
      "409 conflict",
    );
  });

  it("are stored only as hashes", async () => {
    const { key } = await server.key("read");
    const stored = ["", "-wal"].map((suffix) => readFileSync(server.path + suffix, "latin1")).join("");
    for (const secret of [key, admin.key, "correct horse battery"])
      expect(stored.includes(secret.slice(-20))).toBe(false);
    expect(JSON.stringify(await admin("GET /v1/keys"))).not.toContain(key.slice(-20));
  });
});
