import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generateResume } from "../../profiles/made-up/generate.ts";
import {
  ad,
  asOf,
  COOK,
  candidateOf,
  jobOf,
  resultOf,
  resume,
  role,
  WELDER,
  WELDER_AD,
} from "../../ranking/people.fixture.ts";
import { rankResumes } from "../../ranking/rank.ts";
import { rawTotal } from "../preset.ts";
import { expsim, gradeScore, ROLE_COLUMNS, rsim1, rsim3, sim2, sim3, sim4 } from "./formula.ts";
import { teacPreset } from "./preset.ts";

describe("the paper's worked example", () => {
  // It prints sim1 only for some rows, and says of the other two that they are above the threshold.
  const rows = [
    { sim1: 1, sim2: sim2(1, [2.915, 1, 1, 0, 0, 1, 1]) },
    { sim1: 0.4667, sim2: 0.87622925 },
    { sim1: 0.363, sim2: 0.66792 },
    { sim1: 0.4, sim2: 1.86289 },
    { sim1: 0.4, sim2: 1.604138 },
    { sim1: 0.2345, sim2: 0.729295 },
    { sim1: 0.047, sim2: 0.06909 },
  ];
  const skills = sim4([sim3(rows), 3.63678845]);
  const developer = sim2(rsim1(2, 2), [3.5, 4, 2, 11, 0, 0, 0], ROLE_COLUMNS);
  const roles = rsim3([2.253333, developer]);

  it("gives sim2 1.8775", () => expect(rows[0].sim2).toBeCloseTo(1.8775, 10));
  it("gives sim3 3.1303", () => expect(sim3(rows.toReversed())).toBeCloseTo(3.1302943125, 10));
  it("gives sim4 3.3554", () => expect(skills).toBeCloseTo(3.3554028, 6));
  it("gives role similarity .867", () => expect(rsim1(2, 4)).toBeCloseTo(0.867, 3));
  it("gives role score 2.977", () => {
    expect(developer).toBeCloseTo(3.7, 10);
    expect(roles).toBeCloseTo(2.9766665, 7);
  });
  it("gives the lead's row, but for the paper's rounding of 2.599 to 2.6", () =>
    expect((sim2(rsim1(2, 4), [2.915, 1, 1, 7, 0, 0, 0], ROLE_COLUMNS) * 2.6) / 2.599).toBeCloseTo(2.253333, 6));
  it("gives total 14.228", () => {
    const scores = { skills, role: roles, experience: 0, education: 6.5, history: 1.396 };
    const { ceilings } = teacPreset();
    const factors = Object.entries(scores).map(([name, score]) => ({ name, value: score / ceilings[name] }));
    expect(rawTotal(factors, ceilings)).toBeCloseTo(14.228, 3);
  });
});

it("peaks in the middle of the range of years", () => {
  expect([0, 2, 3, 4.5, 6, 7, 12].map((years) => +expsim(years, 3, 6).toFixed(2))).toEqual([0, 0, 0.4, 1, 0.4, 0, 0]);
  expect([2, 3, 30].map((years) => expsim(years, 3, null))).toEqual([0, 1, 1]);
});

it("scores grades by the paper's rule", () => expect([6, 6.1, 8, 8.1].map(gradeScore)).toEqual([2, 3, 3, 4]));

describe("the preset", () => {
  const preset = teacPreset();
  const factor = (result, name: string) => result.factors.find((factor) => factor.name === name).value;

  it("orders people as the raw total does, and keeps that total under other weights", () =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const people = [candidateOf(generateResume(seed).text), candidateOf(WELDER, "welder")];
        const [a, b] = rankResumes(jobOf(WELDER_AD), people, { asOf, preset }).results;
        expect(a.raw / a.score).toBeCloseTo(b.raw / b.score, 9);
        for (const { value } of a.factors) expect(value).toBeLessThanOrEqual(1);
        const { results } = rankResumes(jobOf(WELDER_AD), people, { asOf, preset, weights: { role: 0 } });
        expect(results.find(({ id }) => id === a.id).raw).toBe(a.raw);
      }),
      { numRuns: 30 },
    ));

  it("puts the welder above the cook", () =>
    expect(resultOf(WELDER_AD, WELDER, { preset }).raw).toBeGreaterThan(resultOf(WELDER_AD, COOK, { preset }).raw + 3));

  it("weighs the ad's first skill above its second, and years of use above a claim", () => {
    const skills = (text: string) =>
      factor(resultOf(ad("Developer", "Kubernetes", "Photoshop"), text, { preset }), "skills");
    const using = (skill: string) => resume([role("Developer", "2019 - Present", `Worked with ${skill}`)]);
    expect(skills(using("Photoshop")) / skills(using("Kubernetes"))).toBeCloseTo(0.8);
    expect(skills(using("Kubernetes"))).toBeGreaterThan(3 * skills(resume([], "Skills\nKubernetes")));
  });

  it("sees employers only through the user's own tiers", () => {
    const elsewhere = WELDER.replace("Northfield Group", "Southgate Group");
    expect(preset.usesBackground).toBe(false);
    expect(resultOf(WELDER_AD, elsewhere, { preset }).raw).toBe(resultOf(WELDER_AD, WELDER, { preset }).raw);
    const tiered = { preset: teacPreset({ employers: { northfield: 3 } }) };
    expect(resultOf(WELDER_AD, WELDER, tiered).raw - resultOf(WELDER_AD, elsewhere, tiered).raw).toBeCloseTo(
      (4 - 1) / 4,
    );
  });
});
