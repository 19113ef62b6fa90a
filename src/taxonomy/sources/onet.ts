import { addLabels, type Catalog, type Crossing, entryIn, newOccupation, newSkill } from "./catalog.ts";
import { type Download, filesNamed, missingTable, REQUIRED, tableOf } from "./download.ts";

const table = (name: string) => new RegExp(`^(?:${name.replaceAll(" ", "[ _]")})$`, "i");
const OCCUPATIONS = table("Occupation Data");
const ALTERNATE = table("Alternate Titles|Job Titles");
const REPORTED = table("Sample of Reported Titles");
const TASKS = table("Task Statements");
const TECHNOLOGIES = table("Technology Skills|Software Skills");
const RELATED = table("Related Occupations");

const CODE = "O*NET-SOC Code";
const onetId = (code: string) => `onet:${code}`;

export const isOnet = (download: Download): boolean =>
  [OCCUPATIONS, ALTERNATE, TASKS, TECHNOLOGIES].some((pattern) => filesNamed(download, pattern).length > 0);

/** "CEO (Chief Executive Officer)" is two titles. */
function titlesOf(title: string): string[] {
  const [, outer, inner] = /^(.+) \((.+)\)$/.exec(title) ?? [];
  return outer && inner ? [outer, inner] : [title];
}

/** The O*NET database as text or Excel files. Its technologies become skills; those in demand are core. */
export async function readOnet(download: Download): Promise<Catalog> {
  const [main] = filesNamed(download, OCCUPATIONS);
  if (!main) throw missingTable(download, "Occupation Data.txt");
  if (filesNamed(download, ALTERNATE).length === 0) throw missingTable(download, "Alternate Titles.txt");
  const occupations = new Map<string, Catalog["occupations"][number]>();
  const skills = new Map<string, Catalog["skills"][number]>();

  for (const { values } of (await tableOf(main, { [CODE]: REQUIRED, Title: REQUIRED, Description: {} }, [CODE])).rows) {
    const code = values[CODE];
    const entry = { ...newOccupation(onetId(code), "onet"), code };
    entry.uri = `https://www.onetonline.org/link/summary/${code}`;
    addLabels(entry, "en", [values.Title]);
    if (values.Description) entry.descriptions.en = values.Description;
    occupations.set(code, entry);
  }

  /** The rows of a table with their occupation. `value` is the one column that it must have beside the code. */
  async function rowsOf(pattern: RegExp, value: string, aliases: string[] = [], extra = "") {
    const [file] = filesNamed(download, pattern);
    const columns = { [CODE]: REQUIRED, [value]: { required: true, aliases }, ...(extra && { [extra]: {} }) };
    return (file ? (await tableOf(file, columns)).rows : []).flatMap(({ values }) => {
      const entry = occupations.get(values[CODE]!);
      return entry && values[value] ? { entry, value: values[value], extra: values[extra] ?? "" } : [];
    });
  }

  const titles = [
    ...(await rowsOf(REPORTED, "Reported Job Title")),
    ...(await rowsOf(ALTERNATE, "Alternate Title", ["Job Title"])),
  ];
  const byOccupation = new Map<string, string[]>();
  for (const { entry, value } of titles) entryIn(byOccupation, entry.code!, () => []).push(...titlesOf(value));
  for (const [code, labels] of byOccupation) addLabels(occupations.get(code)!, "en", labels);
  for (const { entry, value } of await rowsOf(TASKS, "Task")) entry.tasks.push(value);
  for (const { entry, value } of await rowsOf(RELATED, "Related O*NET-SOC Code")) entry.related.push(onetId(value));
  for (const { entry, value, extra } of await rowsOf(TECHNOLOGIES, "Example", ["Workplace Example"], "In Demand")) {
    const skill = entryIn(skills, `onet:technology/${value}`, (id) => newSkill(id, "onet", "tool"));
    skill.labels.en = [value];
    entry[extra === "Y" ? "core" : "contextual"].push(skill.id);
  }
  return { occupations: [...occupations.values()], skills: [...skills.values()], groups: [], crosswalk: [] };
}

const CROSSWALK_HEADER = /O\*NET Id|ESCO or ISCO URI/i;
const MATCHES = ["exact", "close", "broad", "narrow"] as const;

export const isCrosswalk = ({ name, read }: Download["files"][number]): boolean =>
  /crosswalk/i.test(name) || CROSSWALK_HEADER.test(Buffer.from(read().subarray(0, 4096)).toString());

/** The crosswalk that the European Commission publishes between O*NET and ESCO. */
export async function readCrosswalk(file: Download["files"][number]): Promise<Crossing[]> {
  const columns = { "O*NET Id": REQUIRED, "ESCO or ISCO URI": REQUIRED, "Type of Match": REQUIRED };
  return (await tableOf(file, columns)).rows
    .filter(({ values }) => values["O*NET Id"] && values["ESCO or ISCO URI"])
    .map(({ values }) => ({
      onet: onetId(values["O*NET Id"]),
      esco: values["ESCO or ISCO URI"],
      match: MATCHES.find((match) => values["Type of Match"].toLowerCase().startsWith(match)) ?? "related",
    }));
}
