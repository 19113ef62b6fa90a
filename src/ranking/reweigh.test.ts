import fc from "fast-check";
import { expect, it } from "vitest";
import { generateResume } from "../profiles/made-up/generate.ts";
import { RECRUITER } from "../scoring/preset.ts";
import { asOf, candidateOf, jobOf, WELDER_AD } from "./people.fixture.ts";
import { rankResumes } from "./rank.ts";
import { reorder, reweigh } from "./reweigh.ts";

it("gives, from saved results alone, just what scoring again would", () => {
  const job = jobOf(WELDER_AD);
  const people = Array.from({ length: 20 }, (_, seed) =>
    candidateOf(generateResume(seed, seed % 2 ? { occupation: "Welder" } : {}).text, `p${seed}`),
  );
  const saved = JSON.parse(JSON.stringify(rankResumes(job, people, { asOf }).results));
  const anyWeights = fc.record(
    Object.fromEntries(
      Object.keys(RECRUITER.weights).map((name) => [name, fc.integer({ min: Number(name === "role"), max: 9 })]),
    ),
  );
  fc.assert(
    fc.property(anyWeights, (weights) => {
      const { results } = rankResumes(job, people, { asOf, weights });
      expect(reweigh(saved, weights, 5)).toEqual(results.slice(0, 5));
      expect(reorder(saved, weights)).toMatchObject(
        results.map(({ id, rank, score, band }) => ({ id, rank, score, band })),
      );
    }),
    { numRuns: 15 },
  );
});
