import { existsSync } from "node:fs";
import { homeFile } from "../paths.ts";
import { compileTaxonomy, type Manifest } from "./compile.ts";
import { packOfBytes, packOfFile, readJson } from "./pack.ts";
import { CompiledGraph } from "./skills/graph.ts";
import type { SkillGraph } from "./taxonomy.ts";

let builtIn: SkillGraph | undefined;

/** The lexicon with whatever the user has imported, or the compiled taxonomy in `bytes`. */
export function loadSkillGraph(bytes?: Uint8Array): SkillGraph {
  const path = homeFile("taxonomy.bin");
  const own = bytes ? packOfBytes(bytes) : existsSync(path) ? packOfFile(path) : undefined;
  if (!own && builtIn) return builtIn;
  const pack = own ?? packOfBytes(compileTaxonomy());
  const { fingerprint, preferred } = readJson<Manifest>(pack, "manifest");
  const graph = new CompiledGraph(pack, fingerprint, preferred);
  if (!own) builtIn = graph;
  return graph;
}
