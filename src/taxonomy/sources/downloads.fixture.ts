import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { homeFile } from "../../paths.ts";

/** Made-up tables in the layouts that ESCO and O*NET publish. */
type Files = Record<string, string>;

export const uri = (name: string): string => `https://example.org/concept/${name}`;

const occupations = (
  nurse: string,
  keeper: string,
) => `conceptType,conceptUri,iscoGroup,preferredLabel,altLabels,description,code
Occupation,${uri("nurse")},2221,${nurse},,2221.9
Occupation,${uri("keeper")},110,${keeper},,0110.9
`;

const links = {
  "occupationSkillRelations.csv": `occupationUri,relationType,skillType,skillUri
${uri("keeper")},essential,skill/competence,${uri("wicks")}
${uri("keeper")},optional,knowledge,${uri("sql")}
`,
  "broaderRelationsSkillPillar.csv": `conceptUri,broaderUri\n${uri("wicks")},${uri("lamps")}\n`,
};

export const ESCO: Files = {
  "occupations_en.csv": occupations('ward nurse,"registered nurse\nstaff nurse"', "lighthouse keeper,beacon warden"),
  "skills_en.csv": `conceptUri,skillType,preferredLabel,altLabels,description
${uri("wicks")},skill/competence,trim lamp wicks,cut the wicks of lamps,Keep a flame even.
${uri("lamps")},skill/competence,tend signal lamps,,
${uri("sql")},knowledge,SQL,,
`,
  ...links,
};

export const ESCO_ITALIAN: Files = {
  "occupations_it.csv": occupations(
    "infermiere di reparto/infermiera di reparto,",
    "guardiano del faro/guardiana del faro,",
  ),
};

export const ONET: Files = {
  "db/Occupation Data.txt": "O*NET-SOC Code\tTitle\tDescription\n99-0001.00\tBeacon Tenders\tTend beacons.\n",
  "db/Alternate Titles.txt": "O*NET-SOC Code\tAlternate Title\n99-0001.00\tFoghorn Minder (FHM)\n",
  "db/Technology Skills.txt": "O*NET-SOC Code\tExample\tIn Demand\n99-0001.00\tLumenTrak Pro\tY\n",
};

export const CROSSWALK = `Mapping project name,Made up,,\n,,,\nO*NET Id,O*NET Title,ESCO or ISCO URI,Type of Match
99-0001.00,Beacon Tenders,${uri("keeper")},exactMatch
`;

export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(homeFile("download-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name: string, content: string | Uint8Array): string => join(folderOf({ [name]: content }), name);

export const zipOf = (files: Files): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [`v1/${name}`, Buffer.from(text)])));
