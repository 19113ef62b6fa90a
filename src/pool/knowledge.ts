import type { Knowledge } from "../scoring/knowledge.ts";
import { readSetting, type Store, write, writeSetting } from "./store.ts";

/** The fingerprint of the taxonomy in `assets`, or this for the lexicon that comes with the package. */
const LEXICON = "lexicon";

const taxonomies = () => Promise.all([import("../taxonomy/load.ts"), import("../taxonomy/skill-graph.ts")]);

/** Makes what the user has imported the pool's own taxonomy. Without `replace`, a pool that has one keeps it. */
export async function adoptTaxonomy(store: Store, replace: boolean): Promise<string> {
  const [{ importedTaxonomy }, { skillGraphOf }] = await taxonomies();
  return write(store, async (writer) => {
    const kept = await readSetting<string>(writer.db, "taxonomy");
    if (kept && !replace) return kept;
    const bytes = importedTaxonomy();
    const name = bytes ? skillGraphOf(bytes).fingerprint : LEXICON;
    await writer.db.deleteFrom("assets").where("name", "=", "taxonomy").execute();
    if (bytes) await writer.db.insertInto("assets").values({ name: "taxonomy", bytes }).execute();
    await writeSetting(writer, "taxonomy", name);
    return name;
  });
}

/** The encoder with the pool's own taxonomy, so that a later import, or another machine, moves no score. */
export function knowledgeOf(store: Store): () => Promise<Knowledge> {
  let known: { name: string; knowledge: Knowledge } | undefined;
  return async () => {
    const name = (await readSetting<string>(store.db, "taxonomy")) ?? (await adoptTaxonomy(store, false));
    if (known?.name === name) return known.knowledge;
    const [[, { loadSkillGraph, skillGraphOf }], { builtInEncoder }] = await Promise.all([
      taxonomies(),
      import("../encoder/built-in.ts"),
    ]);
    // The user's own file is read only where it is needed, and the pool's copy whole.
    let graph = name === LEXICON ? skillGraphOf(undefined) : loadSkillGraph();
    if (name !== LEXICON && graph.fingerprint !== name) {
      graph = skillGraphOf(
        (await store.db.selectFrom("assets").select("bytes").where("name", "=", "taxonomy").executeTakeFirstOrThrow())
          .bytes,
      );
    }
    known = { name, knowledge: { encoder: builtInEncoder(), graph } };
    return known.knowledge;
  };
}
