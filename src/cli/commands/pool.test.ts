import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { AD, newPoolPath, PEOPLE } from "../../pool/pool.fixture.ts";
import { createProgram } from "../program.ts";

const path = newPoolPath();
const beside = (name: string) => join(dirname(path), name);

async function metier(...args: string[]) {
  const heard = { out: "", notes: "" };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((text) => {
      heard.out += text;
      return true;
    }),
    vi.spyOn(console, "error").mockImplementation((text) => (heard.notes += `${text}\n`)),
  ];
  try {
    await createProgram().parseAsync([...args, "--pool", path], { from: "user" });
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return heard;
}

const json = async (...args: string[]) => JSON.parse((await metier(...args, "--format", "json")).out);
const ids = (rows) => rows.map(({ id }) => id);

beforeAll(async () => {
  mkdirSync(beside("cv"));
  for (const [id, text] of Object.entries({ ...PEOPLE, empty: "" })) writeFileSync(beside(`cv/${id}.txt`), text);
  writeFileSync(beside("nurse.md"), AD);
  await metier("pool", "add", beside("nurse.md"), "--kind", "job");
  const { out, notes } = await metier("pool", "add", beside("cv"), "--tag", "Fair", "--applied-to", "nurse");
  expect([out.match(/^added/gm).length, notes]).toEqual([5, expect.stringContaining("5 added, 1 unread.")]);
});

test("list gives every row with its source", async () => {
  expect(await json("pool", "list")).toMatchObject(
    Object.keys(PEOPLE).map((id) => ({ id, source: beside(`cv/${id}.txt`), tags: ["fair"] })),
  );
  expect(ids(await json("pool", "list", "Okoro"))).toEqual(["ben"]);
});

test("filters read as people type them, and say what they removed", async () => {
  const { out, notes } = await metier(
    "search",
    "--near",
    "Berlin",
    "--within",
    "5mi",
    "--skill",
    "c++,SQL",
    "--language",
    "Deutsch:c1",
  );
  expect(out.trim().split("\n")).toEqual([expect.any(String), expect.stringContaining("Cem Aydin")]);
  expect(notes).toContain('"within 8 km of Berlin, DE" removed 4');
  await metier("pool", "edit", "dee", "--pay", "60k", "--work-mode", "remote", "--field", "desk=4");
  expect(ids((await json("search", "--remote", "--max-pay", "65.000", "--field", "desk=4")).results)).toEqual(["dee"]);
});

test("a phrase keeps together when the shell has taken its quotes", async () => {
  expect(ids((await json("search", "nurse charge", "OR", "tax returns")).results)).toEqual(["eli"]);
});

test("rank takes a pool, a job's id and the same filters", async () => {
  await metier("pool", "decide", "nurse", "ben", "--stage", "interview");
  const ranking = await json(
    "rank",
    "nurse",
    "--applied-to",
    "nurse",
    "--stage",
    "applied",
    "--min-years",
    "5",
    "--near-misses",
    "3",
  );
  expect([ids(ranking.results)[0], ranking.total, ids(ranking.nearMisses)]).toEqual(["ana", 3, ["dee"]]);
});

test("what is written out of a pool is private, and overwrites nothing", async () => {
  await metier("pool", "show", "ana", "--original", beside("ana.out"));
  await metier("pool", "export", "ana", "--output", beside("ana.json"));
  expect(readFileSync(beside("ana.out"), "utf8")).toBe(PEOPLE.ana);
  expect(JSON.parse(readFileSync(beside("ana.json"), "utf8")).map(({ table }) => table)).toEqual(
    expect.arrayContaining(["documents", "originals", "applications"]),
  );
  expect(["ana.out", "ana.json"].map((name) => statSync(beside(name)).mode & 0o777)).toEqual([0o600, 0o600]);
  for (const call of [["show", "ana", "--original"], ["export", "--output"], ["backup"]]) {
    await expect(metier("pool", ...call, path)).rejects.toThrow("exists already");
  }
});

test.each([
  [["pool", "show", "nobody"], "not-found"],
  [["pool", "add", beside("cv"), "--id", "one"], "bad-argument"],
  [["pool", "add", beside("cv/empty.txt")], "no-resumes"],
  [["pool", "correct", "ana", "age=40"], "bad-argument"],
  [["search", "--near", "Xqzzyville"], "bad-argument"],
  [["search", "--within", "5"], "bad-argument"],
  [["search", "--cursor", "nonsense"], "bad-argument"],
  [["search", "nurse AND (icu"], "bad-query"],
])("%j is refused", (args, code) => expect(metier(...args)).rejects.toMatchObject({ code }));
