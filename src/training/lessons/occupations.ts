import type { OccupationEntry, Scheme } from "../../taxonomy/sources/catalog.ts";
import { counterparts, indexOf, needsOf, occupationNeighbours } from "../graph.ts";
import { pastTense } from "../inflection.ts";
import { type Example, examplesOf, type Lesson } from "../lesson.ts";
import type { Material } from "../material.ts";
import { blend, largest, only, propagate, reversed, type Shares } from "../shares.ts";

/**
 * How each scheme is taught: the share of a target that is not propagated to neighbours, the sharpness of the softmax,
 * the share of English titles that are translated, and how often titles are seen in an epoch.
 */
const SCHEMES = {
  esco: { own: 0.5, sharpness: 12, translated: 0, repeats: 1 },
  onet: { own: 0.4, sharpness: 10, translated: 0.7, repeats: 1 },
  metier: {
    own: 0.4,
    sharpness: 10,
    translated: 0.7,
    repeats: 4,
  },
} satisfies Partial<Record<Scheme, unknown>>;

/** The share of a scheme's titles that also pick their counterparts in each other scheme. */
const BORROWED = 1 / 3;
const MOST_NEIGHBOURS = 50;
const MOST_USERS = 100;

/**
 * Titles, descriptions, tasks and skills pick their occupation, with a share on its neighbours. Each scheme is a lesson
 * of its own, since one occupation in two schemes would otherwise be pushed apart from itself.
 */
export function occupationLessons(material: Material): Lesson[] {
  const { catalog, recipe, random } = material;
  const schemes = Object.entries(SCHEMES)
    .map(([name, settings]) => ({
      name,
      ...settings,
      members: catalog.occupations.filter(({ scheme }) => scheme === name),
    }))
    .filter(({ members }) => members.length > 0);
  const past = pastTense(
    catalog.occupations.flatMap(({ tasks }) => tasks),
    random,
  );

  return schemes.map(({ name, members, own, sharpness, translated, repeats }) => {
    const neighbours = recipe.graph ? occupationNeighbours(members, catalog) : members.map(() => new Map());
    const spread = (shares: Shares, kept: number) =>
      blend([shares, kept], [largest(propagate(shares, neighbours), MOST_NEIGHBOURS), 1 - kept]);
    const titles = members.map((occupation) =>
      Array.from({ length: repeats }, () => [
        ...material.labels(occupation),
        ...material.translations(occupation.labels.en ?? [], translated),
      ]).flat(),
    );
    const ownTexts = members.flatMap((occupation, index) => {
      const duties = [...material.sentences(occupation), ...occupation.tasks.map((task) => past(task, 0.4))];
      return examplesOf([...titles[index]!, ...duties], spread(only(index), own));
    });
    const otherTitles = schemes
      .filter((other) => other.name !== name)
      .flatMap((other) =>
        counterparts(other.members, members, catalog.crosswalk).flatMap((links, index) => {
          const taken = material.labels(other.members[index]!).filter(() => random() < BORROWED * other.repeats);
          return examplesOf(taken, spread(links, 0.5));
        }),
      );
    return {
      name: `${name} occupations`,
      examples: [...ownTexts, ...otherTitles, ...skillTexts(members, material, (shares) => spread(shares, 0.7))],
      keys: members.map((occupation) => (recipe.textKeys ? material.labels(occupation) : [])),
      noise: material.titleNoise(),
      sharpness,
      passes: 1,
    };
  });
}

/** A skill picks the occupations that need it. */
function skillTexts(occupations: OccupationEntry[], material: Material, spread: (shares: Shares) => Shares): Example[] {
  const { skills } = material.catalog;
  const places = indexOf(skills);
  const needs = occupations.map((occupation) => needsOf(occupation, places));
  return reversed(needs, skills.length).flatMap((users, index) => {
    const skill = skills[index]!;
    if (users.size === 0) return [];
    const texts = [...material.labels(skill, 2), ...material.sentences(skill).slice(0, 1)];
    return examplesOf(texts, spread(blend([largest(users, MOST_USERS), 1])));
  });
}
