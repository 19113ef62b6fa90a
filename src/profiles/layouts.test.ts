import { describe, expect, test } from "vitest";
import { parse, quoted, rolesOf, studiesOf } from "./resume.fixture.ts";

// Every person and firm here is made up.
const NURSE = ["Charge Nurse | Larkfield Hospital | 2021-04..now", "Staff Nurse | Quillon | 2016-01..2021-03"];

describe("the same two roles", () => {
  test.each<[string, string]>([
    [
      "stacked",
      "Charge Nurse\nLarkfield Hospital, Leeds\nApr 2021 - Present\n- Ran a ward\nStaff Nurse\nQuillon, Otley\nJan 2016 - Mar 2021\n- Gave care",
    ],
    [
      "employer first",
      "Larkfield Hospital\nCharge Nurse\nApr 2021 - Present\nQuillon\nStaff Nurse\nJan 2016 - Mar 2021",
    ],
    ["dates first", "04/2021 - now\nLarkfield Hospital\nCharge Nurse\n01/2016 - 03/2021\nQuillon\nStaff Nurse"],
    [
      "one line each",
      "- Charge Nurse, Larkfield Hospital (Apr 2021 - Present)\n- Staff Nurse, Quillon (Jan 2016 - Mar 2021)",
    ],
    [
      "with the duty on the line",
      "Charge Nurse at Larkfield Hospital, Apr 2021 - Present: Ran a ward of thirty beds on nights.\nStaff Nurse at Quillon, Jan 2016 - Mar 2021: Gave care to people in their own homes.",
    ],
    [
      "a table",
      "Period\tEmployer\tPosition\n04/2021 - date\tLarkfield Hospital\tCharge Nurse\n01/2016 - 03/2021\tQuillon\tStaff Nurse",
    ],
    [
      "a form",
      "Employer\tLarkfield Hospital\nPosition\tCharge Nurse\nDates\t04/2021 - present\nEmployer\tQuillon\nPosition\tStaff Nurse\nDates\t01/2016 - 03/2021",
    ],
    [
      "a form with from and to",
      "Company: Larkfield Hospital\nDesignation: Charge Nurse\nFrom: Apr 2021 To: Present\n\nCompany: Quillon\nDesignation: Staff Nurse\nFrom: Jan 2016 To: Mar 2021",
    ],
    [
      "sentences",
      "Working as a Charge Nurse at Larkfield Hospital from April 2021 to date.\nWorked as a Staff Nurse at Quillon from January 2016 to March 2021.",
    ],
    [
      "wrapped dates",
      "Apr 2021 –\tCharge Nurse, Larkfield Hospital\nPresent\tRan a ward of thirty beds.\nJan 2016 –\tStaff Nurse, Quillon\nMar 2021\tGave care to people at home.",
    ],
    [
      "durations and terms",
      "Charge Nurse\nLarkfield Hospital · Full-time\nApr 2021 - Present · 5 yrs 9 mos\nLeeds, England · On-site\n\nStaff Nurse\nQuillon · Part-time\nJan 2016 - Mar 2021 · 5 yrs 3 mos",
    ],
    [
      "double spacing",
      "Charge Nurse\n\nLarkfield Hospital\n\nApr 2021 - Present\n\nRan a ward.\n\nStaff Nurse\n\nQuillon\n\nJan 2016 - Mar 2021\n\nGave care.",
    ],
    [
      "both on one line",
      "Charge Nurse at Larkfield Hospital (Apr 2021 - Present), Staff Nurse at Quillon (Jan 2016 - Mar 2021)",
    ],
    ["slashes", "Charge Nurse / Larkfield Hospital / Apr 2021 - Present\nStaff Nurse / Quillon / Jan 2016 - Mar 2021"],
    [
      "a break between",
      "Charge Nurse, Larkfield Hospital\t04/2021 - Present\nMaternity leave\t06/2020 - 03/2021\nStaff Nurse, Quillon\t01/2016 - 03/2021",
    ],
  ])("%s", (_, history) => {
    expect(rolesOf(parse(`Ada Whitlock\nada@example.com\n\nEXPERIENCE\n${history}\n\nSKILLS\nTriage`))).toEqual(NURSE);
    expect(rolesOf(parse(`Ada Whitlock\nada@example.com\n\n${history}`))).toEqual(NURSE);
  });
});

