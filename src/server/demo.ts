import { readdirSync } from "node:fs";
import { documentFromText } from "../documents/text.ts";
import { readBytes } from "../files.ts";
import { packageFile } from "../paths.ts";
import { createBatch } from "../pool/batches.ts";
import { setDemographics } from "../pool/demographics.ts";
import type { Pool } from "../pool/pool.ts";
import { generateResume, type MadeUpOptions } from "../profiles/made-up/generate.ts";
import { parseResume } from "../profiles/parse.ts";
import { type Random, seededRandom } from "../random.ts";
import { scoreOf } from "../scoring/weigh.ts";
import type { Language } from "../text/language.ts";
import { monthOfDate, today } from "../text/month.ts";
import { madeUpAds } from "./demo-ads.ts";

interface Opening {
  /** A made-up ad's id, or a file of `examples/jobs` without its extension. */
  job: string;
  language: Language;
  /** The lexicon's names for those who apply. */
  occupations: string[];
  applicants: number;
  /** The share of them who have a verdict. */
  decided: number;
}

const opening = (
  job: string,
  language: Language,
  applicants: number,
  decided: number,
  occupations: string,
): Opening => ({
  ...{ job, language, applicants, decided },
  occupations: occupations.split("; "),
});

/** The last is the first that a visitor sees, so it is left for them to decide. */
const OPENINGS = [
  opening("welder.es", "es", 30, 1, "Welder; Welder; Electrician; Warehouse worker"),
  opening("accountant.de", "de", 40, 1, "Accountant; Bookkeeper; Group accountant; Cost accountant; Tax adviser"),
  opening("product-manager-1", "en", 45, 1, "Product manager; Product manager; UX designer; Customer success manager"),
  opening(
    "data-analyst-1",
    "en",
    55,
    1,
    "Data analyst; Data analyst; Data scientist; Marketing analyst; Data engineer",
  ),
  opening(
    "backend-engineer",
    "en",
    60,
    0.8,
    "Backend developer; Software engineer; Full-stack developer; DevOps engineer",
  ),
  opening(
    "charge-nurse",
    "en",
    70,
    0,
    "Intensive care nurse; Registered nurse; Emergency nurse; Nurse manager; Nursing assistant",
  ),
];

/** The made-up recruiter cares more for skills than the preset does, so there is something to learn. */
const TASTE = { role: 0.1, duties: 0.1, skills: 0.55, experience: 0.25 };
const NOISE = 6;
const RACES = ["Asian", "Black or African American", "Hispanic or Latino", "White", "White", null];
/** One for each thousand seeds. In all of them, 555-0100 to 555-0199 are kept for fiction. */
const AREA_CODES = [208, 307, 406, 605, 701, 802, 907];
const ACTOR = "demo";

/** The generator has few phone numbers, and each one shared would be proposed as a duplicate. */
function madeUp(seed: number, options: MadeUpOptions) {
  const { text, truth } = generateResume(seed, options);
  const phone = `+1 ${AREA_CODES[Math.floor(seed / 1000)]} 555 0${100 + (seed % 100)}`;
  return { text: text.replace(truth.phone, phone), truth };
}

const examples = (folder: string) =>
  readdirSync(packageFile(`examples/${folder}`)).map((source) => ({
    source,
    bytes: readBytes(packageFile(`examples/${folder}/${source}`)),
  }));

async function addApplicants(
  pool: Pool,
  { job, language, occupations, applicants }: Opening,
  seed: number,
  random: Random,
) {
  const asOf = monthOfDate(today());
  const made = Array.from({ length: applicants }, (_, at) =>
    madeUp(seed + at, { language, asOf, occupation: occupations[at % occupations.length] }),
  );
  const documents = made.map(({ text, truth }) => {
    const id = truth.name.toLowerCase().replaceAll(" ", "-");
    return {
      id,
      source: `${id}.txt`,
      bytes: Buffer.from(text),
      content: parseResume(documentFromText(text)),
      tags: ["made-up"],
    };
  });
  const stored = await pool.put("person", documents, { appliesTo: job });
  const reported = stored.map(({ id }, at) => ({
    id,
    sex: made[at]!.truth.gender === "woman" ? "Female" : "Male",
    race: RACES[Math.floor(random() * RACES.length)],
  }));
  await setDemographics(pool, reported);
}

async function addVerdicts(pool: Pool, { job, decided }: Opening, random: Random) {
  const { results } = await pool.rankPeople((await pool.job(job)).job, { filters: { appliedTo: job } });
  const judged = results
    .filter(() => random() < decided)
    .map(({ id, factors }) => ({ id, liking: scoreOf(factors, TASTE) + NOISE * (random() - 0.5) }))
    .sort((a, b) => b.liking - a.liking);
  for (const [at, { id }] of judged.entries()) {
    const share = at / judged.length;
    const verdict = share < 0.25 ? "yes" : share < 0.35 ? "maybe" : "no";
    await pool.decide(job, id, { verdict, stage: share < 0.1 ? "interview" : undefined, actor: ACTOR });
  }
}

/** One name and address over two careers, for a visitor to merge or keep apart. */
const twoResumesOfOne = () =>
  ["Registered nurse", "Intensive care nurse"].map((occupation, at) => {
    const { text } = madeUp(at, { language: "en", occupation, identity: 99, asOf: monthOfDate(today()) });
    return { source: `resume-${at + 1}.txt`, bytes: Buffer.from(text) };
  });

/** Fills an empty pool with made-up jobs, applicants, decisions and demographics, and one batch left to read. */
export async function fillDemo(pool: Pool): Promise<void> {
  const random = seededRandom(7);
  const isOpening = ({ source }: { source: string }) => OPENINGS.findIndex(({ job }) => source.startsWith(`${job}.`));
  await pool.addJobs([...madeUpAds(random), ...examples("jobs")].sort((a, b) => isOpening(a) - isOpening(b)));
  for (const [at, opening] of OPENINGS.entries()) {
    await addApplicants(pool, opening, 1000 * (at + 1), random);
    if (opening.decided) await addVerdicts(pool, opening, random);
  }
  // Made-up people share a small stock of names.
  for (const { person, other } of await pool.duplicates()) await pool.dismiss(person.id, other.id);
  const resumes = examples("resumes");
  const text = resumes.find(({ source }) => source.endsWith(".txt"))!;
  const files = [
    ...resumes,
    ...twoResumesOfOne(),
    { source: `copy of ${text.source}`, bytes: text.bytes },
    { source: "damaged.pdf", bytes: Buffer.from("%PDF-1.7\nThis made-up file is cut off.") },
  ];
  await createBatch(
    pool,
    { kind: "person", job: OPENINGS.at(-1)!.job, files, tags: ["made-up"], actor: ACTOR },
    async () => {},
  );
}
