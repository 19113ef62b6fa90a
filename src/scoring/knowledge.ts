import { createHash } from "node:crypto";
import { version } from "../../package.json";
import { builtInEncoder } from "../encoder/built-in.ts";
import type { Encoder } from "../encoder/encoder.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";

/** What the scorer knows of the world of work. */
export interface Knowledge {
  encoder: Encoder;
  graph: SkillGraph;
}

/** The built-in encoder and lexicon, with whatever the user has trained or imported. */
export const loadKnowledge = (): Knowledge => ({ encoder: builtInEncoder(), graph: loadSkillGraph() });

/** The versions that a score depends on. Parser and scorer are versioned with the package. */
export interface Versions {
  metier: string;
  encoder: string;
  taxonomy: string;
  /** The three as one short hash. */
  fingerprint: string;
}

export function versionsOf({ encoder, graph }: Knowledge): Versions {
  const parts = { metier: version, encoder: encoder.fingerprint, taxonomy: graph.fingerprint };
  return { ...parts, fingerprint: createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12) };
}
