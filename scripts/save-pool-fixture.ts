// Saves a small pool of made-up people as src/pool/saved/version-N.db.gz, which every later version must still open.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packageFile } from "../src/paths.ts";
import { SCHEMA_VERSION } from "../src/pool/migrations.ts";
import { AD, file, people } from "../src/pool/pool.fixture.ts";
import { openPool } from "../src/pool/pool.ts";

const folder = mkdtempSync(join(tmpdir(), "metier-"));
process.env.METIER_HOME = folder;
const pool = await openPool(join(folder, "pool.db"));
await pool.addJobs([file("nurse.md", AD)]);
await pool.addResumes(people(), { tags: ["fair"], fields: { desk: 4 }, appliesTo: "nurse" });
await pool.correct("person", "ana", { "skills.add": "Dialysis" });
await pool.decide("nurse", "ana", { verdict: "yes", stage: "interview" });
await pool.addNote("ana", { text: "Can start in May" });
await pool.hold("person", "ben", "Case 12");
await pool.merge("cem", "dee");
await pool.erase("person", ["eli"]);
await pool.backup(join(folder, "saved.db"));
await pool.close();
mkdirSync(packageFile("src/pool/saved"), { recursive: true });
writeFileSync(
  packageFile(`src/pool/saved/version-${SCHEMA_VERSION}.db.gz`),
  gzipSync(readFileSync(join(folder, "saved.db"))),
);
rmSync(folder, { recursive: true });
