import { addLabels, type Catalog, type Entry, entryIn, newEntry, newOccupation, newSkill } from "./catalog.ts";
import { type Download, filesNamed, missingTable, REQUIRED, tableOf } from "./download.ts";

const table = (names: string) => new RegExp(`^(?:${names})_([a-z]{2})$`, "i");
const links = (names: string) => new RegExp(`^(?:${names})(?:_[a-z]{2})?$`, "i");

const OCCUPATIONS = table("occupations");
const SKILLS = table("skills");
const GROUPS = table("ISCOGroups|skillGroups");
const NEEDS = links("occupationSkillRelations");
const SKILL_LINKS = links("skillSkillRelations");
const HIERARCHIES = [links("broaderRelationsOccPillar"), links("broaderRelationsSkillPillar")];

const CONCEPT = { conceptUri: REQUIRED, preferredLabel: REQUIRED, altLabels: {}, hiddenLabels: {}, description: {} };
const LABELLED = { ...CONCEPT, altLabels: REQUIRED };

const has = (download: Download, ...patterns: RegExp[]) =>
  patterns.some((pattern) => filesNamed(download, pattern).length > 0);

export const isEsco = (download: Download): boolean => has(download, OCCUPATIONS, SKILLS, GROUPS, NEEDS);

/** ESCO gives both genders in one label, as in "director técnico/directora técnica". */
function genderForms(label: string): string[] {
  const forms = label.split("/").map((form) => form.trim());
  const words = forms.map((form) => form.split(" ").length);
  return forms.length > 1 && words.every((count) => Math.abs(count - words[0]!) < 2) ? forms : [label];
}

function describe(entry: Entry, file: string, row: Record<keyof typeof CONCEPT, string>, gendered = false): void {
  const language = /_([a-z]{2})\.[^_]*$/i.exec(file)![1]!.toLowerCase();
  const others = `${row.altLabels}\n${row.hiddenLabels}`.split(/\n| \| /);
  const forms = gendered && language !== "en" ? genderForms(row.preferredLabel) : [];
  addLabels(entry, language, [row.preferredLabel, ...forms, ...others]);
  if (row.description) entry.descriptions[language] = row.description;
  entry.uri = entry.id;
}

/** Tables of occupations alone are a whole download: they add their languages. Anything more must be complete. */
function checkComplete(download: Download): void {
  if (!has(download, SKILLS, GROUPS, NEEDS, SKILL_LINKS, ...HIERARCHIES)) return;
  const language = download.files.map(({ name }) => /_([a-z]{2})\./i.exec(name)?.[1]).find(Boolean) ?? "en";
  const needed = { occupations: OCCUPATIONS, skills: SKILLS, occupationSkillRelations: NEEDS };
  for (const [name, pattern] of Object.entries(needed)) {
    if (!has(download, pattern)) throw missingTable(download, `${name}_${language}.csv`);
  }
}

/** ESCO's CSV download, in every language that it holds. The tables of links are the same in all, so one is read. */
export async function readEsco(download: Download): Promise<Catalog> {
  checkComplete(download);
  const occupations = new Map<string, Catalog["occupations"][number]>();
  const skills = new Map<string, Catalog["skills"][number]>();
  const groups = new Map<string, Entry>();

  for (const file of filesNamed(download, OCCUPATIONS)) {
    const { rows } = await tableOf(file, { ...LABELLED, iscoGroup: REQUIRED, code: {} }, ["conceptUri"]);
    for (const { values } of rows) {
      const entry = entryIn(occupations, values.conceptUri, (id) => newOccupation(id, "esco"));
      describe(entry, file.name, values, true);
      // A spreadsheet drops the leading zero of the armed forces' codes.
      if (values.iscoGroup) entry.isco = values.iscoGroup.padStart(4, "0");
      if (values.code) entry.code = values.code;
    }
  }
  for (const file of filesNamed(download, SKILLS)) {
    for (const { values } of (await tableOf(file, { ...LABELLED, reuseLevel: {} }, ["conceptUri"])).rows) {
      const kind = values.reuseLevel === "transversal" ? "soft" : "skill";
      const entry = entryIn(skills, values.conceptUri, (id) => newSkill(id, "esco", kind));
      describe(entry, file.name, values);
    }
  }
  for (const file of filesNamed(download, GROUPS)) {
    for (const { values } of (await tableOf(file, { ...CONCEPT, code: {} }, ["conceptUri"])).rows) {
      const entry = entryIn(groups, values.conceptUri, (id) => newEntry(id, "esco"));
      describe(entry, file.name, values);
      entry.code = /\/isco\/C(\d+)$/.exec(entry.id)?.[1] ?? (values.code || undefined);
    }
  }

  for (const file of filesNamed(download, NEEDS).slice(0, 1)) {
    const columns = { occupationUri: REQUIRED, relationType: REQUIRED, skillUri: REQUIRED };
    for (const { values } of (await tableOf(file, columns, ["occupationUri", "skillUri"])).rows) {
      const list = values.relationType.toLowerCase() === "essential" ? "core" : "contextual";
      const skill = skills.get(values.skillUri);
      if (skill) occupations.get(values.occupationUri)?.[list].push(skill.id);
    }
  }
  for (const file of filesNamed(download, SKILL_LINKS).slice(0, 1)) {
    for (const { values } of (await tableOf(file, { originalSkillUri: REQUIRED, relatedSkillUri: REQUIRED })).rows) {
      skills.get(values.originalSkillUri)?.related.push(values.relatedSkillUri);
    }
  }
  for (const file of HIERARCHIES.flatMap((pattern) => filesNamed(download, pattern).slice(0, 1))) {
    for (const { values } of (await tableOf(file, { conceptUri: REQUIRED, broaderUri: REQUIRED })).rows) {
      const { conceptUri: id, broaderUri } = values;
      (occupations.get(id) ?? skills.get(id) ?? groups.get(id))?.broader.push(broaderUri);
    }
  }
  const sorted = <T extends Entry>(entries: Map<string, T>) =>
    [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return { occupations: sorted(occupations), skills: sorted(skills), groups: sorted(groups), crosswalk: [] };
}
