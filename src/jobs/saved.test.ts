import { expect, test } from "vitest";
import { codesOf, jobOf, needsOf } from "./job.fixture.ts";
import { jobOfSaved } from "./saved.ts";

const saved = () => JSON.parse(JSON.stringify(jobOf("Analyst\nRequirements:\n- Tableau or Power BI\n- Team player")));

test("a job written by hand needs only a title and its requirements' words", () => {
  const job = jobOfSaved({ title: "Analyst", requirements: ["3 years of Python", { text: "SQL", level: "nice" }] });
  expect([needsOf(job), job.language, job.salary, job.flags]).toEqual([
    ["must: Python 3y", "nice: SQL"],
    "en",
    null,
    [],
  ]);
  expect(codesOf(jobOfSaved({ title: "Analyst" }))).toEqual(["thin"]);
});

test("new words are read again, although their old need is still there", () => {
  const job = saved();
  job.requirements[0].text = "Looker";
  job.requirements[1].text = "Python";
  expect(needsOf(jobOfSaved(job))).toEqual(["must: Looker", "must: Python"]);
});

test("an edited level or need is kept", () => {
  const job = saved();
  Object.assign(job.requirements[0], { level: "nice", need: { type: "skill", text: "Qlik", years: 2 } });
  expect(needsOf(jobOfSaved(job))[0]).toBe("nice: Qlik 2y");
});

test.each([
  [{ requirements: [{ text: "SQL", level: "maybe" }] }, /^requirements\[0\]\.level: .*"must"\|"nice"/],
  [{ requirements: [{ text: "SQL", need: { type: "any", of: [] } }] }, /^requirements\[0\]\.need\.of: /],
  [{ minYears: "five" }, /^minYears: expected number/],
  [{ minYears: 5, maxYears: 2 }, /^maxYears: expected at least minYears/],
  [{ closes: "31/12/2027" }, /^closes: .*YYYY-MM-DD/],
  [{ url: "javascript:alert(1)" }, /^url: /],
  [{ requirments: [] }, /requirments/],
])("%j is refused by field", (edit, message) => {
  expect(() => jobOfSaved({ ...saved(), ...edit })).toThrow(
    expect.objectContaining({ code: "bad-job", message: expect.stringMatching(message) }),
  );
});

test("a need nested without end is refused", () => {
  let need = { type: "skill", text: "SQL" };
  for (let depth = 0; depth < 10_000; depth++) need = { type: "all", of: [need] };
  expect(() => jobOfSaved({ title: "Analyst", requirements: [{ text: "SQL", need }] })).toThrow(
    expect.objectContaining({ code: "bad-job" }),
  );
});

test.each([{ requirements: ["Under 40"] }, { title: "Female analyst" }, { duties: ["Must be male"] }])(
  "%j is refused as protected",
  (edit) => {
    expect(() => jobOfSaved({ ...saved(), ...edit })).toThrow(expect.objectContaining({ code: "protected-criterion" }));
  },
);
