import type { Encoder } from "../../encoder/encoder.ts";
import { cleanTitle } from "../clean-title.ts";
import { HashIndex, hashOf, jsonBytes, Records, type Sections } from "../pack.ts";
import { type Catalog, type Entry, labelOf } from "../sources/catalog.ts";
import { nameOf } from "../titles/reading.ts";
import { vocabularySections } from "../titles/vocabulary.ts";
import { conceptMatrix, matrixSections, type Wording } from "../vectors.ts";
import { findCounterparts } from "./counterparts.ts";
import type { OccupationRecord } from "./occupation.ts";

export interface OccupationWording extends Wording {
  /** For each name, a label that has it, and that label's language. */
  labels: [text: string, language: string][];
  /** How many of the names, from the first on, are preferred ones. */
  preferred: number;
}

function wordingOf(entry: Entry): OccupationWording {
  const languages = Object.entries(entry.labels).sort(([a], [b]) => Number(b === "en") - Number(a === "en"));
  const labels = new Map<string, [string, string]>();
  const add = (text: string, language: string) => {
    const name = nameOf(cleanTitle(text).terms);
    if (name && !labels.has(name)) labels.set(name, [text, language]);
  };
  for (const [language, texts] of languages) add(texts[0]!, language);
  const preferred = labels.size;
  for (const [language, texts] of languages) for (const text of texts.slice(1)) add(text, language);
  return {
    names: [...labels.keys()],
    labels: [...labels.values()],
    preferred,
    descriptions: Object.values(entry.descriptions),
  };
}

export function compileOccupations(
  { occupations, groups, crosswalk }: Catalog,
  skillPlace: (id: string) => number | undefined,
  encoder: Encoder,
): Sections {
  const wordings = occupations.map(wordingOf);
  const vectors = conceptMatrix(wordings, encoder);
  const counterparts = findCounterparts(occupations, wordings, vectors, crosswalk);
  const skills = (ids: string[]) => [...new Set(ids.flatMap((id) => skillPlace(id) ?? []))];
  const records = occupations.map((entry, place): OccupationRecord => {
    const { id, scheme, code, uri } = entry;
    const [near] = counterparts[place]!.esco ?? counterparts[place]!.metier ?? [];
    const isco = entry.isco ?? (near === undefined ? undefined : occupations[near]!.isco);
    const labels = Object.fromEntries(
      Object.keys(entry.labels).map((language) => [language, [labelOf(entry, language)]]),
    );
    return { id, scheme, isco, code, uri, labels, core: skills(entry.core), contextual: skills(entry.contextual) };
  });
  const names = wordings.flatMap((wording, place) => wording.names.map((name) => [hashOf(name), place] as const));
  return {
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
