import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../numbers.ts";
import { seededRandom } from "../random.ts";
import { impactTable } from "../reports/impact.ts";
import { impactHtml } from "../reports/impact-html.ts";
import { demographicsOfTable, impactOfTable } from "./applicants.ts";
import { impactReport } from "./impact.ts";
import { ratioInterval, wilson } from "./intervals.ts";

const group = (count: number, selected: number, who) =>
  Array.from({ length: count }, (_, at) => ({ ...who, selected: at < selected }));
const row = (rows, category: string) => rows.find((row) => row.category === category);
const read = (text: string, options = {}) => impactOfTable(Buffer.from(text), { source: "a.csv", ...options });

it("compares each category with the highest, by sex, race and both", () => {
  const { selection } = impactReport([
    ...group(10, 5, { sex: "male", race: "white" }),
    ...group(10, 3, { sex: "male", race: "asian" }),
    ...group(20, 8, { sex: "female", race: "white" }),
    ...group(10, 1, { sex: "female", race: "asian" }),
  ]);
  expect(
    selection.map(({ category, count, rate, impactRatio, belowFourFifths }) => [
      category,
      count,
      +rate.toFixed(3),
      +impactRatio.toFixed(3),
      belowFourFifths,
    ]),
  ).toEqual([
    ["female", 30, 0.3, 0.75, true],
    ["male", 20, 0.4, 1, false],
    ["asian", 20, 0.2, 0.462, true],
    ["white", 30, 0.433, 1, false],
    ["female + asian", 10, 0.1, 0.2, true],
    ["female + white", 20, 0.4, 0.8, false],
    ["male + asian", 10, 0.3, 0.6, true],
    ["male + white", 10, 0.5, 1, false],
  ]);
});

it("does not count a score at the median as above it, and takes the median of everyone", () => {
  const scores = (sex, ...scores: number[]) => scores.map((score) => ({ sex, score }));
  const tied = impactReport([...scores("female", 50, 50, 90), ...scores("male", 10, 50, 50)]);
  expect([tied.median, ...tied.scoring.map(({ passed }) => passed)]).toEqual([50, 1, 0]);
  const report = impactReport([...scores("female", 1, 4), ...scores(null, 5, 6)]);
  expect([report.median, report.scoring[0].rate, report.unknown[0].count]).toEqual([4.5, 0, 2]);
});

it("marks a category under 2%, and not one of exactly 2%", () => {
  const people = (others: number) => [...group(3, 3, { race: "few" }), ...group(others, 30, { race: "many" })];
  expect([147, 148].map((others) => row(impactReport(people(others)).selection, "few").small)).toEqual([false, true]);
  expect(impactReport(people(148)).notes.join()).toContain('under 2% ("few")');
  expect(impactReport(people(148), { excludeSmall: true }).selection.map(({ reference }) => reference)).toEqual([
    false,
    true,
  ]);
});

it("shows an empty group with no rate", () => {
  const { selection } = impactReport([
    ...group(2, 1, { sex: "male", race: "white" }),
    ...group(2, 1, { sex: "female", race: "asian" }),
  ]);
  expect(row(selection, "male + asian")).toMatchObject({
    count: 0,
    rate: null,
    impactRatio: null,
    belowFourFifths: false,
  });
});

it("has no ratio where every rate is 0", () => {
  const { selection, scoring, notes } = impactReport([
    ...group(3, 0, { sex: "male", score: 7 }),
    ...group(3, 0, { sex: "female", score: 7 }),
  ]);
  for (const row of [...selection, ...scoring])
    expect(row).toMatchObject({ rate: 0, impactRatio: null, belowFourFifths: false });
  expect(notes).toHaveLength(2);
});

