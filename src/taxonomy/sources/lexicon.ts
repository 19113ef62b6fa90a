import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../paths.ts";
import { LANGUAGES } from "../../text/language.ts";
import { addLabels, type Catalog, type Entry, newOccupation, newSkill, type SkillEntry } from "./catalog.ts";

type Row = Record<string, string[]>;

/** Columns are split by `|` and named by a file's first line; lists are split by `;`. */
export function rowsIn(folder: string): Row[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return files.sort().flatMap((name) => {
    const lines = readFileSync(join(folder, name), "utf8").split("\n");
    const [header = [], ...rows] = lines
      .filter((line) => line.trim() && line[0] !== "#")
      .map((line) => line.split("|"));
    const list = (cell = "") => cell.split(";").flatMap((item) => item.trim() || []);
    return rows.map((cells) => Object.fromEntries(header.map((column, at) => [column.trim(), list(cells[at])])));
  });
}

/** A leading `=` marks a name that is also an ordinary word. */
const bare = (name: string) => name.replace(/^=/, "");
const namesIn = (row: Row, language: string) => [...(language === "en" ? row.name! : []), ...(row[language] ?? [])];

const lexiconSkillId = (name: string): string => `metier:skill/${bare(name)}`;

function labelled<T extends Entry>(entry: T, row: Row): T {
  for (const language of LANGUAGES) addLabels(entry, language, namesIn(row, language).map(bare));
  return entry;
}

/** The lexicon in `model/lexicon`. A link to a name that no skill has is kept, for the lexicon's test to find. */
export function readLexicon(folder = packageFile("model/lexicon")): Catalog {
  const skillRows = rowsIn(join(folder, "skills"));
  const ids = new Map<string, string>();
  for (const column of ["name", "en"]) {
    for (const row of skillRows) {
      for (const name of row[column]!.map((name) => bare(name).toLowerCase())) {
        if (!ids.has(name)) ids.set(name, lexiconSkillId(row.name![0]!));
      }
    }
  }
  const linked = (names: string[] = []) =>
    names.map((name) => ids.get(bare(name).toLowerCase()) ?? lexiconSkillId(name));

  const skills = skillRows.map((row) => ({
    ...labelled(newSkill(lexiconSkillId(row.name![0]!), "metier", row.kind![0] as SkillEntry["kind"]), row),
    ambiguous: LANGUAGES.flatMap((language) => namesIn(row, language).filter((name) => name[0] === "=")).map(bare),
    implies: linked(row.implies),
    related: linked(row.related),
  }));
  const occupations = rowsIn(join(folder, "occupations")).map((row) => ({
    ...labelled(newOccupation(`metier:occupation/${bare(row.name![0]!)}`, "metier"), row),
    isco: row.isco![0],
    core: linked(row.core),
    contextual: linked(row.contextual),
  }));
  return { occupations, skills, groups: [], crosswalk: [] };
}
