import { completeJob, completeResume } from "../llm/parse.ts";
import type { Explanation } from "../scoring/explanation.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import { withEmbedder } from "./encoding.ts";
import { explainAll, type Refinement, rewritten } from "./pairs.ts";
import { attempt } from "./stages.ts";

/** Replaces the best pairs with what a language model adds to them, and says whether it could. */
async function complete({ stages: { config }, model, pairs, reports }: Refinement, shared: "job" | "candidate") {
  const parsed = await attempt(reports, "parse", config.llm!.model, () =>
    rewritten([...pairs.values()].slice(0, config.parse!.top), {
      job: (job) => completeJob(model(), job),
      candidate: async (candidate) => ({ ...candidate, resume: await completeResume(model(), candidate.resume) }),
    }),
  );
  if (!parsed) return false;
  // The side that all pairs share is the same for those below the top too.
  for (const [at, [id, pair]] of [...pairs].entries())
    pairs.set(id, parsed[at] ?? { ...pair, [shared]: parsed[0]![shared] });
  return true;
}

/**
 * The stages that change scores, which are then the scorer's own on better input. There are new `explanations`, one
 * for each pair, if either ran.
 */
export async function rescore(
  refinement: Refinement,
  shared: "job" | "candidate",
): Promise<{ knowledge: Knowledge; explanations?: Explanation[] }> {
  const { stages, pairs, options, reports } = refinement;
  const { parse, encoder } = stages.config;
  const scoredWith = (knowledge: Knowledge) => ({
    knowledge,
    explanations: explainAll([...pairs.values()], { ...options, knowledge }),
  });
  const { knowledge } = options;
  const completed = parse && (await complete(refinement, shared));
  const encoded =
    encoder &&
    (await attempt(reports, "encoder", encoder.model, async () =>
      withEmbedder(await stages.embedder(), encoder.weight, knowledge.encoder, (encoder) =>
        scoredWith({ ...knowledge, encoder }),
      ),
    ));
  return encoded || (completed ? scoredWith(knowledge) : { knowledge });
}
