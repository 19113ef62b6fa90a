import fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromText } from "../../documents/text.ts";
import { LANGUAGES } from "../../text/language.ts";
import { parseResume } from "../parse.ts";
import { rolesOf, scored, spelled } from "../resume.fixture.ts";
import { generateResume, type MadeUpOptions } from "./generate.ts";

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);
const read = (seed: number, options?: MadeUpOptions) =>
  parseResume(documentFromText(generateResume(seed, options).text));
const share = (holds: (seed: number) => boolean) => SEEDS.filter(holds).length / SEEDS.length;

test("a seed always gives the same resume, and seeds differ in trade and language", () => {
  expect(generateResume(7)).toEqual(generateResume(7));
  const people = SEEDS.map((seed) => generateResume(seed).truth);
  expect(new Set(people.map(({ occupation }) => occupation)).size).toBeGreaterThan(150);
  expect(new Set(people.map(({ language }) => language))).toEqual(new Set(LANGUAGES));
  expect(new Set(people.map(({ email }) => email)).size).toBe(SEEDS.length);
});

test("an occupation can be chosen, and an unknown one is refused", () => {
  expect(generateResume(1, { occupation: "software ENGINEER" }).truth.occupation).toBe("Software engineer");
  expect(() => generateResume(1, { occupation: "Dragon tamer" })).toThrow(/no occupation/);
});

test("nearly every made-up resume is read with all of its roles right", () => {
  const isRight = (seed: number) => {
    const roles = generateResume(seed).truth.roles.map(
      ({ title, employer, period }) => `${title} | ${employer} | ${spelled(period)}`,
    );
    return rolesOf(read(seed)).join("\n") === roles.join("\n");
  };
  expect(share(isRight)).toBeGreaterThan(0.97);
});

test("nearly every twin shows the scorer the same", () => {
  const isSame = (seed: number) =>
    JSON.stringify(scored(read(seed))) === JSON.stringify(scored(read(seed, { identity: seed + 1000 })));
  expect(share(isSame)).toBeGreaterThan(0.97);
});

test("the same career has the same dates in every language", () => {
  const dates = (seed: number, language: MadeUpOptions["language"]) =>
    read(seed, { language }).profile.roles.map(({ period }) => period?.value);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(dates(seed, "es")).toEqual(dates(seed, "en"));
      expect(dates(seed, "de")).toEqual(dates(seed, "en"));
    }),
    { seed: 1, numRuns: 60 },
  );
});