test("one employer heads several roles", () => {
  const resume = parse(`Experience
    Norvane
    5 years 2 months
    Engineering Manager
    March 2022 - Present (2 years)
    Leeds, England
    Senior Engineer, Payments
    January 2019 - February 2022 (3 years 2 months)

    Calder Group\t2012 - 2018
    Analyst, Pricing\t2015 - 2018
    - Built reports
    Clerk\t2012 - 2015
    - Filed claims`);
  expect(rolesOf(resume)).toEqual([
    "Engineering Manager | Norvane | 2022-03..now",
    "Senior Engineer, Payments | Norvane | 2019-01..2022-02",
    "Analyst, Pricing | Calder Group | 2015-01..2018-12",
    "Clerk | Calder Group | 2012-01..2015-12",
  ]);
});

test("years inside a sentence open no role", () => {
  expect(rolesOf(parse("SUMMARY\nSales lead. Grew revenue 2019-2021 by 40%."))).toEqual([]);
});

test("a German resume in table form", () => {
  const resume = parse(`Lebenslauf

    Persönliche Daten
    Name:\tSvenja Achterberg
    Anschrift:\tErlenweg 4, 21335 Lüneburg
    Geburtsdatum:\t12.03.1990 in Celle
    Familienstand:\tverheiratet, 2 Kinder

    Beruflicher Werdegang
    seit 04/2021\tTätigkeit als Filialleiterin bei der Haberkorn GmbH & Co. KG, Hamburg
    Personaleinsatzplanung und Warendisposition
    02/2019 – 03/2021\tElternzeit
    08/2012 – 01/2019\tVerkäuferin
    Modehaus Kranich, Uelzen
    Kundenberatung
    Kassenführung
    08/2009 – 07/2012\tAusbildung zur Kauffrau im Einzelhandel
    Modehaus Kranich, Uelzen

    Schulischer Werdegang
    2003 – 2009\tRealschule am Wall, Celle
    Abschluss: Mittlere Reife (Note 1,6)

    Kenntnisse
    Sprachen\tEnglisch (gut), Türkisch (Muttersprache)
    EDV\tMS Excel, SAP
    Führerschein\tKlasse B

    Lüneburg, 05.05.2026
    Svenja Achterberg`);
  expect(resume.identity.name?.value).toBe("Svenja Achterberg");
  expect(resume.background.home?.value).toBe("Lüneburg");
  expect(rolesOf(resume)).toEqual([
    "Filialleiterin | Haberkorn GmbH & Co. KG | 2021-04..now",
    "Verkäuferin | Modehaus Kranich | 2012-08..2019-01",
    "Ausbildung zur Kauffrau im Einzelhandel | Modehaus Kranich | 2009-08..2012-07",
  ]);
  expect(quoted(resume, resume.profile.roles[1]!.duties)).toEqual(["Kundenberatung", "Kassenführung"]);
  expect(studiesOf(resume)).toEqual([
    "Ausbildung zur Kauffrau im Einzelhandel | Modehaus Kranich | vocational",
    "Mittlere Reife | Realschule am Wall | secondary",
  ]);
  expect(resume.profile.education[1]!.grade?.value).toBe(9);
  expect(resume.profile.languages.map(({ value }) => value)).toEqual([
    { code: "en", level: "B2" },
    { code: "tr", level: "native" },
  ]);
  expect(resume.profile.skills.map(({ value }) => value)).toEqual(["MS Excel", "SAP"]);
  expect(resume.profile.certifications.map(({ value }) => value)).toEqual(["Führerschein\tKlasse B"]);
  expect(resume.profile.text).not.toMatch(/Svenja|1990|verheiratet|Elternzeit|Lüneburg|Kranich/);
  expect(resume.profile.language).toBe("de");
});

