import { describe, expect, test } from "vitest";
import { brief } from "./job.fixture.ts";
import { parseRequirement } from "./requirement.ts";

describe.each([
  [
    "en",
    [
      ["6-9+ years in finance, 2 of them in treasury", "all(6y finance, treasury 2y)"],
      ["Tableau or Power BI", "any(Tableau, Power BI)"],
      ["3+ years of Tableau or Power BI", "any(Tableau 3y, Power BI 3y)"],
      ["Python (3+ years)", "Python 3y"],
      ["Eighteen months of experience as a paralegal", "1.5y paralegal"],
      ["A degree and two years; or a high-school diploma and six", "any(all(bachelor, 2y), all(secondary, 6y))"],
      ["BSN, or an associate degree and 4 years of experience", "any(bachelor in nursing, all(associate, 4y))"],
      ["High school diploma or equivalent and six years of experience", "all(secondary, 6y)"],
      [
        "BS or MS in civil or mechanical engineering, or a related field",
        "bachelor in civil engineering|mechanical engineering",
      ],
      ["A bachelor's degree or a high school diploma and ten years", "any(bachelor, all(secondary, 10y))"],
      ["Master's or bachelor's degree in biology and 3 years", "all(bachelor in biology, 3y)"],
      ["MSW or a related master's degree", "master in social work"],
      ["Three years or more of inspection experience", "3y inspection"],
      ["Microsoft Office (Word, Access and Teams)", "any(Microsoft Office, all(Word, Access, Teams))"],
      ["Scripting (most of what we have today is written in Python)", "any(Scripting, Python)"],
      ["Academic or professional background in chemistry", "chemistry"],
      ["A nursing degree", "bachelor in nursing"],
      ["Master's degree or CPA", "any(master, holds CPA)"],
      ["Strong knowledge of C++, C#, .NET and Node.js", "all(C++, C#, .NET, Node.js)"],
      ["Experience with SQL and Python or Scala", "all(SQL, any(Python, Scala))"],
      ["Familiarity with tools such as Jira, Asana and Trello", "any(Jira, Asana, Trello)"],
      ["Proven experience in beekeeping in order to run our hives", "beekeeping"],
      ["Experience in design, planning and hydrology", "hydrology"],
      ["Paralegals", "Paralegals"],
      ["An up-to-date understanding of zoning", "zoning"],
      ["Proficiency in the following programs: AutoCAD, Excel", "all(AutoCAD, Excel)"],
      ["Licensed Master Social Worker", "holds Licensed Master Social Worker"],
      ["Experience managing teams", "managing teams"],
      ["Ability to read blueprints", "blueprints"],
      ["Health and safety", "Health and safety"],
      ["BLS and ACLS certification", "all(holds BLS, holds ACLS)"],
      ["Fluent in English and German", "all(speaks en C1, speaks de C1)"],
      ["Native French or Dutch", "any(speaks fr C2, speaks nl C2)"],
      ["Knowledge of German inheritance rules", "German inheritance rules"],
      ["Strong data entry skills and attention to detail", "data entry"],
    ],
  ],
  [
    "es",
    [
      ["Experiencia mínima de 3 años como soldador", "3y soldador"],
      ["Diplomatura o Grado en Enfermería y experiencia de 6 meses", "all(bachelor in Enfermería, 0.5y)"],
      ["Ingeniería Industrial", "bachelor in Ingeniería Industrial"],
      ["Conocimientos de AutoCAD o SolidWorks", "any(AutoCAD, SolidWorks)"],
      ["Nivel B2 de inglés", "speaks en B2"],
    ],
  ],
  [
    "de",
    [
      ["3-5 Jahre Erfahrung mit SAP, davon 2 Jahre in der Projektleitung", "all(SAP 3y, Projektleitung 2y)"],
      ["Mehrjährige Berufserfahrung im Einkauf", "2y Einkauf"],
      [
        "Kaufmännische Ausbildung oder ein Studium der Informatik",
        "any(vocational in Kaufmännische, bachelor in Informatik)",
      ],
      ["Sehr gute Deutsch- und Englischkenntnisse", "all(speaks de C1, speaks en C1)"],
      ["Gute Excel-Kenntnisse", "Excel"],
    ],
  ],
])("in %s", (language, cases) => {
  test.each(cases)("%s", (text, need) => {
    const requirement = parseRequirement(text, language);
    expect([brief(requirement.need), requirement.use, requirement.level]).toEqual([need, "fit", "must"]);
  });
});

test.each([
  ["German is a plus", "en", "speaks de"],
  ["Se valorará inglés", "es", "speaks en"],
  ["Kenntnisse in SAP sind wünschenswert", "de", "SAP"],
  ["Kubernetes is helpful but not required", "en", "Kubernetes"],
])("%s is nice to have", (text, language, need) => {
  const requirement = parseRequirement(text, language);
  expect([requirement.level, brief(requirement.need)]).toEqual(["nice", need]);
});

test.each([
  ["Excellent written and verbal communication skills", "en"],
  ["Able to lift 50 lbs", "en"],
  ["Must be authorized to work in the United States", "en"],
  ["A valid driver's license", "en"],
  ["Disponibilidad para trabajar a turnos", "es"],
  ["Teamfähigkeit und Belastbarkeit", "de"],
])("%s is a question for the interview", (text, language) => {
  expect(parseRequirement(text, language).use).toBe("question");
});

test("a licence to drive lorries is scored", () => {
  expect(parseRequirement("Permiso de conducir C+E", "es")).toMatchObject({ use: "fit", need: { type: "licence" } });
});

test("an empty criterion is refused", () => expect(() => parseRequirement(" - ", "en")).toThrow("is empty"));
