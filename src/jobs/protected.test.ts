import { expect, test } from "vitest";
import { codesOf, jobOf, needsOf } from "./job.fixture.ts";
import { protectedTrait, refuseProtected } from "./protected.ts";
import { parseRequirement } from "./requirement.ts";

test.each([
  ["Must be under 35", "age"],
  ["Aged 25-35", "age"],
  ["under 30", "age"],
  ["Age", "age"],
  ["Edad entre 20 y 30 años", "age"],
  ["Du bist jung und dynamisch", "age"],
  ["Female candidates only", "sex"],
  ["male", "sex"],
  ["Preferiblemente mujer", "sex"],
  ["Nur Männer", "sex"],
  ["Must be a practising Catholic", "religion"],
  ["Muslim", "religion"],
  ["EU nationality", "origin"],
  ["Deutsche Staatsangehörigkeit", "origin"],
  ["Single, no children", "family status"],
  ["Not pregnant", "family status"],
  ["No disabilities", "health"],
  ["Buena presencia", "appearance"],
])("%s is on %s, and is refused as a criterion", (text, trait) => {
  expect(protectedTrait(text)).toBe(trait);
  expect(() => parseRequirement(text, "en")).toThrow(expect.objectContaining({ code: "protected-criterion" }));
});

test.each([
  "Experience in women's health",
  "Caring for patients aged 65 and over",
  "Knowledge of age discrimination law",
  "Single sign-on",
  "Six Sigma Black Belt",
  "Disability services",
  "Teaching religious studies",
  "Over 10 years of experience",
  "Authorized to work in the EU",
  "Cuidado de personas con discapacidad",
  "Work with children, women and men",
])("%s is about the work", (text) => expect(protectedTrait(text)).toBeUndefined());

test("an ad's criteria on traits are left out of all that is scored, and flagged", () => {
  const job = jobOf(
    "Young female receptionist (under 30)\nRequirements:\n- Female, 2 years of front desk experience\n- Must be a Christian",
  );
  expect([job.title, needsOf(job), codesOf(job)]).toEqual([
    "receptionist",
    ["must: 2y front desk"],
    ["protected-criterion"],
  ]);
  expect(job.flags[0].message).toMatch(/age.*sex.*religion/);
});

test("a trait cannot hide in the need of a harmless wording", () => {
  const need = {
    type: "any",
    of: [
      { type: "skill", text: "sales" },
      { type: "skill", text: "Christian" },
    ],
  };
  expect(() => refuseProtected({ text: "Culture fit", level: "nice", use: "fit", need })).toThrow("religion");
});
