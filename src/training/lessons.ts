import { allLabels, type Catalog, type Entry, entryIn, type OccupationEntry } from "../taxonomy/sources/catalog.ts";
import { LANGUAGES } from "../text/language.ts";
import { contentTerms } from "../text/tokens.ts";
import { counterparts, indexOf, needsOf, type OccupationGraph, occupationGraph } from "./graph.ts";
import type { Example, Lesson } from "./lesson.ts";
import { blend, largest, only, propagate, reversed, type Shares } from "./shares.ts";

const K = (name: string, value: number) => Number(process.env[name] ?? value);
const LANGS = (process.env.LANGS ?? LANGUAGES.join()).split(",");

const labelsOf = (entry: Entry) => LANGS.flatMap((language) => entry.labels[language] ?? []);
const sentencesOf = (entry: Entry) =>
  LANGS.flatMap((language) => entry.descriptions[language]?.split(/(?<=[.!?])\s+(?=\p{Lu})|\n+/u) ?? [])
    .filter((sentence) => !/^(?:Exclu|Ausgen|Ausgeschl|No incl)/.test(sentence))
    .slice(0, 16);
const examplesOf = (texts: string[], target: Shares): Example[] => texts.map((text) => ({ text, target }));

export function lessonsOf(catalog: Catalog): Lesson[] {
  const schemes = [...new Set(catalog.occupations.map(({ scheme }) => scheme))];
  const graphs = schemes.map((scheme) =>
    occupationGraph(
      catalog.occupations.filter((entry) => entry.scheme === scheme),
      catalog,
    ),
  );
  const skillPlaces = indexOf(catalog.skills);
  const lessons: Lesson[] = [];
  for (const [at, graph] of graphs.entries()) {
    const { occupations, neighbours } = graph;
    const spread = (shares: Shares, own: number) => {
      const near = largest(propagate(shares, neighbours), 50);
      return blend(
        [shares, own],
        [near, 1 - own],
        [K("HOP", 0) ? largest(propagate(near, neighbours), 60) : new Map(), K("HOP", 0)],
      );
    };
    const examples = occupations.flatMap((occupation, index) => {
      const target = spread(only(index), K("OWN", 0.4));
      const titles = labelsOf(occupation);
      const repeats = occupation.scheme === "metier" ? K("LEX", 4) : 1;
      return examplesOf(
        [...Array(repeats).fill(titles).flat(), ...sentencesOf(occupation), ...occupation.tasks],
        target,
      );
    });
    for (const other of graphs) {
      if (other === graph || !K("CROSS", 1)) continue;
      for (const [index, links] of counterparts(other.occupations, occupations, catalog.crosswalk).entries()) {
        const from = other.occupations[index]!;
        const titles = labelsOf(from);
        if (links.size)
          examples.push(
            ...examplesOf(
              from.scheme === "metier" ? titles : titles.filter((_, n) => n % K("CROSS", 3) === 0),
              spread(links, 0.5),
            ),
          );
      }
    }
    const users = reversed(
      occupations.map((occupation) => needsOf(occupation, skillPlaces)),
      catalog.skills.length,
    );
    for (const [index, skill] of catalog.skills.entries()) {
      if (!users[index]!.size || !K("S2O", 1)) continue;
      const texts = [
        ...LANGS.flatMap((language) => skill.labels[language]?.slice(0, 2) ?? []),
        ...(skill.descriptions.en ? [skill.descriptions.en] : []),
      ];
      examples.push(...examplesOf(texts, spread(blend([largest(users[index]!, 100), 1]), 0.7)));
    }
    lessons.push({
      name: `${schemes[at]} occupations`,
      examples,
      keys: occupations.map((o) => (K("TIED", 0) ? labelsOf(o) : [])),
      sharpness: K("SO", 16),
      passes: 1,
    });
  }
  for (const scheme of ["esco", "metier"]) {
    const skills = catalog.skills.filter((skill) => skill.scheme === scheme);
    const places = indexOf(skills);
    const keys = skills.map((skill) => [
      ...labelsOf(skill),
      ...Array(labelsOf(skill).length).fill(labelsOf(skill)[0] ?? allLabels(skill)[0] ?? ""),
    ]);
    const linked = (ids: string[]): Shares =>
      new Map(ids.filter((id) => places.has(id)).map((id) => [places.get(id)!, 1]));
    const examples = skills.flatMap((skill, index) =>
      examplesOf(
        [...labelsOf(skill), ...sentencesOf(skill), ...sentencesOf(skill)],
        blend([only(index), 1], [linked([...skill.broader, ...skill.implies, ...skill.related]), K("SREL", 0.2)]),
      ),
    );
    const siblings = new Map<string, number[]>();
    for (const [index, skill] of skills.entries()) entryIn(siblings, skill.broader[0] ?? "", () => []).push(index);
    const rivals = K("HARD", 1) ? skills.map((skill) => siblings.get(skill.broader[0] ?? "")!) : undefined;
    lessons.push({
      name: `${scheme} skills`,
      examples,
      keys,
      rivals,
      sharpness: K("SS", 16),
      passes: K("PS", 1) * (scheme === "metier" ? 2 : 1),
    });
    const needs = catalog.occupations
      .filter((entry) => entry.scheme === scheme)
      .flatMap((occupation) => examplesOf(labelsOf(occupation), blend([needsOf(occupation, places), 1])));
    lessons.push({
      name: `${scheme} needs`,
      examples: needs,
      keys,
      sharpness: K("SN", 16),
      passes: K("PN", 0.5) * (scheme === "metier" ? 4 : 1),
    });
  }
  return lessons;
}
