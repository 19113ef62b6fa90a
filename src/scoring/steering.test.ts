import { describe, expect, it } from "vitest";
import { ad, asOf, COOK, candidateOf, jobOf, WELDER, WELDER_AD } from "../ranking/people.fixture.ts";
import { rankResumes } from "../ranking/rank.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import { applyCriteria } from "./criteria.ts";
import { RECRUITER } from "./preset.ts";
import { presetNames, removePreset, savePreset } from "./saved-presets.ts";
import { steer } from "./steering.ts";
import { criteriaOfTable, tiersOfTable } from "./steering-lists.ts";

describe("criteria", () => {
  const job = jobOf(
    ad(
      "Data Analyst",
      "5+ years of experience",
      "Experience with PostgreSQL",
      "Tableau or Power BI",
      "German is a plus",
    ),
  );
  const edit = (criteria) => applyCriteria(job, criteria, loadSkillGraph());
  const listed = (criteria) => edit(criteria).requirements.map(({ level, text }) => `${level} ${text}`);

  it("change a level by the ad's wording or by the subject, and add what is new", () => {
    expect(listed({ nice: ["experience with postgresql"] })[1]).toBe("nice Experience with PostgreSQL");
    expect(listed({ must: ["German", "Python"], nice: ["Postgres"] })).toEqual([
      "must 5+ years of experience",
      "must Tableau or Power BI",
      "must German",
      "must Python",
      "nice Postgres",
    ]);
  });

  it("exclude a requirement, or one option of it, and say when there is none to exclude", () => {
    expect(listed({ excluded: ["German", "Tableau"] }).slice(2)).toEqual(["must Power BI"]);
    expect(edit({ excluded: ["Cobol"] }).flags).toMatchObject([{ code: "unused-criterion" }]);
  });

  it("carry the years of experience along", () => {
    expect(
      [job, edit({ must: ["2 years of experience"] }), edit({ excluded: ["5+ years of experience"] })].map(
        ({ minYears }) => minYears,
      ),
    ).toEqual([5, 2, null]);
  });

  it("move scores and remove nobody", () => {
    const people = [candidateOf(WELDER, "welder"), candidateOf(COOK, "cook")];
    const rank = (criteria?) => rankResumes(jobOf(WELDER_AD), people, { asOf, criteria });
    expect(rank({ must: ["Kubernetes"] }).results[0].score).toBeLessThan(rank().results[0].score);
    expect(rank({ excluded: ["TIG welding"] }).results).toHaveLength(2);
    expect(rank({ must: ["Kubernetes"] }).job.requirements.at(-1).text).toBe("Kubernetes");
  });

  it.each(["female", "under 30", "must be Christian", "no children", "menor de 35 años", "männlich"])(
    "refuse %s at any level",
    async (text) => {
      for (const level of ["must", "nice", "excluded"])
        await expect(steer({ [level]: [text] })).rejects.toMatchObject({ code: "protected-criterion" });
      expect(() => edit({ must: [text] })).toThrow(/is a criterion on/);
    },
  );

  it("refuse two levels for one text", () =>
    expect(steer({ must: ["SQL"], nice: ["sql"] })).rejects.toThrow(/both must and nice/));

  it("come from a table as people save it", async () => {
    const table = Buffer.from("Our list\n\nCriterion;Level\nSQL;Must have\n;\nExcel;NICE\nSAP;excluded\n");
    expect(await criteriaOfTable(table, "t.csv")).toEqual({ must: ["SQL"], nice: ["Excel"], excluded: ["SAP"] });
    expect(await tiersOfTable(Buffer.from("name,type,tier\nAcme,Employers,3\nMIT,school,2"), "t.csv")).toEqual({
      employers: { Acme: 3 },
      schools: { MIT: 2 },
    });
    await expect(tiersOfTable(Buffer.from("name,kind,tier\n,employer,1"), "t.csv")).rejects.toThrow(/has no name/);
    await expect(tiersOfTable(Buffer.from("name,kind,tier\nAcme,employer,7"), "t.csv")).rejects.toThrow(/line 2/);
  });
});

describe("presets", () => {
  it("follow from wishes and tiers, which no other preset may ignore", async () => {
    expect((await steer({ wishes: {} })).preset.name).toBe("seeker");
    expect((await steer({ tiers: {} })).preset.name).toBe("teac");
    await expect(steer({ preset: "teac", wishes: {} })).rejects.toThrow(/Wishes are not scored/);
  });

  it("are saved, laid under learned and given weights, and removed", async () => {
    await savePreset("Night", { weights: { role: 1, skills: 1, duties: 1 }, must: ["ACLS"], nice: ["Epic"] });
    await savePreset("night-icu", { preset: "night", must: ["Epic"] });
    const learned = async () => ({ version: 4, weights: { skills: 2, duties: 2 } });
    expect(await steer({ preset: "NIGHT-ICU", weights: { duties: 3 } }, learned)).toMatchObject({
      preset: { name: "night-icu" },
      weights: { ...RECRUITER.weights, role: 1, skills: 2, duties: 3 },
      criteria: { must: ["ACLS", "Epic"], nice: [] },
      learned: 4,
    });
    removePreset("night");
    expect(presetNames()).toEqual(["recruiter", "seeker", "teac", "night-icu"]);
    await expect(steer({ preset: "night" })).rejects.toThrow(/no saved preset/);
  });

  it.each([
    ["../up", {}, /cannot name/],
    ["teac", {}, /built-in/],
    ["odd", { weights: { age: 1 } }, /no factor "age"/],
    ["odd", { must: ["under 30"] }, /criterion on age/],
    ["odd", { wishes: { remote: ["moon"] } }, /wishes.remote/],
  ])("refuse %s with %j", (name, steering, cause) => expect(savePreset(name, steering)).rejects.toThrow(cause));
});
