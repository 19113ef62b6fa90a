import type { OccupationEntry, Scheme } from "../../taxonomy/sources/catalog.ts";
import { counterparts, indexOf, needsOf, occupationNeighbours } from "../graph.ts";
import { pastTense } from "../inflection.ts";
import { type Example, examplesOf, type Lesson } from "../lesson.ts";
import type { Material } from "../material.ts";
import { K } from "../recipe.ts";
import { blend, largest, only, propagate, reversed, type Shares } from "../shares.ts";

/** How each scheme is taught. `own` is the share of a target that is not propagated to neighbours. */
const SCHEMES = {
  esco: { own: K("OWE", 0.5), sharpness: K("SE", 12), translated: K("TRE", 0), repeats: 1, borrowed: K("BE", 1 / 3) },
  onet: { own: K("OWN", 0.4), sharpness: K("SO", 10), translated: K("TR", 0.7), repeats: 1, borrowed: K("BO", 1 / 3) },
  metier: {
    own: K("OWL", 0.4),
    sharpness: K("SL", 10),
    translated: 0.7,
    repeats: K("LEX", 4),
    borrowed: K("BL", 1 / 3),
  },
} satisfies Partial<Record<Scheme, unknown>>;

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

  return schemes.map(({ name, members, own, sharpness, translated, repeats, borrowed }) => {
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
          const taken = material.labels(other.members[index]!).filter(() => random() < borrowed * other.repeats);
          return examplesOf(taken, spread(links, 0.5));
        }),
      );
    const preferred = (index: number) => Array<string[]>(K("PK", 0)).fill(material.labels(members[index]!, 1)).flat();
    return {
      name: `${name} occupations`,
      examples: [...ownTexts, ...otherTitles, ...skillTexts(members, material, (shares) => spread(shares, 0.7))],
      keys: members.map((occupation, index) =>
        recipe.textKeys ? [...(K("TK", 0) ? titles[index]! : material.labels(occupation)), ...preferred(index)] : [],
      ),
      noise: material.titleNoise(),
      sharpness,
      passes: name === "esco" ? K("PE", 1) : name === "onet" ? K("PO", 1) : 1,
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
    if (users.size === 0 || !K("S2O", 1)) return [];
    const texts = [...material.labels(skill, K("S2O", 2)), ...material.sentences(skill).slice(0, 1)];
    return examplesOf(texts, spread(blend([largest(users, MOST_USERS), 1])));
  });
}
