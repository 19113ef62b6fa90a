import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { seededRandom } from "../../src/random.ts";
import { formatCsv } from "../../src/reports/csv.ts";
import { cleanTitle } from "../../src/taxonomy/clean-title.ts";
import { type Catalog, labelOf } from "../../src/taxonomy/sources/catalog.ts";
import { readCatalog } from "../../src/taxonomy/sources/read.ts";
import { data, measure, metier, peer, run, scratch, table } from "../harness.ts";

const TITLES = 100_000;
const SAMPLE = 2000;
const FIELDS = ["Retail", "Hospital", "Regional", "Night", "Technical", "Digital", "Field", "Airport"];
const LEVELS = ["", "", "Senior ", "Jr. "];
const NOISE = ["", "", " II", " (m/w/d)", " - Remote"];

/** O*NET's real titles, varied until there are enough. They stay distinct after clean-up, so no cache can help. */
async function writeTitles(path: string): Promise<void> {
  const real = (await readCatalog(data("taxonomies/onet-29.0.zip"))).occupations.flatMap(({ labels }) => labels.en!);
  const random = seededRandom(1);
  const any = (items: string[]) => items[Math.floor(random() * items.length)]!;
  const titles = new Map<string, string>();
  while (titles.size < TITLES) {
    const role = random() < 0.5 ? any(real) : `${any(FIELDS)} ${any(real)}`;
    titles.set(cleanTitle(role).terms.join(" "), any(LEVELS) + role + any(NOISE));
  }
  writeFileSync(`${path}.sample`, [...titles.values()].slice(0, SAMPLE).join("\n"));
  writeFileSync(
    path,
    formatCsv(
      ["title"],
      [...titles.values()].map((title) => [title]),
    ),
  );
}

export async function speedReport(esco: Catalog, homes: Record<string, string>): Promise<string> {
  const path = scratch("distinct-titles.csv");
  if (!existsSync(path)) await writeTitles(path);
  writeFileSync(scratch("occupation-labels.txt"), esco.occupations.map((occupation) => labelOf(occupation)).join("\n"));
  const sampled = readFileSync(`${path}.sample`, "utf8").split("\n").length;
  const theirs =
    (Number(run(peer("titles.py", "time", `${path}.sample`, scratch("occupation-labels.txt")))) * TITLES) / sampled;
  const rows = Object.entries(homes).map(([name, METIER_HOME]) => {
    const all = measure(metier("titles", "normalize", path), 1, { METIER_HOME });
    const one = measure(metier("titles", "normalize", "Sr. QA Engineer"), 3, { METIER_HOME });
    return [
      `Metier, ${name}`,
      all.seconds.toFixed(1),
      `${(theirs / all.seconds).toFixed(0)}x`,
      all.megabytes.toFixed(0),
      one.seconds.toFixed(2),
    ];
  });
  return `${TITLES.toLocaleString("en")} distinct titles from a CSV file. Metier's time is the whole process. MiniLM's is scaled up from
${sampled.toLocaleString("en")} of the titles, and leaves out loading the model and embedding the occupations. Both may use every core.

${table(["System", "Seconds", "Against MiniLM", "Peak MB", "Seconds for one title"], [...rows, ["Multilingual MiniLM", theirs.toFixed(0), "1x", "", ""]])}`;
}
