import fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromText } from "../documents/text.ts";
import { MASK } from "../text/span.ts";
import { generateResume } from "./made-up/generate.ts";
import { parseResume } from "./parse.ts";

const PIECES = [
  ..."\t\n,:()|•-–.@/'[]*",
  "\n\n",
  " ",
  " ",
  " at ",
  "2019",
  "03/",
  "Present",
  "EXPERIENCE\n",
  "Education:",
  "Dear Sir,\n",
  "Sincerely\n",
  "Name:",
  "BSc",
  "German",
  "Ada",
  "ß",
  "İ",
  "𝒜",
  "a@b.co",
];

/** A made-up resume with stretches cut out and odd pieces put in. */
const damaged = fc
  .tuple(
    fc.nat(),
    fc.array(fc.tuple(fc.nat(), fc.nat(200), fc.array(fc.constantFrom(...PIECES), { maxLength: 8 })), {
      maxLength: 25,
    }),
  )
  .map(([seed, edits]) =>
    edits.reduce((text, [at, gone, pieces]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + pieces.join("") + text.slice(start + (gone % 4 ? 0 : gone));
    }, generateResume(seed).text),
  );
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 120, size: "max" }).map((pieces) => pieces.join(""));

test("on any text every span lies within it, and masking changes no offset", () => {
  fc.assert(
    fc.property(fc.oneof(damaged, noise, fc.string({ unit: "binary" })), (written) => {
      const resume = parseResume(documentFromText(written));
      const { text, profile, background } = resume;
      expect(profile.text).toHaveLength(text.length);
      expect(profile.text.split("").every((letter, at) => letter === MASK || letter === text[at])).toBe(true);
      expect([background.roles.length, background.education.length]).toEqual([
        profile.roles.length,
        profile.education.length,
      ]);
      JSON.stringify(resume, (key, value) => {
        const isSound =
          value?.start === undefined || (value.start >= 0 && value.start <= value.end && value.end <= text.length);
        if (!isSound || (key === "confidence" && !(value > 0 && value <= 1)))
          throw new Error(`${key}: ${JSON.stringify(value)}`);
        return value;
      });
    }),
    { seed: 1, numRuns: 600 },
  );
});
