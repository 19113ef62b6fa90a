import { entryIn, labelOf, type SkillEntry } from "../../taxonomy/sources/catalog.ts";
import { indexOf, needsOf, wordsOf } from "../graph.ts";
import { pastTense } from "../inflection.ts";
import { type Example, examplesOf, type Lesson } from "../lesson.ts";
import { type Material, written } from "../material.ts";
import { blend, only, type Shares } from "../shares.ts";

/** The lexicon is small and nearer to how people write, so it is seen more often. */
const PASSES = { esco: { skills: 1, needs: 0.5 }, metier: { skills: 2, needs: 2 } };
const SHARPNESS = 16;
const RELATED_SHARE = 0.2;

/** For each scheme, two lessons: names and descriptions pick their skill, and titles pick the skills that they need. */
export function skillLessons(material: Material): Lesson[] {
  const { catalog, recipe } = material;
  return Object.entries(PASSES).flatMap(([name, passes]) => {
    const skills = catalog.skills.filter(({ scheme }) => scheme === name);
    const places = indexOf(skills);
    const past = pastTense(
      skills.map((skill) => labelOf(skill)),
      material.random,
    );
    // Half of the time, a skill stands under its preferred label.
    const keys = skills.map((skill) => [
      labelOf(skill),
      ...material.labels(skill).flatMap((label) => [label, labelOf(skill)]),
    ]);
    const linked = ({ broader, implies, related }: SkillEntry): Shares =>
      new Map([...broader, ...implies, ...related].filter((id) => places.has(id)).map((id) => [places.get(id)!, 1]));
    const wordings = skills.flatMap((skill, index) => {
      const sentences = material.sentences(skill);
      const texts = [
        ...material.labels(skill),
        past(labelOf(skill), 1),
        ...sentences,
        ...sentences.map((text) => past(text, 0.5)),
      ];
      return examplesOf(texts, blend([only(index), 1], [linked(skill), recipe.graph ? RELATED_SHARE : 0]));
    });
    const needs = catalog.occupations
      .filter(({ scheme }) => scheme === name)
      .flatMap((occupation) => examplesOf(material.labels(occupation), blend([needsOf(occupation, places), 1])));
    return [
      {
        name: `${name} skills`,
        examples: [...wordings, ...everydayWordings(skills, material)],
        keys,
        rivals: recipe.hardNegatives ? siblingsOf(skills) : undefined,
        noise: material.textNoise(),
        sharpness: SHARPNESS,
        passes: passes.skills,
      },
      { name: `${name} needs`, examples: needs, keys, sharpness: SHARPNESS, passes: passes.needs },
    ];
  });
}

/** The skills under the same parent as each, itself included. */
function siblingsOf(skills: SkillEntry[]): number[][] {
  const families = new Map<string, number[]>();
  return skills.map(({ broader, implies }, index) => {
    const family = entryIn(families, broader[0] ?? implies[0] ?? "", () => []);
    family.push(index);
    return family;
  });
}

const PARAPHRASE_REPEATS = 3;

/** Our own paraphrases and the lexicon's aliases, for each skill with which they share a name. */
function everydayWordings(skills: SkillEntry[], { catalog, recipe }: Material): Example[] {
  const named = new Map<string, number>();
  for (const [index, skill] of skills.entries())
    for (const label of skill.labels.en ?? []) named.set(wordsOf(label), index);
  for (const [index, skill] of skills.entries()) named.set(wordsOf(labelOf(skill)), index);
  const paraphrases = recipe.writtenText ? written("paraphrases") : [];
  const aliases = catalog.skills.filter(({ scheme }) => scheme === "metier" && scheme !== skills[0]?.scheme);
  return [
    ...Array<typeof paraphrases>(PARAPHRASE_REPEATS).fill(paraphrases).flat(),
    ...aliases.map(({ labels }) => labels),
  ].flatMap((group) => {
    const index = group.en!.map((text) => named.get(wordsOf(text))).find((place) => place !== undefined);
    return index === undefined ? [] : examplesOf(Object.values(group).flat(), only(index));
  });
}