it("accounts for everyone, with each figure inside its interval", () => {
  const applicant = fc.record({
    sex: fc.constantFrom("F", "male", "", null),
    race: fc.constantFrom("a", "b", "Unknown"),
    selected: fc.boolean(),
    score: fc.nat(4),
  });
  fc.assert(
    fc.property(fc.array(applicant, { minLength: 1, maxLength: 60 }), (applicants) => {
      const report = impactReport(applicants);
      for (const { table, by, count } of report.unknown)
        expect(count + sum(report[table].filter((row) => row.by === by).map(({ count }) => count))).toBe(
          applicants.length,
        );
      for (const row of [...report.selection, ...report.scoring]) {
        for (const [value, interval] of [
          [row.rate, row.rateInterval],
          [row.impactRatio, row.ratioInterval],
        ])
          if (interval)
            expect([interval[0] <= value + 1e-12, value <= interval[1] + 1e-12, Number.isFinite(interval[1])]).toEqual([
              true,
              true,
              true,
            ]);
      }
      expect(impactReport(applicants.toReversed())).toEqual(report);
    }),
  );
});

it("has intervals that cover the truth about 95 times in 100, for few people too", () => {
  const random = seededRandom(1);
  const draw = (count: number, rate: number) => ({
    count,
    passed: Array.from({ length: count }, random).filter((value) => value < rate).length,
  });
  const trials = Array.from({ length: 4000 }, () => [draw(12, 0.3), draw(60, 0.5)]);
  const covering = (truth: number, intervals) =>
    intervals.filter(([low, high]) => low <= truth && truth <= high).length / trials.length;
  for (const share of [
    covering(
      0.3,
      trials.map(([a]) => wilson(a.passed, a.count)),
    ),
    covering(
      0.6,
      trials.map(([a, b]) => ratioInterval(a, b)),
    ),
  ])
    expect(Math.abs(share - 0.955)).toBeLessThan(0.02);
});

describe("a file", () => {
  const CLEAN =
    "id,sex,race,selected,score\n1,female,white,1,80.5\n2,female,asian,0,60\n3,male,white,1,70\n4,male,,1,50\n";

  it("means the same however it is spelled", async () => {
    const messy =
      "Hiring 2026\n\nID;Gender;Race/Ethnicity;Selected;Score\n1;Female;White;Yes;80,5\n2; FEMALE ;Asian;no;60\n\n3;M;WHITE;TRUE;70\n4;Male;Prefer not to say;hired;50\nTotal;;;3;260,5\nExported on Monday\n";
    expect(await read(messy)).toEqual(await read(CLEAN));
  });

  it("reads M as mujer beside an H", async () => {
    const { selection } = await read("sexo,seleccionado\nM,sí\nMujer,sí\nH,no\n", { only: "sex" });
    expect(selection.map(({ category, passed }) => [category, passed])).toEqual([
      ["female", 2],
      ["h", 0],
    ]);
  });

  it("names what is missing or wrong", async () => {
    await expect(read("id,sex,selected,score\n1,f,1,2")).rejects.toThrow('no column "race"');
    await expect(read("id,sex,race\n1,f,a")).rejects.toThrow('no column "selected" and no column "score"');
    await expect(read(CLEAN.replace("0,60", "perhaps,60"))).rejects.toThrow(/line 3: "perhaps" under "selected"/);
    await expect(read("id,sex,race,selected,score\n")).rejects.toThrow("no rows");
    expect((await read("id,sex,race,selected\n1,f,a,1")).notes).toEqual([
      'a.csv has no column "score", so there is no scoring table.',
    ]);
  });

  it("stays text in every report", async () => {
    const report = await read(CLEAN.replace("asian", "<script>\x1b[2J"));
    expect(impactHtml(report)).toMatch(/<svg[\s\S]*female \+ &lt;script&gt;/);
    expect(impactHtml(report)).not.toContain("<script");
    expect(impactTable(report)).not.toContain("\x1b");
  });
});

it("takes no row of units or totals for a person's demographics", async () => {
  const table = Buffer.from("id,sex,score\n,,points\n7,female,3\nTotal,,3");
  expect(await demographicsOfTable(table, { source: "t.csv" })).toEqual([{ id: "7", sex: "female" }]);
});
