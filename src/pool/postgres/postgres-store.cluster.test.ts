import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { indexUrl, newDatabase, query } from "../../../scripts/cluster/services.ts";
import { metier } from "../../cli/cli.fixture.ts";
import { generateResume } from "../../profiles/made-up/generate.ts";
import { createBatch } from "../batches.ts";
import { poolContract } from "../contract.fixture.ts";
import { copyPool } from "../copy.ts";
import { AD, AS_OF, file, newPoolPath, people, resume } from "../pool.fixture.ts";
import { openPool } from "../pool.ts";
import { write } from "../store.ts";
import { cluster, collect, dropIndexes } from "./cluster.fixture.ts";

const refused = (code) => expect.objectContaining({ code });
const opened = [];

async function open(location: string, options?) {
  opened.push(await openPool(location, options));
  return opened.at(-1);
}

afterEach(async () => {
  for (const pool of opened.splice(0)) await pool.close();
});

describe("with OpenSearch", () => {
  afterEach(dropIndexes);

  poolContract("PostgreSQL", async () => {
    const url = await newDatabase(cluster);
    return () => openPool(url, { index: indexUrl(cluster, "replicas=0") });
  });

  test.each(["scan", ...(cluster.knn ? ["knn"] : [])])("ranks as the embedded pool does, by %s", async (vectors) => {
    const embedded = await open(await large());
    const shared = await open(await newDatabase(cluster), { index: indexUrl(cluster, `shards=2&vectors=${vectors}`) });
    await copyPool(embedded.store, shared.store);
    const { job } = await embedded.job("nurse");
    for (const ask of [
      (pool) => pool.rankPeople(job, { top: 20, asOf: AS_OF }),
      (pool) => pool.search({ query: "intensive care nurse", filters: { minYears: 3 }, asOf: AS_OF }),
    ]) {
      const [ours, theirs] = [await ask(embedded), await ask(shared)];
      const both = theirs.results.filter(({ id }) => ours.results.some((result) => result.id === id));
      expect(both.length).toBeGreaterThanOrEqual(19);
      expect([theirs.total, theirs.filtered]).toEqual([ours.total, ours.filtered]);
      if (!ours.job) continue;
      for (const { id, score } of both) expect(score).toBe(ours.results.find((result) => result.id === id).score);
    }
  });

  test("the command line copies there and back, and the pool remembers its index", async () => {
    const [path, url, back] = [await filled(newPoolPath()), await newDatabase(cluster), newPoolPath()];
    const there = metier("pool", "copy", url, "--pool", path, "--index", indexUrl(cluster));
    expect([there.status, there.stderr.includes(cluster.password)]).toEqual([0, false]);
    expect(metier("pool", "copy", url, back).status).toBe(0);
    const [first, ...others] = [path, url, back].map((pool) => metier("pool", "export", "--pool", pool).stdout);
    expect(first).toContain("Harbourview");
    expect(others).toEqual([first, first]);
    expect(metier("pool", "copy", path, url)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not empty"),
    });
    expect(metier("search", "C++", "--pool", url).stdout).toContain("Cem Aydin");
    expect([(await open(url)).index.rebuild, (await open(back)).index.rebuild]).toEqual([expect.anything(), undefined]);
  });

  test("searches see everyone while the index is rebuilt, and an erasure holds", async () => {
    const url = await filled(await newDatabase(cluster));
    const server = await open(url, { index: indexUrl(cluster), tended: true });
    await server.catchUp();
    let done = false;
    const rebuilt = (await open(url, { index: indexUrl(cluster, "shards=2") })).reindex().finally(() => (done = true));
    await server.erase("person", ["cem"]);
    const totals = new Set();
    while (!done) totals.add((await server.search()).total);
    await rebuilt;
    expect([[...totals], await server.check()]).toMatchObject([[3], { ok: true, repaired: [] }]);
  });
});

let largePath: string;

/** More people than are simply all scored. */
async function large(): Promise<string> {
  if (largePath) return largePath;
  const pool = await open(newPoolPath());
  await pool.addResumes(Array.from({ length: 2400 }, (_, at) => file(`${at}.txt`, generateResume(at).text)));
  await pool.addJobs([file("nurse.md", AD)]);
  largePath = pool.store.location;
  return largePath;
}

async function filled(location: string): Promise<string> {
  const pool = await open(location);
  await pool.addResumes(people(), { tags: ["Ärztin 看護"] });
  await pool.addJobs([file("nurse.md", AD)]);
  await pool.merge("ana", "ben");
  await pool.decide("nurse", "ana", { verdict: "yes" });
  await pool.addNote("cem", { text: "It's \\x00 $1" });
  await pool.logShowing(await pool.rankPeople((await pool.job("nurse")).job), { job: "nurse", actor: "kim" });
  return location;
}

test("processes that start together make one pool", async () => {
  const url = await newDatabase(cluster);
  const pools = await Promise.all([1, 2, 3].map(() => openPool(url)));
  opened.push(...pools);
  expect(await pools[2].count()).toEqual({ people: 0, jobs: 0 });
});

test("text sorts as in SQLite, whatever the locale", async () => {
  const { db } = (await open(await newDatabase(cluster))).store;
  for (const name of ["a", "B"]) await db.insertInto("settings").values({ name, value: "0" }).execute();
  expect((await db.selectFrom("settings").select("name").orderBy("name").execute())[0].name).toBe("B");
});

test("a task commits with its write, or not at all", async () => {
  const { store } = await open(await newDatabase(cluster));
  const failing = write(store, async (writer) => {
    await store.tasks.add(writer.db, "read", 7);
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  await write(store, async ({ changed }) => changed(1));
  expect([await store.tasks.take("read", 9), (await store.tasks.take("index", 9)).length]).toEqual([[], 1]);
});

test("a copy queues the batches that were not finished", async () => {
  const [from, to] = [await open(newPoolPath()), await open(await newDatabase(cluster))];
  await createBatch(from, { kind: "person", actor: "kim", files: people() }, async () => {});
  await copyPool(from.store, to.store);
  expect(await to.store.tasks.take("read", 9)).toMatchObject([{ batch: 1 }]);
});

test("a backup is a pool, and a restore brings back nobody who was erased", async () => {
  const pool = await open(await filled(await newDatabase(cluster)));
  const path = join(process.env.METIER_HOME, "backup.db");
  await pool.backup(path);
  expect(await collect((await open(path)).exportAll())).toEqual(await collect(pool.exportAll()));
  await expect(pool.backup(path)).rejects.toThrow();
  await pool.erase("person", ["cem"]);
  await pool.addResumes([file("fay.txt", resume({ name: "Fay Wong" }))]);
  expect(await pool.restore(path)).toEqual({ erasedAgain: 1 });
  expect((await pool.search()).results.map(({ id }) => id).sort()).toEqual(["ana", "dee", "eli"]);
});

test("says what is wrong with an address, and never the password", async () => {
  const url = await newDatabase(cluster);
  await expect(openPool(url, { create: false })).rejects.toEqual(refused("missing-path"));
  await expect(openPool(`${url}x`)).rejects.toEqual(refused("missing-path"));
  const error = await openPool(url.replace(cluster.password, "hunter2")).catch((error) => error);
  expect([error.code, error.message.includes("hunter2")]).toEqual(["no-access", false]);
  await query(url, "create table invoices (id integer)");
  await expect(openPool(url)).rejects.toEqual(refused("bad-pool"));
});
