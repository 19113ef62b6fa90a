import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../numbers.ts";
import { generateResume } from "../../profiles/made-up/generate.ts";
import { asOf, COOK, candidateOf, jobOf, resultOf, WELDER, WELDER_AD } from "../../ranking/people.fixture.ts";
import { rankResumes } from "../../ranking/rank.ts";
import { LANGUAGES } from "../../text/language.ts";
import { RECRUITER } from "../preset.ts";
import { seekerPreset } from "../seeker.ts";
import { teacPreset } from "../teac/preset.ts";
import { weigh } from "../weigh.ts";
import { comparePlainly } from "./compare.ts";
import { explainPlainly } from "./explain.ts";
import { PLAIN_WORDS } from "./voice.ts";

const texts = (statements) => statements.map(({ text }) => text).join("\n");
const partial = resultOf(WELDER_AD, WELDER.replace(/- Blueprint.*\n/, ""));
const named = (name: string, explanation) => ({ name, explanation });

it("names strengths with their quote, gaps, and what they cost", () => {
  const { summary, strengths, gaps, changes } = explainPlainly(JSON.parse(JSON.stringify(partial)));
  expect(summary).toContain(`${partial.score.toFixed(1)} of 100`);
  expect(strengths[0]).toMatchObject({ factor: "role", evidence: { quote: "Welder" } });
  expect(texts(gaps)).toContain("does not show “Blueprint reading”");
  expect(texts(changes)).toMatch(/If the resume fully showed .+ up to \d+\.\d points/);
});

it("speaks Spanish and German, numbers included", () => {
  const score = partial.score.toFixed(1).replace(".", ",");
  expect(explainPlainly(partial, "es").summary).toContain(`con ${score} de 100`);
  expect(texts(explainPlainly(partial, "de").gaps)).toContain("Es fehlt ein Beleg für „Blueprint reading“");
});

it("calls what a resume cannot answer unknown, and no gap", () => {
  const { gaps, unknowns } = explainPlainly(resultOf(WELDER_AD, WELDER.replace("March 2019 - Present\n", "")));
  expect(unknowns.map(({ factor }) => factor)).toContain("experience");
  expect(gaps.map(({ factor }) => factor)).not.toContain("experience");
});

it("never praises a weak match", () => {
  const { summary, strengths } = explainPlainly(resultOf(WELDER_AD, COOK));
  expect([summary.includes("weak match"), strengths]).toEqual([true, []]);
});

it("has words for every factor and fixed label of every preset, with the same gaps in each language", () => {
  const job = { ...jobOf(WELDER_AD), employer: "Acme" };
  const wishes = { salary: { min: 1, period: "hour" }, hours: ["part-time"], contract: ["permanent"], liked: ["Acme"] };
  const presets = [RECRUITER, seekerPreset(wishes), teacPreset({ employers: { a: 1 }, schools: { b: 1 } })];
  const factors = presets.flatMap(
    (preset) => rankResumes(job, [candidateOf(WELDER)], { asOf, preset }).results[0].factors,
  );
  const fixed = factors
    .filter(({ name }) => name !== "skills")
    .flatMap(({ parts }) => parts.map(({ label }) => label))
    .filter((label) => !WELDER_AD.includes(label));
  const gapsOf = (words) =>
    JSON.stringify(words, (_, value) =>
      typeof value === "string"
        ? value
            .match(/\{\w+\}/g)
            ?.sort()
            .join()
        : value,
    );
  for (const language of LANGUAGES) {
    const words = PLAIN_WORDS[language];
    expect(fixed.filter((label) => !words.subjects[label])).toEqual([]);
    if (language !== "en")
      expect(presets.flatMap(({ weights }) => Object.keys(weights)).filter((name) => !words.factors[name])).toEqual([]);
    expect(gapsOf(words)).toBe(gapsOf(PLAIN_WORDS.en));
  }
});

describe("a comparison", () => {
  const scored = fc
    .nat()
    .map((seed) => resultOf(WELDER_AD, generateResume(seed, seed % 2 ? { occupation: "Welder" } : {}).text));

  it("accounts for the whole lead, and any weight that it names does reverse the order", () => {
    let reversals = 0;
    fc.assert(
      fc.property(scored, scored, fc.constantFrom(...LANGUAGES), (a, b, language) => {
        const comparison = comparePlainly(named("A", a), named("B", b), language);
        expect(JSON.stringify([comparison, explainPlainly(a, language)])).not.toMatch(/undefined|NaN|\{\w+\}/);
        expect(
          Math.abs(sum(comparison.reasons.map(({ points }) => points)) - Math.abs(a.score - b.score)),
        ).toBeLessThan(0.05 * a.factors.length);
        const weights = comparison.changes.at(-1)?.weights;
        if (!weights) return;
        reversals++;
        expect(Math.sign(weigh(a, weights).score - weigh(b, weights).score)).toBe(Math.sign(b.score - a.score));
      }),
      { numRuns: 40 },
    );
    expect(reversals).toBeGreaterThan(5);
  });

  it("names the higher first whichever is given first, and the part that made the difference", () => {
    const { summary, reasons } = comparePlainly(named("Bo {name}", partial), named("Al", resultOf(WELDER_AD, WELDER)));
    expect(summary).toMatch(/^Al ranks above Bo \{name\} by/);
    expect(texts(reasons)).toContain("on skills. The largest difference: “Blueprint reading”");
    expect(comparePlainly(named("A", partial), named("B", partial))).toEqual({
      summary: "A and B are level.",
      reasons: [],
      changes: [],
    });
  });
});
