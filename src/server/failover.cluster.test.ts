import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { indexUrl, kill, newDatabase, query, start, startAll } from "../../scripts/cluster/services.ts";
import { metier } from "../cli/cli.fixture.ts";
import { packageFile } from "../paths.ts";
import { admin, cluster, dropIndexes } from "../pool/postgres/cluster.fixture.ts";
import { generateResume } from "../profiles/made-up/generate.ts";

// One story, in order: two servers and two workers stay under load while one part after another is killed.
const BATCH = 40;
const children = [];
const servers = [];
const workers = [];
let [database, key, seeds, loading, load] = ["", "", 0, true, undefined];
/** The ids of people whose write was acknowledged, and of all that were sent. */
const [acknowledged, sent, erased] = [new Set(), new Set(), new Set()];
const batches = [];
/** The status of each search and each write, in order. */
const [searches, writes] = [[], []];

const until = (check) => vi.waitUntil(check, { timeout: 200_000, interval: 50 });

function launch(...args: string[]) {
  const env = { ...process.env, METIER_POOL: database, METIER_INDEX: indexUrl(cluster, "shards=2&replicas=1") };
  children.push(spawn(process.execPath, [packageFile("dist/cli.js"), ...args], { env }));
  children.at(-1).stderr.resume();
  return children.at(-1);
}

async function serve() {
  const child = launch("serve", "--port", "0", "--no-work", "--rate-limit", "100000");
  const [link] = await once(createInterface(child.stdout), "line");
  return { child, url: new URL(link).origin };
}

let turn = 0;

/** As a load balancer does: to each server in turn, and to the other if the connection fails. */
async function call(method: string, path: string, body?) {
  const form = body instanceof FormData;
  const headers = { authorization: `Bearer ${key}`, ...(body && !form && { "content-type": "application/json" }) };
  async function to({ url }) {
    const response = await fetch(url + path, { method, headers, body: form ? body : JSON.stringify(body) });
    return { status: response.status, ok: response.ok, reply: JSON.parse((await response.text()) || "null") };
  }
  const first = turn++ % 2;
  return to(servers[first]).catch(() => to(servers[1 - first]));
}

async function writeOne() {
  const id = `p${seeds}`;
  sent.add(id);
  const { status, ok } = await call("PUT", `/v1/people/${id}`, { text: generateResume(seeds++).text });
  writes.push(status);
  if (ok) acknowledged.add(id);
}

const search = (body = {}) => call("POST", "/v1/search", body);

async function searchOnce() {
  const { status, reply } = await search({ query: "nurse" });
  searches.push(status);
  if (status !== 200) console.info(`A search got ${status}: ${reply.detail}`);
}

async function upload() {
  const form = new FormData();
  const ids = Array.from({ length: BATCH }, () => seeds++).map((seed) => {
    form.append("files", new File([generateResume(seed).text], `b${seed}.txt`));
    return `b${seed}`;
  });
  const { ok, reply } = await call("POST", "/v1/batches", form);
  expect(ok).toBe(true);
  for (const id of ids) for (const set of [sent, acknowledged]) set.add(id);
  batches.push(reply.id);
  return async () => (await call("GET", `/v1/batches/${reply.id}`)).reply;
}

/** The statuses of the searches and writes from the start of `fault` until several of each have followed it. */
async function during(fault: () => Promise<unknown>) {
  const from = [searches.length, writes.length];
  await fault();
  const after = [searches.length, writes.length];
  await until(() => searches.length > after[0] + 8 && writes.length > after[1] + 8);
  return { searches: [...new Set(searches.slice(from[0]))], writes: [...new Set(writes.slice(from[1]))] };
}

const UNHARMED = { searches: [200], writes: [200] };

beforeAll(async () => {
  database = await newDatabase(cluster);
  key = metier("keys", "add", "load", "--scopes", "read,write,admin", "--pool", database).stdout.trim();
  servers.push(...(await Promise.all([serve(), serve()])));
  workers.push(launch("worker"));
  await writeOne();
  await until(async () => (await search()).reply.total === 1);
  await until(async () => (await admin("/_cluster/health")).status === "green");
  async function repeat(step) {
    while (loading) await step().then(() => sleep(200));
  }
  load = Promise.all([repeat(writeOne), repeat(searchOnce)]);
});

afterAll(async () => {
  loading = false;
  await load;
  for (const child of children) child.kill("SIGKILL");
  await startAll(cluster);
  await dropIndexes();
}, 300_000);

test("a worker is killed in the middle of a batch, and another finishes it", async () => {
  const outcome = await during(async () => {
    const progress = await upload();
    await until(async () => (await progress()).counts.added > 0);
    workers[0].kill("SIGKILL");
    expect((await progress()).state).not.toBe("done");
    workers.push(launch("worker"), launch("worker"));
    await until(async () => (await progress()).state === "done");
  });
  expect(outcome).toEqual(UNHARMED);
});

test("a server is killed, and the other goes on", async () => {
  expect(await during(() => upload().then(() => servers[0].child.kill("SIGKILL")))).toEqual(UNHARMED);
  servers[0] = await serve();
});

test("a data node is killed, and searches go on", async () => {
  expect(await during(() => upload().then(() => kill(cluster, "data")))).toEqual(UNHARMED);
});

test("with OpenSearch down, writes and erasures are accepted and searches say why they fail", async () => {
  await kill(cluster, "manager");
  await until(() => searches.at(-1) === 503);
  expect(await during(upload)).toEqual({ searches: [503], writes: [200] });
  expect((await search()).reply).toMatchObject({
    code: "unavailable",
    detail: expect.stringContaining("search index"),
  });
  expect((await call("DELETE", "/v1/people/p0")).ok).toBe(true);
  erased.add("p0");
});

test("with PostgreSQL down, nothing is acknowledged", async () => {
  await kill(cluster, "postgres");
  await until(() => writes.at(-1) === 503);
  expect(await during(async () => {})).toEqual({ searches: [503], writes: [503] });
  expect((await call("GET", "/readyz")).status).toBe(503);
  await start(cluster, "postgres");
  await until(() => writes.at(-1) === 200);
});

test("the index catches up with no search to prompt it, and no write was lost or doubled", async () => {
  loading = false;
  await load;
  await startAll(cluster);
  for (const batch of batches) {
    await until(async () => (await call("GET", `/v1/batches/${batch}`)).reply.state === "done");
    expect((await call("GET", `/v1/batches/${batch}`)).reply).toMatchObject({ total: BATCH, counts: { added: BATCH } });
  }
  const rows = await query(database, 'select id, key, "mergedInto" from documents order by key');
  const ids = rows.map(({ id }) => id);
  expect([...acknowledged].filter((id) => ids.includes(id) === erased.has(id))).toEqual([]);
  expect(ids.filter((id) => !sent.has(id))).toEqual([]);
  const leads = rows.filter(({ mergedInto }) => mergedInto === null).map(({ key }) => key);
  const everyone = { query: { exists: { field: "key" } }, sort: ["key"], size: 10_000 };
  await vi.waitFor(
    async () =>
      expect((await admin("/metier-*/_search", "POST", everyone)).hits.hits.map(({ sort }) => sort[0])).toEqual(leads),
    { timeout: 120_000, interval: 500 },
  );
  expect((await search()).reply.total).toBe(leads.length);
  expect(workers.slice(1).map(({ exitCode }) => exitCode)).toEqual([null, null]);
  console.info(`${acknowledged.size} writes were acknowledged and ${searches.length} searches made.`);
});
