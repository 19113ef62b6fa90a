import { describe, expect, it } from "vitest";
import { ad, asOf, candidateOf, jobOf, resume, role, WELDER, WELDER_AD } from "../ranking/people.fixture.ts";
import { rankJobs } from "../ranking/rank.ts";
import { seekerPreset } from "./seeker.ts";
import { PRIOR } from "./weigh.ts";

const WELDING = jobOf(WELDER_AD);
const factorOf = (name: string, wishes, terms, text = WELDER, blind = false) =>
  rankJobs(candidateOf(text), [{ id: "j", source: "j", job: { ...WELDING, ...terms } }], {
    asOf,
    blind,
    preset: seekerPreset(wishes),
  }).results[0].factors.find((factor) => factor.name === name);
const UNKNOWN = { value: PRIOR, parts: [{ known: false }] };

it("has the six published weights, and drops a factor with no wish behind it", () => {
  expect(seekerPreset().weights).toEqual({
    skills: 0.35,
    experience: 0.25,
    location: 0.15,
    pay: 0.1,
    meaning: 0.1,
    company: 0.05,
  });
  expect(factorOf("skills", { liked: ["Acme"], hours: ["full-time"] }, {}).weight).toBeCloseTo(0.35);
  expect([factorOf("pay", {}, {}), factorOf("company", {}, {})]).toEqual([undefined, undefined]);
});

it("does not let an ad win by asking for next to nothing", () => {
  const person = candidateOf(`${WELDER}\nEducation\nBachelor of Arts, Northfield University, 2015\n`);
  const jobs = [ad("Park Ranger", "Bachelor's degree"), ad("Welder", "MIG welding", "Plasma cutting", "Kubernetes")];
  const postings = jobs.map((text, at) => ({ id: `${at}`, source: "", job: jobOf(text) }));
  const [welder, ranger] = rankJobs(person, postings, { asOf, preset: seekerPreset() }).results;
  expect([welder.title, ranger.band, ranger.factors[0].value < 0.4]).toEqual(["Welder", "weak", true]);
});

describe("location", () => {
  const value = (wishes, place: string | null, remote: string | null = null) =>
    factorOf("location", wishes, { place, remote }).value;
  const munich = { place: "München" };

  it("falls with distance beyond the commute, and less for hybrid work", () => {
    expect(value(munich, "Munich, Germany")).toBe(1);
    expect(value(munich, "Augsburg")).toBeLessThan(1);
    expect(value(munich, "Augsburg", "hybrid")).toBe(1);
    expect(value({ ...munich, commuteKm: 80 }, "Augsburg")).toBe(1);
    expect(value(munich, "Hamburg")).toBeLessThan(0.01);
  });

  it("ignores distance for remote work, and heeds the ways of working wished for", () => {
    expect(value(munich, "Hamburg", "remote")).toBe(1);
    expect(value({ ...munich, remote: ["remote"] }, "Munich", "onsite")).toBe(0);
    expect(value({ ...munich, remote: ["onsite"] }, "Munich", "remote")).toBe(0);
  });

  it("is unknown where either place is", () => {
    expect(factorOf("location", munich, { place: null })).toMatchObject(UNKNOWN);
    expect(factorOf("location", {}, { place: "Munich" })).toMatchObject(UNKNOWN);
    expect(() => seekerPreset({ place: "Xyzzyville" })).toThrow(/Xyzzyville/);
  });

  it("takes the resume's home by default, and hides it from a blind review", () => {
    const text = WELDER.replace("robin@example.com", "robin@example.com | Boston, MA");
    expect(factorOf("location", {}, { place: "Cambridge, MA" }, text).value).toBe(1);
    expect(JSON.stringify(factorOf("location", {}, { place: "Cambridge, MA" }, text, true))).not.toContain("Boston");
  });
});

describe("pay", () => {
  const wishes = { salary: { min: 52_000, max: null, currency: "USD", period: "year" } };
  const pay = (min, max, period: string, currency = "USD") =>
    factorOf("pay", wishes, { salary: { min, max, period, currency } });

  it("is compared across periods", () => {
    expect(
      [pay(25, 25, "hour"), pay(200, 200, "day"), pay(1000, 1000, "week"), pay(4400, null, "month")].map(
        ({ value }) => value,
      ),
    ).toEqual([1, 1, 1, 1]);
    expect(pay(22, 22, "hour").value).toBe(pay(45_760, 45_760, "year").value);
    expect(pay(12, 12, "hour").value).toBe(0);
  });

  it("rises with how much of the range reaches the wish", () => {
    const values = [
      pay(40e3, 48e3, "year"),
      pay(40e3, 52e3, "year"),
      pay(48e3, 60e3, "year"),
      pay(52e3, 60e3, "year"),
    ].map(({ value }) => value);
    expect(new Set(values).size).toBe(4);
    expect(values).toEqual(values.toSorted());
  });

  it("is unknown across currencies, unstated, or open at the top", () => {
    for (const factor of [pay(9e4, 9e4, "year", "EUR"), pay(4e4, null, "year"), factorOf("pay", wishes, {})])
      expect(factor).toMatchObject(UNKNOWN);
  });

  it("takes in hours and contract", () =>
    expect(
      factorOf("pay", { hours: ["part-time"], contract: ["permanent"] }, { hours: "full-time", contract: "permanent" })
        .value,
    ).toBe(0.5));
});

it("likes and avoids employers and industries, by whole words and the employer first", () => {
  const wishes = { liked: ["Acme", "shipbuilding"], avoided: ["tobacco", "Acme Arms"] };
  const value = (employer, industry = null) => factorOf("company", wishes, { employer, industry }).value;
  expect([
    value("ACME Inc."),
    value("Acme Arms Ltd"),
    value("Acmeware"),
    value("Bolt", "Tobacco"),
    value("Acme", "Tobacco"),
    value(null),
  ]).toEqual([1, 0, 0.5, 0, 1, PRIOR]);
});

describe("the skill to learn next", () => {
  const developer = candidateOf(
    resume([role("Backend Developer", "2018 - Present", "Built services in Python on PostgreSQL")]),
  );
  const next = (ads: Record<string, string>, top?: number) =>
    rankJobs(
      developer,
      Object.entries(ads).map(([id, text]) => ({ id, source: id, job: jobOf(text) })),
      { asOf, top, preset: seekerPreset() },
    ).nextSkills;

  it("is the one that opens most jobs, not the one that most ads name", () => {
    const nursing = Object.fromEntries(
      [1, 2, 3, 4].map((n) => [`nurse${n}`, ad("Nurse", "Phlebotomy", "Wound care", "Triage")]),
    );
    const ads = {
      a: ad("Backend Developer", "Python", "Kubernetes"),
      b: ad("Backend Developer", "SQL", "Experience with K8s"),
      c: ad("Backend Developer", "Python", "Salesforce"),
    };
    expect(next({ ...ads, ...nursing }, 1).slice(0, 2)).toMatchObject([
      { skill: "Kubernetes", opens: ["a", "b"], asked: 2 },
      { skill: "Salesforce", opens: ["c"] },
    ]);
  });

  it("may be one that the lexicon lacks", () =>
    expect(next({ a: ad("Backend Developer", "Python", "Experience with Zorblax") })).toMatchObject([
      { skill: "Zorblax", opens: ["a"] },
    ]));

  it("is never one that is held, implied, or an unneeded alternative", () =>
    expect(next({ a: ad("Backend Developer", "SQL", "Python or Java") })).toEqual([]));
});
