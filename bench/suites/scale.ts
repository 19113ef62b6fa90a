import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { readJob } from "../../src/intake/jobs.ts";
import { Reader } from "../../src/intake/reader.ts";
import { readResumes } from "../../src/intake/resumes.ts";
import { openPool } from "../../src/pool/pool.ts";
import { rankResumes } from "../../src/ranking/rank.ts";
import type { Client } from "../../src/server/client.ts";
import { measure, metier, quantile, type Suite, scratch, table, timed } from "../harness.ts";
import { academicCv, ad, ads, applicants, resumes, titleList } from "../scale/inputs.ts";
import { withServer } from "../serve.ts";

const WORK = scratch("scale-work");
const poolOf = (size: number) => ["--pool", join(WORK, `${size}.db`)];

type Command = [name: string, unit: string, size: number, args: (size: number) => Promise<string[]> | string[]];

/** Each runs at its size and at a tenth of it. Those on a pool build on one another. */
const COMMANDS: Command[] = [
  ["rank", "resumes", 10_000, async (size) => ["rank", await ad(20), await resumes(size)]],
  [
    "rank --format json",
    "resumes",
    10_000,
    async (size) => ["rank", await ad(20), await resumes(size), "--format", "json"],
  ],
  ["rank", "requirements, 1,000 resumes", 200, async (size) => ["rank", await ad(size), await resumes(1000)]],
  ["rank", "pages of one CV", 40, async (size) => ["rank", await ad(20), await academicCv(size)]],
  ["parse", "pages of one CV", 40, async (size) => ["parse", await academicCv(size)]],
  ["jobs", "ads", 10_000, async (size) => ["jobs", await resumes(1), await ads(size)]],
  ["titles normalize", "titles", 1_000_000, async (size) => ["titles", "normalize", await titleList(size)]],
  ["audit impact", "applicants", 1_000_000, async (size) => ["audit", "impact", await applicants(size)]],
  ["audit swap", "resumes", 1000, async (size) => ["audit", "swap", await ad(20), await resumes(size)]],
  ["pool add", "resumes", 10_000, async (size) => ["pool", "add", await resumes(size), ...poolOf(size)]],
  ["search", "people", 10_000, (size) => ["search", "(nurse OR analyst) NOT student", ...poolOf(size)]],
  ...["export", "check", "reindex"].map(
    (name): Command => [`pool ${name}`, "people", 10_000, (size) => ["pool", name, ...poolOf(size)]],
  ),
  ["pool erase", "people, one erased", 10_000, (size) => ["pool", "erase", "7", ...poolOf(size)]],
];

async function growthRows(): Promise<string[][]> {
  const rows = [];
  for (const [name, unit, size, args] of COMMANDS) {
    const [small, large] = [measure(metier(...(await args(size / 10))), 1), measure(metier(...(await args(size))), 1)];
    const figures = (["seconds", "megabytes"] as const).flatMap((key) => [
      large[key].toFixed(key === "seconds" ? 1 : 0),
      `${(large[key] / small[key]).toFixed(1)}x`,
    ]);
    rows.push([`\`${name}\``, `${size.toLocaleString("en")} ${unit}`, ...figures]);
    console.error(rows.at(-1)!.join(" "));
  }
  return rows;
}

/** The median of a few runs, after one that warms up. */
async function warm(call: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 6; run++) times.push(await timed(call));
  return quantile(times.slice(1), 0.5).toFixed(0);
}

async function interfaceRows(api: Client, reader: Reader): Promise<string[][]> {
  const cases = [
    ["One resume", await ad(20), await resumes(1)],
    ["100 resumes", await ad(20), await resumes(100)],
    ["100 resumes, 200 requirements", await ad(200), await resumes(100)],
    ["A CV of 40 pages", await ad(20), await academicCv(40)],
  ] as const;
  const rows = [];
  for (const [name, job, input] of cases) {
    const paths = statSync(input).isFile() ? [input] : readdirSync(input).map((file) => join(input, file));
    const body = {
      ad: readFileSync(job, "utf8"),
      files: paths.map((path) => new File([readFileSync(path)], basename(path))),
    };
    rows.push([
      name,
      await warm(async () => rankResumes(await readJob(job), (await readResumes(paths, { reader })).candidates)),
      await warm(() => api("POST /v1/score", { body })),
      (1000 * measure(metier("rank", job, input)).seconds).toFixed(0),
    ]);
  }
  return rows;
}

const suite: Suite = async () => {
  mkdirSync(WORK, { recursive: true });
  const [pool, reader] = [await openPool(join(WORK, "empty.db")), new Reader()];
  try {
    const interfaces = await withServer(pool, (api) => interfaceRows(api, reader));
    return `## Small and large inputs

One ranking from the files, in milliseconds. The library and the server are warm, and the command starts cold. The inputs
are generated, and the ad has 20 requirements unless it says otherwise.

${table(["Input", "Library", "HTTP", "Command"], interfaces)}

Whole commands, run once. "Growth" is against the same command on a tenth of the input.

${table(["Command", "Input", "Seconds", "Growth", "Peak MB", "Growth"], await growthRows())}`;
  } finally {
    await Promise.all([pool.close(), reader.close()]);
    rmSync(WORK, { recursive: true });
  }
};

export default suite;
