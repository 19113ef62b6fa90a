import type { Encoder } from "../../encoder/encoder.ts";
import { LANGUAGES } from "../../text/language.ts";
import { cleanTitle } from "../clean-title.ts";
import { HashIndex, hashOf, jsonBytes, Records, type Sections } from "../pack.ts";
import type { CompiledSkills } from "../skills/compile.ts";
import { type Catalog, type Entry, labelOf } from "../sources/catalog.ts";
import { nameOf } from "../titles/reading.ts";
import { vocabularySections } from "../titles/vocabulary.ts";
import { conceptMatrix, isFamiliar, matrixSections, type Wording } from "../vectors.ts";
import { findCounterparts } from "./counterparts.ts";
import type { OccupationRecord } from "./occupation.ts";

export interface OccupationWording extends Wording {
  /** For each name, a label that has it, and that label's language. */
  labels: [text: string, language: string][];
  /** How many of the names, from the first on, are preferred ones. */
  preferred: number;
}

function wordingOf(entry: Entry): OccupationWording {
  const labels = new Map<string, [string, string]>();
  const add = (text: string, language: string) => {
    const name = nameOf(cleanTitle(text).terms);
    if (name && !labels.has(name)) labels.set(name, [text, language]);
  };
  const own = LANGUAGES.filter((language) => entry.labels[language]);
  for (const language of own) add(entry.labels[language]![0]!, language);
  const preferred = labels.size;
  for (const language of own) for (const text of entry.labels[language]!.slice(1)) add(text, language);
  const familiar = labels.size;
  for (const [language, texts] of Object.entries(entry.labels)) {
    if (!isFamiliar(language)) for (const text of texts) add(text, language);
  }
  const descriptions = LANGUAGES.flatMap((language) => entry.descriptions[language] ?? []);
  return { names: [...labels.keys()], labels: [...labels.values()], preferred, familiar, descriptions };
}

/** Words of other languages are looked up by their start, which inflection leaves alone. */
export const foreignKey = (term: string): number => hashOf(term.slice(0, 7));

export function compileOccupations(
  { occupations, groups, crosswalk }: Catalog,
  { placeOf, preferred }: CompiledSkills,
  encoder: Encoder,
): Sections {
  const wordings = occupations.map(wordingOf);
  const vectors = conceptMatrix(wordings, encoder);
  const counterparts = findCounterparts(occupations, wordings, vectors, crosswalk);
  const skills = (ids: string[]) => [...new Set(ids.flatMap((id) => placeOf(id) ?? []))];
  const records = occupations.map((entry, place): OccupationRecord => {
    const { id, scheme, code, uri } = entry;
    const [near] = counterparts[place]!.esco ?? counterparts[place]!.metier ?? [];
    const isco = entry.isco ?? (near === undefined ? undefined : occupations[near]!.isco);
    const labels = Object.fromEntries(
      Object.keys(entry.labels).map((language) => [language, [labelOf(entry, language)]]),
    );
    // O*NET lists every product that it has met in an occupation, hundreds of them. Ours are the ones that matter.
    const contextual = skills(entry.contextual).filter((skill) => scheme !== "onet" || skill < preferred);
    return { id, scheme, isco, code, uri, labels, core: skills(entry.core), contextual };
  });
  const names = wordings.flatMap((wording, place) => wording.names.map((name) => [hashOf(name), place] as const));
  const foreign = wordings.flatMap(({ names, familiar }, place) =>
    [...new Set(names.slice(familiar).flatMap((name) => name.split(" ").map(foreignKey)))].map(
      (key) => [key, place] as const,
    ),
  );
  return {
    ...HashIndex.sections("occupations.foreign", foreign),
    ...Records.sections("occupations", records),
    ...Records.sections("occupations.wording", wordings),
    ...HashIndex.sections("occupations.names", names),
    ...vocabularySections(wordings.flatMap((wording) => wording.names)),
    "occupations.layout": jsonBytes({
      schemes: occupations.map(({ scheme }) => scheme),
      sizes: wordings.map(({ names }) => names.length),
      counterparts,
    }),
    "occupations.groups": jsonBytes(
      groups
        .filter(({ id }) => id.includes("/isco/"))
        .flatMap((group) => wordingOf(group).names.map((name) => [name, group.code])),
    ),
    ...matrixSections("occupations", vectors, encoder),
  };
}
