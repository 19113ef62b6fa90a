import { LANGUAGES } from "../../text/language.ts";
import { isStopWord, termsOf } from "../../text/tokens.ts";
import { HashIndex, hashOf, Records, type Sections } from "../pack.ts";
import { allLabels, labelOf, NAMED, type SkillEntry, unqualified } from "../sources/catalog.ts";
import type { Skill } from "../taxonomy.ts";
import type { Wording } from "../vectors.ts";
import { type Name, nameSections } from "./names.ts";

/** A skill as it is stored. Links are places among the records. */
export interface SkillRecord {
  skill: Skill;
  implies: number[];
  impliedBy: number[];
  related: number[];
}

export interface CompiledSkills {
  sections: Sections;
  wordings: Wording[];
  /** The skills before this place are the company's and the lexicon's. */
  preferred: number;
  /** The place of an id, or of a link by name. */
  placeOf(id: string): number | undefined;
}

export const keyOf = (label: string) => termsOf(label).join(" ") + (/\w\+(?!\+)/.test(label) ? " +" : "");
export const isOwn = ({ scheme }: SkillEntry) => scheme === "custom" || scheme === "metier";

/** An entry whose preferred name another scheme already has is that skill: a company's "Postgres" is our PostgreSQL. */
function mergeNamesakes(entries: readonly SkillEntry[]) {
  const merged: SkillEntry[][] = [];
  const byName = new Map<string, number>();
  for (const entry of entries) {
    const label = labelOf(entry);
    const place = byName.get(keyOf(label)) ?? byName.get(keyOf(unqualified(label)));
    const group = place === undefined ? undefined : merged[place]!;
    const sameSense = label === unqualified(label) || group?.[0]?.kind === "tool";
    const joins = group && sameSense && !group.some(({ scheme }) => scheme === entry.scheme);
    if (joins) group.push(entry);
    else merged.push([entry]);
    for (const name of isOwn(entry) ? allLabels(entry) : [label]) {
      if (!byName.has(keyOf(name))) byName.set(keyOf(name), joins ? place! : merged.length - 1);
    }
  }
  return { merged, byName };
}

/** An imported word shorter than this, such as "plan", is too everyday to be a skill's name. */
const SHORTEST_WORD = 7;

/** ESCO's other labels are often loose, so a lone word, a fragment and one that two skills claim are no names. */
function namesOf(entry: SkillEntry, skill: number, kind: Skill["kind"], contested: ReadonlySet<string>): Name[] {
  return Object.entries(entry.labels).flatMap(([language, labels]) =>
    labels.flatMap((text, at) => {
      const oneWord = !/[\s-]/.test(text);
      const capital = /^\P{Ll}/u.test(text);
      const name: Name = { text, skill };
      if (!isOwn(entry)) {
        const loose = at > 0 && (oneWord || contested.has(text) || isStopWord(termsOf(text)[0] ?? ""));
        if (loose || (oneWord && !capital && text.length < SHORTEST_WORD)) return [];
        name.imported = true;
      }
      const risky = entry.scheme === "custom" ? text.length <= 2 : !isOwn(entry) && oneWord && capital;
      if (risky || entry.ambiguous.includes(text)) name.ambiguous = true;
      const proper = kind === "tool" && capital && !/ \p{Ll}/u.test(text);
      // "Initiatives" are no sign of initiative.
      if (oneWord && kind === "soft") name.exact = true;
      if (!proper && !(oneWord && name.imported)) name.language = language;
      return name;
    }),
  );
}

function contestedLabels(entries: readonly SkillEntry[]): Set<string> {
  const seen = new Set<string>();
  return new Set(
    entries.flatMap((entry) => [...new Set(allLabels(entry))]).filter((label) => seen.size === seen.add(label).size),
  );
}

/** `entries` come in order of precedence: the lexicon's, the company's, then the imported ones. */
export function compileSkills(entries: readonly SkillEntry[]): CompiledSkills {
  const { merged, byName } = mergeNamesakes(entries);
  const places = new Map(merged.flatMap((group, place) => group.map(({ id }) => [id, place] as const)));
  const placeOf = (id: string) => (id.startsWith(NAMED) ? byName.get(keyOf(id.slice(NAMED.length))) : places.get(id));
  const preferred = merged.filter(([entry]) => isOwn(entry!)).length;

  const records = merged.map((group): SkillRecord => {
    const { id, kind } = group[0]!;
    const label = labelOf(group.findLast(isOwn) ?? group[0]!);
    const [code, uri] = [group.find((entry) => entry.code)?.code, group.find((entry) => entry.uri)?.uri];
    return { skill: { id, label, kind, code, uri }, implies: [], impliedBy: [], related: [] };
  });
  const link = (from: number, list: "implies" | "impliedBy" | "related", to: number) => {
    if (from !== to && !records[from]![list].includes(to)) records[from]![list].push(to);
  };
  for (const [place, group] of merged.entries()) {
    for (const entry of group) {
      // ESCO's links are looser than ours, so they never join two of our skills.
      const targets = (ids: string[]) =>
        ids.flatMap((id) => placeOf(id) ?? []).filter((to) => isOwn(entry) || place >= preferred || to >= preferred);
      for (const to of targets([...entry.implies, ...(place >= preferred ? entry.broader : [])])) {
        link(place, "implies", to);
        link(to, "impliedBy", place);
      }
      for (const to of targets(entry.related)) {
        link(place, "related", to);
        link(to, "related", place);
      }
    }
  }

  const contested = contestedLabels(entries);
  const names = merged.flatMap((group, place) => {
    const named = place < preferred ? group.filter(isOwn) : group;
    const foreign =
      place < preferred ? group.filter((entry) => !isOwn(entry)).map((entry) => inOtherLanguages(entry, named)) : [];
    const all = [...named, ...foreign].flatMap((entry) => namesOf(entry, place, records[place]!.skill.kind, contested));
    const ambiguous = new Set(all.filter((name) => name.ambiguous).map(({ text }) => text));
    return [
      ...new Map(
        all.filter((name) => name.ambiguous || !ambiguous.has(name.text)).map((name) => [name.text, name]),
      ).values(),
    ];
  });
  const ids = [...places].map(([id, place]) => [hashOf(id), place] as const);
  const sections = {
    ...Records.sections("skills", records),
    ...HashIndex.sections("skills.ids", ids),
    ...nameSections(names),
  };
  const wordings = merged.map((group) => {
    const familiar = group.flatMap(({ labels }) => LANGUAGES.flatMap((language) => labels[language] ?? []));
    return {
      names: [
        ...new Set(
          (familiar.length > 0 ? familiar : group.flatMap(allLabels)).map((label) => termsOf(label).join(" ")),
        ),
      ],
      descriptions: group.flatMap(({ descriptions }) => descriptions.en ?? descriptions.de ?? descriptions.es ?? []),
    };
  });
  return { sections, wordings, preferred, placeOf };
}

/** An imported namesake lends one of our skills its names only in the languages that the lexicon lacks. */
function inOtherLanguages(entry: SkillEntry, own: readonly SkillEntry[]): SkillEntry {
  const known: string[] = own.some(({ scheme }) => scheme === "metier") ? LANGUAGES : [];
  return {
    ...entry,
    labels: Object.fromEntries(Object.entries(entry.labels).filter(([language]) => !known.includes(language))),
  };
}
