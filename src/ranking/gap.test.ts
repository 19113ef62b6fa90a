import { expect, it } from "vitest";
import { documentFromText } from "../documents/text.ts";
import { parseResume } from "../profiles/parse.ts";
import { skillGap } from "./gap.ts";

const MADE_UP = `Experience

Data Analyst, Example Ltd, Jan 2020 - Present
- Queried PostgreSQL and built dashboards in Tableau
- Automated data analysis in Python

Skills
Excel, Statistics`;

const candidate = { id: "a", source: "a.txt", resume: parseResume(documentFromText(MADE_UP)) };
const texts = (matches) => matches.map(({ text }) => text);

it("tells what a resume has and lacks for a title, and what is within its reach", () => {
  const { met, missing, withinReach } = skillGap(candidate, "Data engineer", { asOf: "2027-01-02" });
  expect(met.find(({ text }) => text === "SQL").via).toContain("PostgreSQL");
  expect(texts(missing)).toContain("Apache Airflow");
  expect(withinReach.map(({ label }) => label)).toContain("Data analyst");
});

it("refuses a title that names no occupation", () =>
  expect(() => skillGap(candidate, "xyzzy")).toThrow("no occupation"));
