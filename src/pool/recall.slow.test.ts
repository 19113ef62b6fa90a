import { expect, test } from "vitest";
import { readJobs } from "../intake/jobs.ts";
import { packageFile } from "../paths.ts";
import { generateResume } from "../profiles/made-up/generate.ts";
import { AS_OF, file, newPoolPath } from "./pool.fixture.ts";
import { openPool } from "./pool.ts";

test("past 2,000 documents, a few scores find nearly all of the best, in both directions", async () => {
  const pool = await openPool(newPoolPath());
  const madeUp = Array.from({ length: 2400 }, (_, seed) => generateResume(seed));
  await pool.addResumes(madeUp.map(({ text }, seed) => file(`cv${seed}.txt`, text)));
  const people = await Promise.all(madeUp.map((_, seed) => pool.person(`cv${seed}`)));
  const ads = people.map(({ id, title = id, resume: { profile } }) => ({
    id,
    title,
    requirements: profile.skills.slice(0, 3).map(({ value }) => value),
  }));
  await pool.addJobs(ads.map(({ id, ...ad }) => file(`${id}.json`, JSON.stringify(ad))));
  const { postings } = await readJobs([packageFile("examples/jobs")], { keepClosed: true });
  const directions = [
    postings.map(
      ({ job }) =>
        (options) =>
          pool.rankPeople(job, options),
    ),
    people.slice(0, 3).map((person) => (options) => pool.rankJobs(person, options)),
  ];
  for (const rankings of directions) {
    let found = 0;
    for (const rank of rankings) {
      const [quick, full] = [
        await rank({ top: 20, asOf: AS_OF }),
        await rank({ top: 20, asOf: AS_OF, exhaustive: true }),
      ];
      expect([quick.scored < 400, full.scored > 2000]).toEqual([true, true]);
      found += quick.results.filter(({ id, score }) =>
        full.results.some((best) => best.id === id && best.score === score),
      ).length;
    }
    expect(found / (20 * rankings.length)).toBeGreaterThanOrEqual(0.95);
  }
  await pool.close();
});
