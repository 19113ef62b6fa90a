import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { packageFile } from "../paths.ts";
import { generateResume } from "../profiles/made-up/generate.ts";
import { seededRandom } from "../random.ts";
import { file, newPoolPath } from "./pool.fixture.ts";
import { openPool } from "./pool.ts";

/** A folder of generated resumes beside a pool. */
function folderOf(path: string, from: number, count: number): string {
  const folder = join(dirname(path), `from-${from}`);
  mkdirSync(folder);
  for (let seed = from; seed < from + count; seed++)
    writeFileSync(join(folder, `cv${seed}.txt`), generateResume(seed).text);
  return folder;
}

/** `metier pool add`, under a shell's `ulimit` if one is given. */
function add(path: string, folder: string, limit = "") {
  const child = spawn("sh", [
    "-c",
    `${limit} exec "$@"`,
    "sh",
    process.execPath,
    packageFile("dist/cli.js"),
    "pool",
    "add",
    folder,
    "--pool",
    path,
  ]);
  const heard = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (heard[name] += text));
  const ended = once(child, "close").then(([code, signal]) => ({
    code,
    signal,
    ...heard,
    acknowledged: [...heard.stdout.matchAll(/^(?:added|unchanged) +(\S+) .*\n/gm)].map(([, id]) => id),
  }));
  return { child, ended };
}

/** The ids of a pool that passes its check with nothing to repair, which also shows each in the index just once. */
async function checkedIds(path: string): Promise<string[]> {
  const pool = await openPool(path);
  try {
    expect(await pool.check()).toMatchObject({ ok: true, repaired: [] });
    const records = await pool.list("person", { limit: 1e6 });
    expect(records.filter(({ id, source, merged }) => merged.length || !source.endsWith(`${id}.txt`))).toEqual([]);
    return records.map(({ id }) => id);
  } finally {
    await pool.close();
  }
}

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? -1;

test("100 kills at random moments of an add lose and double nothing", async () => {
  const random = seededRandom(5);
  const seen = { kills: 0, beforeAcknowledging: 0, afterAcknowledging: 0 };

  const path = newPoolPath();
  const acknowledged = new Set<string>();
  let folder: string;
  for (let round = 0; seen.kills < 100; round++) {
    folder = folderOf(path, 6 * round, 6);
    const { child, ended } = add(path, folder);
    // Most of a short add is start-up, so the clock starts when a file is opened, or first written to.
    const [suffix, least] = [
      ["-wal", 0],
      ["-wal", 1],
      ["-index-wal", 0],
      ["-index-wal", 1],
    ][round % 4] as [string, number];
    while (child.exitCode === null && sizeOf(path + suffix) < least) await sleep(1);
    await sleep(random() ** 3 * (suffix === "-wal" && !least ? 300 : 30));
    child.kill("SIGKILL");
    const outcome = await ended;
    if (outcome.signal) {
      seen.kills++;
      seen[outcome.acknowledged.length ? "afterAcknowledging" : "beforeAcknowledging"]++;
    } else expect(outcome.code, outcome.stderr).toBe(0);
    for (const id of outcome.acknowledged) acknowledged.add(id);
    expect(await checkedIds(path)).toEqual(expect.arrayContaining([...acknowledged]));
  }
  expect((await add(path, folder).ended).acknowledged).toHaveLength(6);
  expect(Math.min(seen.beforeAcknowledging, seen.afterAcknowledging)).toBeGreaterThan(10);
});

test("processes that make one pool and add at once store each file once", async () => {
  const path = newPoolPath();
  const [first, second] = [folderOf(path, 0, 150), folderOf(path, 150, 150)];
  const outcomes = await Promise.all([first, second, first].map((folder) => add(path, folder).ended));
  expect(outcomes.map(({ code, acknowledged }) => [code, acknowledged.length])).toEqual(Array(3).fill([0, 150]));
  expect(await checkedIds(path)).toHaveLength(300);
});

test("a disk that takes no more is named, loses nothing, and the add goes on later", async () => {
  const path = newPoolPath();
  await add(path, folderOf(path, 0, 20)).ended;
  const more = folderOf(path, 20, 200);
  const { code, stderr, acknowledged } = await add(path, more, "ulimit -f 1400;").ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining("is full")]);
  expect(await checkedIds(path)).toHaveLength(20 + acknowledged.length);
  await add(path, more).ended;
  expect(await checkedIds(path)).toHaveLength(220);
});

test("a full database fails one write, and the same connection takes the next", async () => {
  const pool = await openPool(newPoolPath());
  const files = Array.from({ length: 50 }, (_, seed) => file(`cv${seed}.txt`, generateResume(seed).text));
  await pool.addResumes(files.slice(0, 5));
  await sql`pragma max_page_count = 1`.execute(pool.store.db);
  await expect(pool.addResumes(files)).rejects.toMatchObject({ code: "disk-full" });
  await sql`pragma max_page_count = 100000`.execute(pool.store.db);
  await pool.addResumes(files);
  expect(await pool.check()).toMatchObject({ ok: true, people: 50 });
  await pool.close();
});
