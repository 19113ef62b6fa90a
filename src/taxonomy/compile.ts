import { createHash } from "node:crypto";
import { jsonBytes, packSections } from "./pack.ts";
import { compileSkills } from "./skills/compile.ts";
import { type Catalog, joinCatalogs } from "./sources/catalog.ts";
import { readLexicon } from "./sources/lexicon.ts";

export interface Manifest {
  fingerprint: string;
  preferred: number;
}

export function compileTaxonomy(imported: Catalog = joinCatalogs()): Buffer {
  const skills = compileSkills(joinCatalogs(readLexicon(), imported).skills);
  const hash = createHash("sha256");
  for (const bytes of Object.values(skills.sections)) hash.update(bytes);
  const manifest: Manifest = { fingerprint: hash.digest("hex").slice(0, 12), preferred: skills.preferred };
  return packSections({ manifest: jsonBytes(manifest), ...skills.sections });
}