test("a Spanish resume", () => {
  const resume = parse(`DATOS PERSONALES
    Nombre: Rocío
    Apellidos: Ibáñez Soler
    DNI: 00000000T
    Teléfono: 600 00 00 01

    EXPERIENCIA LABORAL
    2019-Actualidad. Auxiliar de enfermería en Residencia Los Tilos (Getafe).
    Aseo y movilización de los residentes.
    2016-2019. Camarera de pisos. Hotel Solmira, Madrid.
    Limpieza de habitaciones.

    FORMACIÓN
    2014-2016. Grado Medio en Cuidados Auxiliares de Enfermería. IES Cierzo, Getafe.

    FORMACIÓN COMPLEMENTARIA
    Curso de primeros auxilios (30 horas)

    IDIOMAS
    Inglés
    Nivel intermedio

    OTROS DATOS DE INTERÉS
    Carnet de conducir B y vehículo propio`);
  expect(resume.identity.name?.value).toBe("Rocío Ibáñez Soler");
  expect(resume.identity.phones[0]?.value).toBe("600 00 00 01");
  expect(rolesOf(resume)).toEqual([
    "Auxiliar de enfermería | Residencia Los Tilos | 2019-01..now",
    "Camarera de pisos | Hotel Solmira | 2016-01..2019-12",
  ]);
  expect(studiesOf(resume)).toEqual(["Grado Medio en Cuidados Auxiliares de Enfermería | IES Cierzo | vocational"]);
  expect(resume.profile.training).toHaveLength(1);
  expect(resume.profile.languages.map(({ value }) => value)).toEqual([{ code: "en", level: "B1" }]);
  expect(quoted(resume, resume.profile.other)).toEqual(["Carnet de conducir B y vehículo propio"]);
  expect(resume.profile.language).toBe("es");
});

test("a language that we do not know is read by dates and layout", () => {
  const resume = parse(`Sanne Verhoeven
    sanne@example.com

    WERKERVARING

    Magazijnmedewerker
    Elbwind Logistiek, Tilburg
    maart 2019 - heden
    - Orders verzamelen en inpakken

    Vakkenvuller
    Tannhof, Breda
    juni 2016 - februari 2019
    - Schappen bijvullen

    VAARDIGHEDEN

    - Heftruck`);
  expect(rolesOf(resume)).toEqual([
    "Magazijnmedewerker | Elbwind Logistiek | 2019-01..now",
    "Vakkenvuller | Tannhof | 2016-06..2019-02",
  ]);
  expect(quoted(resume, resume.profile.other)).toEqual(["Heftruck"]);
});

test("a sidebar that is read first does not swallow the top of the resume", () => {
  const resume = parse(`Contact
    imani@example.com

    Top Skills
    Payroll
    Excel

    Imani Thackeray
    Payroll Specialist
    Austin, Texas

    Experience
    Norvane
    Payroll Specialist
    May 2020 - Present`);
  expect(resume.identity.name?.value).toBe("Imani Thackeray");
  expect(resume.profile.headline?.value).toBe("Payroll Specialist");
  expect(resume.profile.skills.map(({ value }) => value)).toEqual(["Payroll", "Excel"]);
});

test.each([
  ["B.S. Biology, Calder College, 2015", "B.S. Biology | Calder College | bachelor"],
  ["University of Texas at Austin\nMBA, 2012", "MBA | University of Texas at Austin | master"],
  ["Lakeside High School, Macon, GA\nDiploma, 2009", "Diploma | Lakeside High School | secondary"],
  [
    "MSc in Physics at Norvane University (2019)\nThesis: Cold atoms, 2018-2019\nDean's List",
    "MSc in Physics | Norvane University | master",
  ],
  ["Degree\tInstitution\tYear\tPercentage\nB.Com\tQuillon College\t2014\t72%", "B.Com | Quillon College | bachelor"],
  ["Grado en Derecho en la Universidad de Reus, 2011", "Grado en Derecho | Universidad de Reus | bachelor"],
  ["Grado en Derecho por la Universidad de Reus, 2011", "Grado en Derecho | Universidad de Reus | bachelor"],
  ["BA in History from Calder University, 2011", "BA in History | Calder University | bachelor"],
  [
    "2010 - 2015 Studium der Informatik an der Universität Gießen",
    "Studium der Informatik | Universität Gießen | bachelor",
  ],
])("education: %s", (entry, expected) => expect(studiesOf(parse(`EDUCATION\n${entry}`))).toEqual([expected]));

test.each([
  ["GPA: 3.6/4.0", 9],
  ["3.2 GPA", 8],
  ["CGPA 8.4", 8.4],
  ["Nota media: 7,9", 7.9],
  ["Abschlussnote: 1,0", 10],
  ["Note 4,0", 5],
  ["Percentage: 72%", 7.2],
  ["First Class Honours", 9.2],
])("the grade %s is %s out of 10", (grade, value) => {
  expect(parse(`EDUCATION\nBSc Physics, Calder College, 2015\n${grade}`).profile.education[0]?.grade?.value).toBe(
    value,
  );
});
