import { MetierError } from "../../errors.ts";
import type { Taxonomy } from "../load.ts";
import { bestOf, rounded } from "../order.ts";
import type { Skill } from "../taxonomy.ts";
import { placeNamed } from "./list.ts";

export interface RelatedSkill extends Skill {
  /** From the side of the skill asked about: PostgreSQL `implies` SQL, and SQL is `implied-by` PostgreSQL. */
  relation: "implies" | "implied-by" | "related" | "same-occupation";
  /** The labels from the skill asked about to this one. For `same-occupation`, an occupation stands between. */
  path: string[];
  score: number;
}

const SUGGESTIONS = 3;
const LEAST_COSINE = 0.4;
const WEIGHT = { implies: 1, "implied-by": 0.9, related: 0.8, "same-occupation": 0.7 };
const PER_HOP = 0.75;

function placeOf(name: string, taxonomy: Taxonomy): number {
  const graph = taxonomy.graph();
  const place = graph.placeOf(name) ?? placeNamed(name, taxonomy) ?? placeNamed(name.toUpperCase(), taxonomy);
  if (place !== undefined) return place;
  const near = taxonomy
    .skillVectors()
    .nearest(taxonomy.encoder().embed(name), SUGGESTIONS)
    .filter(({ score }) => score > LEAST_COSINE);
  const labels = near.map(({ row }) => `"${graph.records.at(row).skill.label}"`);
  const remedy = labels.length > 0 ? `Try ${labels.join(" or ")}.` : "Add it with `metier taxonomy import`.";
  throw new MetierError("not-found", `The taxonomy has no skill "${name}".`, remedy);
}

/** The skills around one, given by a name, id or URI, each with its path through the graph. */
export function relatedSkills(name: string, taxonomy: Taxonomy, top = 20): { skill: Skill; related: RelatedSkill[] } {
  const graph = taxonomy.graph();
  const start = placeOf(name, taxonomy);
  const { skill } = graph.records.at(start);
  const labelAt = (place: number) => graph.records.at(place).skill.label;
  const links = new Map<number, Pick<RelatedSkill, "relation" | "path">>([
    [start, { relation: "implies", path: [skill.label] }],
  ]);
  const add = (place: number, relation: RelatedSkill["relation"], path: string[]) => {
    if (!links.has(place)) links.set(place, { relation, path });
  };
  for (const [place, { path }] of links)
    for (const above of graph.records.at(place).implies) add(above, "implies", [...path, labelAt(above)]);
  for (const [id, { relation, path }] of graph.linksTo(skill.id)) {
    add(
      graph.placeOf(id)!,
      relation === "implies" ? "implied-by" : "related",
      path.map(({ label }) => label).reverse(),
    );
  }
  const vectors = taxonomy.skillVectors();
  const cosines = vectors.dots(vectors.get(start));
  const occupations = taxonomy.occupations();
  for (const [place, { core, contextual }] of occupations.records.all().entries()) {
    if (!core.includes(start)) continue;
    for (const other of [...core, ...contextual]) {
      if (cosines[other]! > LEAST_COSINE)
        add(other, "same-occupation", [skill.label, occupations.at(place).label, labelAt(other)]);
    }
  }
  links.delete(start);
  const found = [...links];
  const scores = found.map(
    ([place, { relation, path }]) => (WEIGHT[relation] * PER_HOP ** (path.length - 2) * (1 + cosines[place]!)) / 2,
  );
  const related = bestOf(scores, top).map(({ at, score }) => ({
    ...graph.records.at(found[at]![0]).skill,
    ...found[at]![1],
    score: rounded(score),
  }));
  return { skill, related };
}
