// Packs the project, installs it elsewhere, and follows the docs there.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { packageFile } from "./paths.ts";

const project = mkdtempSync(join(tmpdir(), "metier café "));
const env = { ...process.env, NODE_PATH: "", PATH: join(project, "node_modules/.bin") + delimiter + process.env.PATH };
const shell = (command: string) => spawnSync(command, { cwd: project, env, shell: true, encoding: "utf8" });
const blocksOf = (page: string, language: string) =>
  [...readFileSync(packageFile(page), "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, code]) => code,
  );

beforeAll(() => {
  execSync(`npm pack --ignore-scripts --pack-destination "${project}"`, { cwd: packageFile(""), stdio: "pipe" });
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  execSync("npm install --ignore-scripts --no-audit --no-fund ./metier-*.tgz", { cwd: project, stdio: "pipe" });
  // SQLite's addon takes minutes to compile where it cannot be downloaded, and this checkout has it already.
  const addon = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
  cpSync(packageFile(addon), join(project, addon));
  cpSync(join(project, "node_modules/metier/examples"), join(project, "examples"), { recursive: true });
}, 600_000);
afterAll(() => rmSync(project, { recursive: true, force: true }));

const commands = ["README.md", "docs/ranking.md", "docs/seekers.md"]
  .flatMap((page) => blocksOf(page, "sh"))
  .flatMap((block) => block.split("\n"));
it.each(commands.filter((line) => /^metier (?!serve)/.test(line)))("%s", (line) => {
  const { status, stderr } = shell(line);
  expect(status, stderr).toBe(0);
});

const examples = readdirSync(packageFile("docs"))
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => blocksOf(`docs/${page}`, "js").map((code, at) => [at + 1, page, code]));
it.each(examples)("example %i of %s runs and type-checks", (_, __, code) => {
  writeFileSync(join(project, "example.ts"), code);
  writeFileSync(join(project, "example.js"), code);
  const { status, stdout, stderr } = shell("node example.js");
  expect([status, stderr, stdout.includes("undefined\n")]).toEqual([0, "", false]);
  expect(
    shell(`"${packageFile("node_modules/.bin/tsc")}" --noEmit --strict --skipLibCheck --module nodenext example.ts`)
      .stdout,
  ).toBe("");
});

it("describes every name that it exports", () => {
  const names = JSON.parse(
    shell(`node --input-type=module -e 'console.log(JSON.stringify(Object.keys(await import("metier"))))'`).stdout,
  );
  const page = readFileSync(packageFile("docs/library.md"), "utf8");
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

it("opens no connection and loads no runtime unless a stage is named, and then says what to install", () => {
  const guard = join(project, "offline.cjs");
  writeFileSync(guard, 'require("net").Socket.prototype.connect = globalThis.fetch = () => process.abort();');
  const rank = "node -r ./offline.cjs node_modules/.bin/metier rank examples/jobs/charge-nurse.md examples/resumes";
  expect(shell(rank).stdout).toContain("Amara Okafor");
  const { status, stderr } = shell(`${rank} --encoder sentence-transformers/all-MiniLM-L6-v2`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm install onnxruntime-node")]);
});

it("ends quietly when its reader stops reading", () =>
  expect(shell("metier rank examples/jobs/charge-nurse.md examples/resumes --format json | true").stderr).toBe(""));
