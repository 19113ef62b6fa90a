import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import { formatMonth, monthOfDate } from "../text/month.ts";
import { toJsonResume } from "./json-resume.ts";
import { generateResume } from "./made-up/generate.ts";
import { parse } from "./resume.fixture.ts";
import { skillUse } from "./skill-use.ts";

const AS_OF = monthOfDate("2027-01-02");
const schema = createRequire(import.meta.url)("@jsonresume/schema");

// A made-up person.
const TEXT = `Wei Nowicki
  Leeds, England | wei@example.com | github.com/wnowicki | wnowicki.dev

  EXPERIENCE
  Data Engineer, Norvane Ltd\tJan 2021 - Present
  - Tuned PostgreSQL and wrote Python services
  - Terraform-managed clusters; no experience with SAP yet
  Analyst, Calder Group\t2012 - 2015
  - Wrote SQL reports and Tableau dashboards for the go-to-market plan and the R&D budget

  PROJECTS
  Bus tracker\t2024
  - Built with Kotlin

  VOLUNTEERING
  Coach, Otley Chess Club\t2018 - 2020

  EDUCATION
  BSc in Physics, Quillon College, 2011
  GPA: 3.6/4.0

  CERTIFICATIONS
  Certified Kubernetes Administrator, 2023

  SKILLS
  Python: basic
  Kubernetes, Docker, Haskell

  LANGUAGES
  German (B2)`;

const jsonOf = (text: string) => JSON.parse(JSON.stringify(toJsonResume(parse(text), AS_OF, loadSkillGraph())));

test("a resume is written under the JSON Resume schema, with ours under meta.metier", () => {
  const json = jsonOf(TEXT);
  expect(json).toMatchObject({
    basics: {
      name: "Wei Nowicki",
      email: "wei@example.com",
      url: "https://wnowicki.dev/",
      location: { city: "Leeds" },
      profiles: [{ network: "github", username: "wnowicki" }],
    },
    work: [
      { name: "Norvane Ltd", position: "Data Engineer", startDate: "2021-01" },
      { startDate: "2012", endDate: "2015" },
    ],
    volunteer: [{ organization: "Otley Chess Club", position: "Coach" }],
    education: [{ institution: "Quillon College", area: "Physics", endDate: "2011", score: "GPA: 3.6/4.0" }],
    projects: [{ name: "Bus tracker" }],
    languages: [{ language: "German", fluency: "B2" }],
    meta: { metier: { language: "en", experienceMonths: 121, flags: [] } },
  });
  expect(json.work[0].endDate).toBeUndefined();
  const { text, profile } = json.meta.metier;
  expect(text.slice(profile.roles[0].title.start, profile.roles[0].title.end)).toBe("Data Engineer");
});

test("what is written passes the published schema", () => {
  const errorsOf = (json: unknown) => {
    let found;
    schema.validate(json, (errors: unknown) => (found = errors));
    return found;
  };
  expect(errorsOf({ work: [{ startDate: "April" }] })).toBeTruthy();
  for (const text of [TEXT, "Ada", ...Array.from({ length: 40 }, (_, seed) => generateResume(seed).text)])
    expect(errorsOf(jsonOf(text))).toBeNull();
});

test("each skill has its months, last use, counts, certificates and proficiency", () => {
  const uses = skillUse(parse(TEXT).profile, AS_OF, loadSkillGraph());
  const use = (label: string) => {
    const found = uses.find(({ skill }) => skill.label === label);
    return found && { ...found, lastUsed: found.lastUsed && formatMonth(found.lastUsed) };
  };
  // Six years of PostgreSQL are six more of SQL.
  expect(use("SQL")).toMatchObject({ months: 121, lastUsed: "2027-01", roles: 2, proficiency: "E4" });
  // Four years, but long ago.
  expect(use("Tableau")).toMatchObject({ months: 48, lastUsed: "2015-12", proficiency: "E2" });
  // The person's own "basic" outweighs the years.
  expect(use("Python")).toMatchObject({ months: 73, proficiency: "E1" });
  expect(use("Kotlin")).toMatchObject({ months: undefined, projects: 1, lastUsed: "2024-12", proficiency: "E1" });
  expect(use("Kubernetes")).toMatchObject({ roles: 0, certificates: [{}], proficiency: "E1" });
  expect(use("Haskell")?.proficiency).toBe("E0");
  expect(use("Terraform")?.roles).toBe(1);
  expect(["SAP", "Go", "R"].map(use)).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["Built services in C++, C#, .NET and Node.js with CI/CD", ["C++", "C#", ".NET", "Node.js", "CI/CD"], []],
  ["Wrote the go-to-market plan and the R&D budget for a Series C, and excel at sales", [], ["Go", "R", "C", "Excel"]],
])("the duty %j", (duty, found, absent) => {
  const { profile } = parse(`EXPERIENCE\nEngineer, Norvane Ltd\t2019 - 2022\n- ${duty}`);
  const named = skillUse(profile, AS_OF, loadSkillGraph()).flatMap(({ mentions }) =>
    mentions.map(({ start, end }) => profile.text.slice(start, end).toLowerCase()),
  );
  for (const name of found) expect(named).toContain(name.toLowerCase());
  for (const name of absent) expect(named).not.toContain(name.toLowerCase());
});
