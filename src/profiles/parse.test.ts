import { describe, expect, test } from "vitest";
import { documentFromHtml } from "../documents/html.ts";
import { monthOfDate } from "../text/month.ts";
import { experienceMonths } from "./experience.ts";
import { parseResume } from "./parse.ts";
import { parse, quoted, rolesOf } from "./resume.fixture.ts";
import { notAResume } from "./resume.ts";

// Every person and firm here is made up.
const AS_OF = monthOfDate("2027-01-02");
const HISTORY = "EXPERIENCE\nWelder, Norvane Ltd\t2019 - 2022\n- Welded pressure vessels";

describe("experience", () => {
  const months = (history: string, asOf = AS_OF) =>
    experienceMonths(parse(`EXPERIENCE\n${history}`).profile.roles, asOf);

  test("overlaps count once", () => {
    expect(months("Cook, Calder Inn\t2016-01 to 2019-12\nBaker, Quillon\t2018-01 to 2020-12")).toBe(60);
  });

  test("roles without dates leave it unknown", () => {
    const history = "Cook\nCalder Inn\n- Made lunches\n\nBaker\nQuillon Ltd\n- Baked bread";
    expect(rolesOf(parse(`EXPERIENCE\n${history}`))).toEqual([
      "Cook | Calder Inn | undated",
      "Baker | Quillon Ltd | undated",
    ]);
    expect(months(history)).toBeUndefined();
  });

  test("an open role is counted to the as-of date", () => {
    expect(months("Cook, Calder Inn\t2015 – Present", monthOfDate("2018-06-30"))).toBe(42);
  });

  test("volunteering, study and the headline are not experience", () => {
    const resume = parse(
      `Ada Whitlock\nSite Manager\n\n${HISTORY}\n\nVOLUNTEERING\nCoach, Calder Club\t2010 - 2020\n\nEDUCATION\nBSc, Calder College\t2006 - 2009`,
    );
    expect(experienceMonths(resume.profile.roles, AS_OF)).toBe(48);
    expect(resume.profile.headline?.value).toBe("Site Manager");
    expect(resume.profile.projects).toMatchObject([{ name: { value: "Coach" }, volunteer: true }]);
  });
});

describe("identity", () => {
  test.each([
    ["Curriculum Vitae\nNGOZI O'NEILL-ADEYEMI", "NGOZI O'NEILL-ADEYEMI"],
    ["Sukarno", "Sukarno"],
    ["Welder\nLarry Page", "Larry Page"],
    ["Dean Cook", "Dean Cook"],
    ["Arjun Lindqvist\nSuva, Western", "Arjun Lindqvist"],
    ["Dr. Jördis von Lindau, PhD", "Jördis von Lindau"],
    ["Resume of Wei Zhang", "Wei Zhang"],
    ["María de la Fuente | Soldadora", "María de la Fuente"],
    ["Łukasz\nŻółć", "Łukasz Żółć"],
    ["张伟", "张伟"],
    ["Ольга Петрова", "Ольга Петрова"],
    ["Senior Welder", undefined],
  ])("the name in %j", (top, name) => {
    const resume = parse(`${top}\npost@example.com\n\n${HISTORY}`);
    expect(resume.identity.name?.value).toBe(name);
    for (const word of name?.split(" ") ?? []) if (word.length > 2) expect(resume.profile.text).not.toContain(word);
  });

  test("a resume without a name has none", () => {
    const resume = parse("## Experience\n### Charge Nurse\nCedar Ridge Hospital\tMar 2021 – Present");
    expect([resume.identity.name, ...rolesOf(resume)]).toEqual([
      undefined,
      "Charge Nurse | Cedar Ridge Hospital | 2021-03..now",
    ]);
  });

  test.each([
    "+91 91234 56780",
    "+44 20 7946 0000",
    "(312) 555-0142",
    "+49 (0)30 / 23125-000",
    "600 000 001",
    "+1.415.555.0100",
  ])("the phone %s is whole", (phone) => {
    const { phones } = parse(`Ada Whitlock\nLeeds | Tel: ${phone} | ada@example.com\n\n${HISTORY}`).identity;
    expect(phones.map(({ value }) => value)).toEqual([phone]);
  });

  test("amounts, dates and tools are no contacts, and neither are a referee's", () => {
    const { identity } = parse(
      `Ada Whitlock\nBorn 12.03.1990\n\n${HISTORY}\n- Saved 1 200 000 with Socket.io\n\nREFERENCES\nLiam Iyer, liam@example.com, +44 20 7946 0001`,
    );
    expect([identity.phones, identity.emails, identity.links]).toEqual([[], [], []]);
  });

  test("links come from the text and from hyperlinks", () => {
    const html = `<h1>Ada Whitlock</h1><p>linkedin.com/in/ada-w | <a href="https://example.org/ada">Portfolio</a> | <a href="mailto:ada@example.com">Mail</a></p>`;
    const { links, emails } = parseResume(documentFromHtml(html)).identity;
    expect([...links, ...emails].map(({ value }) => value)).toEqual([
      "linkedin.com/in/ada-w",
      "https://example.org/ada",
      "ada@example.com",
    ]);
  });
});

