import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packageFile } from "../paths.ts";
import { SCHEMA_VERSION } from "./migrations.ts";
import { newPoolPath, PEOPLE } from "./pool.fixture.ts";
import { openPool } from "./pool.ts";

const saved = readdirSync(packageFile("src/pool/saved"));
const HINT = "Add a migration, and run scripts/save-pool-fixture.ts";

test("there is a saved pool of the present version", () =>
  expect(saved, HINT).toContain(`version-${SCHEMA_VERSION}.db.gz`));

test.each(saved)("%s opens whole, with the tables of a new pool", async (name) => {
  const path = newPoolPath();
  writeFileSync(path, gunzipSync(readFileSync(packageFile(`src/pool/saved/${name}`))));
  const [pool, fresh] = [await openPool(path), await openPool(newPoolPath())];
  expect(await pool.store.db.introspection.getTables(), HINT).toEqual(await fresh.store.db.introspection.getTables());
  expect(await pool.check()).toMatchObject({ ok: true, people: 3, jobs: 1 });
  expect(await pool.list("person")).toMatchObject([
    { id: "ana", tags: ["fair"], fields: { desk: 4 } },
    { id: "ben", hold: "Case 12" },
    { id: "cem", merged: [{ id: "dee" }] },
  ]);
  expect(Buffer.from((await pool.original("person", "ana")).bytes).toString()).toBe(PEOPLE.ana);
  expect(await pool.notes("ana")).toMatchObject([{ text: "Can start in May" }]);
  const filters = { skills: ["dialysis"], appliedTo: "nurse", stages: ["interview"] };
  expect((await pool.rankPeople((await pool.job("nurse")).job, { filters })).results).toMatchObject([{ id: "ana" }]);
  await Promise.all([pool.close(), fresh.close()]);
});
