import { expect, test } from "vitest";
import { readJobs } from "../intake/jobs.ts";
import { Reader } from "../intake/reader.ts";
import { readResumes } from "../intake/resumes.ts";
import { jobOfSaved } from "../jobs/saved.ts";
import { packageFile } from "../paths.ts";
import { generateResume } from "../profiles/made-up/generate.ts";
import { allTrades } from "../profiles/made-up/trades.ts";
import { AS_OF, file, newPoolPath, PEOPLE } from "./pool.fixture.ts";
import { openPool } from "./pool.ts";

/** Just past the size up to which everything is scored. */
const SIZE = 2050;

async function expectFewScoresFindTheBest(rankings): Promise<void> {
  let found = 0;
  for (const rank of rankings) {
    const [quick, full] = [
      await rank({ top: 20, asOf: AS_OF }),
      await rank({ top: 20, asOf: AS_OF, exhaustive: true }),
    ];
    expect(quick.scored).toBeLessThan(SIZE / 4);
    expect(full.scored).toBeGreaterThan(2000);
    found += quick.results.filter(({ score }) => score >= full.results.at(-1).score).length;
  }
  expect(found / (20 * rankings.length)).toBeGreaterThanOrEqual(0.95);
}

test("a few scores find nearly all of the best people", async () => {
  const pool = await openPool(newPoolPath());
  const files = Array.from({ length: SIZE }, (_, seed) => file(`cv${seed}.txt`, generateResume(seed).text));
  await pool.addResumes(files, { reader: new Reader({ inline: SIZE }) });
  const { postings } = await readJobs([packageFile("examples/jobs")], { keepClosed: true });
  await expectFewScoresFindTheBest(
    postings.map(
      ({ job }) =>
        (options) =>
          pool.rankPeople(job, options),
    ),
  );
  await pool.close();
});

test("a few scores find nearly all of the best jobs", async () => {
  const pool = await openPool(newPoolPath());
  const trades = allTrades();
  const jobs = Array.from({ length: SIZE }, (_, at) => {
    const { occupation, skills } = trades[at % trades.length];
    const wanted = at < trades.length ? skills.slice(0, 2) : skills.slice(-2);
    const ad = { title: occupation.labels.en[0], requirements: wanted.map(({ labels }) => labels.en[0]) };
    return { id: `${at}`, own: true, ...file(`${at}.json`, JSON.stringify(ad)), content: jobOfSaved(ad) };
  });
  await pool.put("job", jobs);
  const { candidates } = await readResumes([file("ana.txt", PEOPLE.ana), file("cem.txt", PEOPLE.cem)]);
  await expectFewScoresFindTheBest(candidates.map((person) => (options) => pool.rankJobs(person, options)));
  await pool.close();
});
