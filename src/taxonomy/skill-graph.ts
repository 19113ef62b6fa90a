import { loadTaxonomy, taxonomyOf } from "./load.ts";
import type { SkillGraph } from "./taxonomy.ts";

/** The graph of the lexicon with whatever the user has imported. */
export const loadSkillGraph = (): SkillGraph => loadTaxonomy().graph();

/** The graph of a compiled taxonomy, such as `importedTaxonomy` gives, or of the lexicon alone for none. */
export const skillGraphOf = (bytes: Uint8Array | undefined): SkillGraph => taxonomyOf(bytes).graph();