describe("headings", () => {
  const entry = "Quillon Institute\nAssistant\n2019 - 2022";

  test.each([
    "Clinical Experience",
    "Beruflicher Werdegang",
    "Trayectoria profesional",
    "W O R K  H I S T O R Y",
    "Employment:",
    "CAREER ======",
  ])("%s is work", (heading) => {
    expect(parse(`Ada Whitlock\n\nSkills\nTriage\n\n${heading}\n${entry}`).profile).toMatchObject({
      roles: [{}],
      education: [],
      skills: [{}],
    });
  });

  test.each(["Schulischer Werdegang", "Formación", "E D U C A T I O N", "Academic Background"])(
    "%s is education",
    (heading) => {
      expect(parse(`Ada Whitlock\n\n${heading}\n${entry}`).profile).toMatchObject({ roles: [], education: [{}] });
    },
  );

  test("an icon glued to a heading and a ligature read as plain words", () => {
    const { skills } = parse(`Ada Whitlock\n\n${HISTORY}\n\n\uF0ADSkills\nCertiﬁed rigging`).profile;
    expect(skills.map(({ value }) => value)).toEqual(["Certified rigging"]);
  });

  test("a skill or a label that reads like a heading is none", () => {
    const resume = parse(
      `SKILLS\nLeadership\nTraining\nCustomer Experience\n\n${HISTORY}\nAchievements:\n- Cut rework\nFitter, Calder Ltd\t2015 - 2018`,
    );
    expect(resume.profile.skills).toHaveLength(3);
    expect(resume.profile.roles.map(({ duties }) => quoted(resume, duties))).toEqual([
      ["Welded pressure vessels", "Cut rework"],
      [],
    ]);
  });
});

describe("skills and languages", () => {
  const listed = (lines: string) => parse(`Ada Whitlock\n\nSKILLS\n${lines}`).profile;

  test("items keep their symbols and brackets", () => {
    const items = ["C++", "C#", ".NET", "Node.js", "CI/CD", "Python (pandas, NumPy)"];
    expect(listed(items.join(", ")).skills.map(({ value }) => value)).toEqual(items);
  });

  test("spoken languages are told from programming languages and markets", () => {
    const { skills, languages } = listed("Languages: Java, Go\nLanguages: German (B2), native Polish\nGerman tax law");
    expect(skills.map(({ value }) => value).sort()).toEqual(["German tax law", "Go", "Java"]);
    expect(languages.map(({ value }) => value)).toEqual([
      { code: "de", level: "B2" },
      { code: "pl", level: "native" },
    ]);
  });

  test("a bare list under a name is still scored", () => {
    expect(parse("Ada Whitlock\nada@example.com\nPython, SQL, Tableau").profile.skills).toHaveLength(3);
  });
});

describe("packs", () => {
  const letter = `Calder Ltd\nMs Miriam Rosenthal\n4 Quarry Road\n\nDear Ms Rosenthal,\n\nI was Site Manager at Kestrel, 2001 - 2009, in my dreams.\n\nYours sincerely,\nAda Whitlock`;
  const annex = `Letter of Reference\n\nAda Whitlock was our Foreman, Halcyon Group\t2010 - 2015\nWe recommend her.`;

  test.each([
    ["letter first", [letter, `Curriculum Vitae\nAda Whitlock\nada@example.com\n\n${HISTORY}`, annex]],
    ["no title on the resume", [letter, `Ada Whitlock\nada@example.com\n\n${HISTORY}`]],
    ["letter last", [`Ada Whitlock\nada@example.com\n\n${HISTORY}`, letter]],
  ])("%s: the applicant's name, and roles from the resume only", (_, parts) => {
    const resume = parse(parts.join("\n\n"));
    expect(resume.identity.name?.value).toBe("Ada Whitlock");
    expect(resume.identity.emails).toHaveLength(1);
    expect(rolesOf(resume)).toEqual(["Welder | Norvane Ltd | 2019-01..2022-12"]);
    expect(resume.flags.map(({ code }) => code)).toEqual(["pack"]);
    expect(resume.profile.text).not.toMatch(/Rosenthal|Manager|Foreman/);
  });

  test.each([
    ["a letter", letter],
    ["a reference", "Arbeitszeugnis\n\nFrau Lena Koch war vom 01.04.2015 bis 31.03.2020 in unserem Haus tätig."],
    ["an ad", "Warehouse Operative\n\nWe are looking for a picker.\nYou will load vans.\nHow to apply: write to us."],
    ["an invoice", "Invoice number 12\nSubtotal 40\nAmount due 48"],
  ])("%s alone is not a resume", (_, text) => expect(notAResume(parse(text))?.code).toBe("not-a-resume"));

  test.each(["Ada Whitlock", "Welder with ten years on pipelines.", HISTORY, "Kierowca, prawo jazdy C+E"])(
    "%j is a resume, however thin",
    (text) => {
      expect(notAResume(parse(text))).toBeUndefined();
    },
  );
});
