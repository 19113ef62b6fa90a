import { Matrix } from "../../encoder/matrix.ts";
import { addTo, normalize } from "../../encoder/vectors.ts";
import { termsOf, tokenize } from "../../text/tokens.ts";
import type { Taxonomy } from "../load.ts";
import { unqualified } from "../sources/catalog.ts";
import { conceptVector } from "../vectors.ts";

/** The kinds of skill that nothing but their name shows. */
export const BY_NAME_ONLY: ReadonlySet<string> = new Set(["tool", "licence"]);

/** A skill of someone else's list. */
export interface ListedSkill {
  labels: string[];
  uri?: string;
}

/** Skills to choose among: the taxonomy's own, or a given list enriched by what the taxonomy knows of them. */
export interface SkillList {
  vectors: Matrix;
  /** Each as space-separated terms, the preferred one first. */
  namesOf(row: number): readonly string[];
  /** The row of a skill of the taxonomy, by its place there. */
  rowOf(place: number): number | undefined;
}

export const taxonomySkills = (taxonomy: Taxonomy): SkillList => ({
  vectors: taxonomy.skillVectors(),
  namesOf: (row) => taxonomy.skillWordings().at(row).names,
  rowOf: (place) => place,
});

/** The place of the skill that a whole text names. */
export function placeNamed(text: string, taxonomy: Taxonomy): number | undefined {
  const graph = taxonomy.graph();
  const tokens = tokenize(text);
  const [mention] = graph.findSkills(text, tokens);
  const whole = mention && mention.start === tokens[0]!.start && mention.end >= tokens.at(-1)!.end;
  return whole ? graph.placeOf(mention.skill.id) : undefined;
}

export function listedSkills(skills: readonly ListedSkill[], taxonomy: Taxonomy): SkillList {
  const encoder = taxonomy.encoder();
  const vectors = new Matrix(skills.length, encoder.dimensions);
  const rows = new Map<number, number>();
  const names = skills.map(({ labels, uri = "" }, row) => {
    const own = labels.map((label) => termsOf(unqualified(label)).join(" "));
    const vector = conceptVector({ names: labels.map((label) => termsOf(label).join(" ")), descriptions: [] }, encoder);
    const place = taxonomy.graph().placeOf(uri) ?? placeNamed(labels[0] ?? "", taxonomy);
    if (place === undefined) {
      vectors.set(row, vector);
      return own;
    }
    if (!rows.has(place)) rows.set(place, row);
    vectors.set(row, normalize(addTo(vector, taxonomy.skillVectors().get(place), 2)));
    return [...new Set([...own, ...taxonomy.skillWordings().at(place).names])];
  });
  return { vectors, namesOf: (row) => names[row]!, rowOf: (place) => rows.get(place) };
}
