import { existsSync } from "node:fs";
import { readEncoder } from "../../src/encoder/built-in.ts";
import { perQuery } from "../../src/evaluation/metrics.ts";
import type { Qrels, Run } from "../../src/evaluation/trec.ts";
import { mean } from "../../src/numbers.ts";
import { packageFile } from "../../src/paths.ts";
import { compileTaxonomy } from "../../src/taxonomy/compile.ts";
import { taxonomyOf } from "../../src/taxonomy/load.ts";
import { listedSkills } from "../../src/taxonomy/skills/list.ts";
import { type Catalog, labelOf } from "../../src/taxonomy/sources/catalog.ts";
import { SkillRanker } from "../../src/taxonomy/titles/needs.ts";
import { OWN_SKILLS, relevanceOf } from "../../src/taxonomy/titles/skills.ts";
import { run, scratch } from "../harness.ts";
import { shown } from "./quality.ts";

/** Uses the ablation's small encoder, whose training left out every tenth ESCO occupation. So does the taxonomy here. */
export function heldOutReport(esco: Catalog): string {
  const weights = scratch("ablation-recipe.bin");
  if (!existsSync(weights)) run(["npx", "tsx", packageFile("bench/ablation/main.ts"), "recipe"]);
  const encoder = readEncoder(weights);
  const occupations = esco.occupations.filter((_, index) => index % 10 !== 0);
  const heldOut = esco.occupations.filter(
    ({ core, contextual }, index) => index % 10 === 0 && core.length && contextual.length,
  );
  const taxonomy = taxonomyOf(compileTaxonomy({ esco: { ...esco, occupations } }, encoder), encoder);
  const list = listedSkills(
    esco.skills.map((skill) => ({ labels: [labelOf(skill)], uri: skill.uri })),
    taxonomy,
  );
  const ranker = new SkillRanker(list, taxonomy, OWN_SKILLS);

  const results = heldOut.map((occupation) => {
    const grades = new Map([
      ...occupation.contextual.map((id) => [id, 1] as const),
      ...occupation.core.map((id) => [id, 2] as const),
    ]);
    const needs = ranker.rank(labelOf(occupation)).map((need) => ({ ...need, id: esco.skills[need.at]!.id }));
    const [core, contextual] = [2, 1].map((grade) => needs.filter(({ id }) => grades.get(id) === grade));
    const qrels: Qrels = new Map([[occupation.id, grades]]);
    const ranking: Run = new Map([[occupation.id, needs]]);
    const called = (some: typeof needs, name: string) => mean(some.map((need) => Number(relevanceOf(need) === name)));
    return {
      ndcg: perQuery(qrels, ranking, "ndcg")[0]!,
      ordered: mean(core!.flatMap((one) => contextual!.map((other) => Number(one.score > other.score)))),
      core: called(core!, "core"),
      contextual: called(contextual!, "contextual"),
    };
  });
  const figure = (key: keyof (typeof results)[number]) => shown(mean(results.map((result) => result[key])));
  return `For ${heldOut.length} ESCO occupations left out of both the taxonomy and the training of a small encoder, ranking all
${esco.skills.length.toLocaleString("en")} skills by the title alone gives a graded nDCG of ${figure("ndcg")} (core 2, contextual 1). A core skill ranks above a
contextual one in ${figure("ordered")} of pairs. Of the core skills, ${figure("core")} are called core, and of the contextual ones,
${figure("contextual")} are called contextual.`;
}
