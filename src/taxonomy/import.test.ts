import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { beforeAll, expect, it } from "vitest";
import { tokenize } from "../text/tokens.ts";
import { importTaxonomy, removeImported } from "./import.ts";
import { importedPath, importedTaxonomy, loadTaxonomy } from "./load.ts";
import { loadSkillGraph, skillGraphOf } from "./skill-graph.ts";
import { CROSSWALK, ESCO, ESCO_ITALIAN, fileOf, folderOf, ONET, uri, zipOf } from "./sources/downloads.fixture.ts";
import { normalizeTitle } from "./titles/normalize.ts";
import { skillsOfTitle } from "./titles/skills.ts";

const OWN_SKILLS = "skill,aliases,kind,implies,code\nQuillBase,QB Store,tool,PostgreSQL,S-7\nMS Excel,,,,S-8\n";
const OWN_TITLES = "title,code,skills\nRevenue Gardener,J-42,QuillBase; Negotiation; Moss counting\n";

const best = (title, options?) => normalizeTitle(title, loadTaxonomy(), options).matches[0];
const found = (text, graph = loadSkillGraph()) => graph.findSkills(text, tokenize(text)).map(({ skill }) => skill);

beforeAll(async () => {
  const server = createServer((_, response) => response.end(zipOf(ESCO))).listen(0, "127.0.0.1");
  await once(server, "listening");
  await importTaxonomy([`http://127.0.0.1:${server.address().port}/esco.zip`]).finally(() => server.close());
  const own = [fileOf("skills.csv", OWN_SKILLS), fileOf("titles.csv", OWN_TITLES)];
  await importTaxonomy([folderOf(ESCO_ITALIAN), folderOf(ONET), fileOf("crosswalk.csv", CROSSWALK), ...own]);
});

it("gives results ESCO's codes and URIs, in a language that was added later", () => {
  expect(best("Guardiana del faro")).toMatchObject({ label: "lighthouse keeper", code: "0110.9", uri: uri("keeper") });
  expect(best("guardiano capo del faro").uri).toBe(uri("keeper"));
  expect(best("lighthouse keeper", { language: "it" }).label).toContain("guardiano");
  expect(found("SQL")).toMatchObject([{ id: "metier:skill/SQL", uri: uri("sql") }]);
});

it("reaches ESCO through the lexicon's titles and through the crosswalk", () => {
  expect(best("Krankenschwester").uri).toBe(uri("nurse"));
  expect(best("Foghorn Minder")).toMatchObject({ uri: uri("keeper"), equivalents: [{ code: "99-0001.00" }] });
  expect(best("lighthouse keeper", { scheme: "onet" }).code).toBe("99-0001.00");
});

it("joins a company's titles and skills to the graph", () => {
  expect(best("Sr. Revenue Gardener").code).toBe("J-42");
  const core = skillsOfTitle("Revenue Gardener", loadTaxonomy()).filter(({ relevance }) => relevance === "core");
  expect(core.map(({ label }) => label)).toEqual(expect.arrayContaining(["QuillBase", "Negotiation", "Moss counting"]));
  const path = loadSkillGraph().linksTo("metier:skill/SQL").get(found("QB Store")[0].id).path;
  expect(path.map(({ label }) => label)).toEqual(["QuillBase", "PostgreSQL", "SQL"]);
});

it("takes a company's name for one of our skills as that skill", () =>
  expect(found("Excel, MS Excel")).toMatchObject(
    Array(2).fill({ id: "metier:skill/Excel", label: "MS Excel", code: "S-8" }),
  ));

it("loads the same graph from bytes, and the lexicon alone from none", () => {
  expect(found("trimmed lamp wicks", skillGraphOf(importedTaxonomy()))).toEqual(found("trim lamp wicks"));
  expect(found("trim lamp wicks")).toMatchObject([{ uri: uri("wicks") }]);
  expect(found("trim lamp wicks", skillGraphOf(undefined))).toEqual([]);
});

it("keeps the earlier import when any part of a later one is refused", async () => {
  const before = readFileSync(importedPath());
  const broken = folderOf({ ...ESCO, "skills_en.csv": "conceptUri\nx\n" });
  await expect(importTaxonomy([fileOf("more.csv", "skill\nKiteDB\n"), broken])).rejects.toThrow("preferredLabel");
  expect(readFileSync(importedPath()).equals(before)).toBe(true);
});

it("changes nothing when a source is imported again, and forgets one that is removed", async () => {
  const { fingerprint } = loadTaxonomy().manifest;
  expect((await importTaxonomy([folderOf(ESCO)])).fingerprint).toBe(fingerprint);
  expect(removeImported("skills.csv").fingerprint).not.toBe(fingerprint);
  expect(found("QB Store")).toEqual([]);
});

it("names a damaged file, and recovers by a reset", () => {
  writeFileSync(importedPath(), readFileSync(importedPath()).subarray(0, 5000));
  expect(loadTaxonomy).toThrow("is damaged");
  expect(removeImported().sources.map(({ name }) => name)).toEqual(["lexicon"]);
});
