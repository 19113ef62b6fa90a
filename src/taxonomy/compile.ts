import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Encoder } from "../encoder/encoder.ts";
import { compileOccupations } from "./occupations/compile.ts";
import { jsonBytes, packSections, Records } from "./pack.ts";
import { compileSkills, isOwn, keyOf } from "./skills/compile.ts";
import {
  allLabels,
  type Catalog,
  type Entry,
  joinCatalogs,
  NAMED,
  newSkill,
  type Scheme,
  type SkillEntry,
  type Sources,
} from "./sources/catalog.ts";
import { readLexicon } from "./sources/lexicon.ts";
import { conceptMatrix, matrixSections } from "./vectors.ts";

export interface SourceSummary {
  name: string;
  occupations: number;
  skills: number;
  crossings: number;
  languages: string[];
}

export interface Manifest {
  /** A hash of everything that a result can depend on. */
  fingerprint: string;
  sources: SourceSummary[];
  /** How many skills are the company's or the lexicon's. They come first. */
  preferred: number;
}

const PRECEDENCE: Scheme[] = ["metier", "custom", "esco", "onet"];

/** Two tables of a company may list the same thing, and then the first counts. */
function inOrder<T extends Entry>(entries: T[]): T[] {
  const seen = new Set<string>();
  const distinct = entries.filter(({ id }) => seen.size < seen.add(id).size);
  return distinct.sort((a, b) => PRECEDENCE.indexOf(a.scheme) - PRECEDENCE.indexOf(b.scheme));
}

/** A company's table may name a skill that no table defines. Naming it is enough. */
function unlisted({ occupations, skills }: Catalog): SkillEntry[] {
  const links = [
    ...occupations.flatMap(({ core, contextual }) => [...core, ...contextual]),
    ...skills.flatMap(({ implies, related }) => [...implies, ...related]),
  ];
  const names = new Set(links.filter((link) => link.startsWith(NAMED)).map((link) => link.slice(NAMED.length)));
  const own = names.size > 0 ? skills.filter(isOwn) : [];
  const known = new Set(own.flatMap(allLabels).map(keyOf));
  return [...names]
    .filter((name) => known.size < known.add(keyOf(name)).size)
    .map((name) => ({ ...newSkill(`custom:skill/${name}`, "custom"), labels: { en: [name] } }));
}

const summaryOf = ([name, { occupations, skills, crosswalk }]: [string, Catalog]): SourceSummary => ({
  name,
  occupations: occupations.length,
  skills: skills.length,
  crossings: crosswalk.length,
  languages: [...new Set([...occupations, ...skills].flatMap(({ labels }) => Object.keys(labels)))].sort(),
});

/** The lexicon and the imported sources as one self-contained file. The order of importing makes no difference. */
export function compileTaxonomy(imported: Sources, encoder: Encoder): Buffer {
  const sorted = Object.entries(imported).sort(([a], [b]) => (a < b ? -1 : 1));
  const sources: [string, Catalog][] = [["lexicon", readLexicon()], ...sorted];
  const catalog = joinCatalogs(...sources.map(([, source]) => source));
  const skills = compileSkills(inOrder([...catalog.skills, ...unlisted(catalog)]));
  const manifest: Manifest = {
    fingerprint: createHash("sha256").update(jsonBytes(sources)).digest("hex").slice(0, 12),
    sources: sources.map(summaryOf),
    preferred: skills.preferred,
  };
  return packSections({
    manifest: jsonBytes(manifest),
    ...skills.sections,
    ...Records.sections("skills.wording", skills.wordings),
    ...matrixSections("skills", conceptMatrix(skills.wordings, encoder), encoder),
    ...compileOccupations({ ...catalog, occupations: inOrder(catalog.occupations) }, skills, encoder),
    sources: gzipSync(jsonBytes(imported)),
  });
}
