import { documentFromHtml } from "../html.ts";
import { childrenOf, type Element, textIn } from "../markup.ts";
import { type Data, dataOf, joined, listOf, stringOf } from "./json-resume.ts";

/** An XML element in the shape of Europass's own JSON: children and attributes by name, and no `…List` wrappers. */
export function dataFromXml(element: Element): unknown {
  const children = childrenOf(element);
  const text = children.length ? "" : textIn(element).trim();
  if (text) return text;
  const data: Data = Object.create(null);
  for (const [name, value] of Object.entries(element.attributes))
    data[name.replace(/^./, (first) => first.toUpperCase())] = value;
  for (const child of children.flatMap((child) => (child.name.endsWith("List") ? childrenOf(child) : [child]))) {
    const name = child.name.replace(/^.*:/, "");
    const values = Array.isArray(data[name]) ? (data[name] as unknown[]) : [];
    values.push(dataFromXml(child));
    data[name] = values;
  }
  return data;
}

/** Everything at a path of names, such as `Employer.Name`, through single values and lists alike. */
const all = (data: unknown, path: string): unknown[] =>
  path.split(".").reduce((found, name) => found.flatMap((value) => listOf(dataOf(value)[name])), [data]);

/** The text at the first of some paths that has any. */
const text = (data: unknown, ...paths: string[]): string =>
  paths.flatMap((path) => all(data, path).map(stringOf)).find(Boolean) ?? "";

/** Descriptions hold HTML. */
function richText(data: unknown, ...paths: string[]): string {
  const written = text(data, ...paths);
  return /<\w|&\w+;/.test(written) ? documentFromHtml(written).text : written;
}

function dateOf(data: unknown, path: string): string {
  const month = text(data, `${path}.Month`).replace(/\D/g, "");
  return joined("-", text(data, `${path}.Year`), month.replace(/^\d$/, "0$&"));
}

function periodOf(entry: unknown): Data {
  const startDate = dateOf(entry, "Period.From");
  const open = all(entry, "Period.Current").some((value) => String(value) === "true");
  return { startDate, endDate: open ? "" : dateOf(entry, "Period.To") || startDate };
}

const placeOf = (entry: unknown, path: string): string =>
  joined(
    ", ",
    text(entry, `${path}.Address.Contact.Municipality`),
    text(entry, `${path}.Address.Contact.Country.Label`),
  );

/** The middle one of the levels that a person gives for listening, reading, speaking and writing. */
function middleLevel(levels: readonly unknown[]): string | undefined {
  const known = levels.flatMap((level) => listOf(level).map(stringOf)).filter((level) => /^[ABC][12]$/.test(level));
  return known.sort()[(known.length - 1) >> 1];
}

const CREDITS = { certificates: /certific|course/, awards: /honors|award/, publications: /publication/ };

/** Europass CV 3 (`SkillsPassport`), from XML or JSON, as a JSON Resume. */
export function resumeFromPassport(passport: unknown): Data {
  const [learner] = all(passport, "LearnerInfo");
  const [person] = all(learner, "Identification");
  const achievements = (kind: RegExp) =>
    all(learner, "Achievement")
      .filter((entry) => kind.test(text(entry, "Title.Code")))
      .flatMap((entry) => richText(entry, "Description").split("\n"));
  return {
    basics: {
      name: joined(" ", text(person, "PersonName.FirstName"), text(person, "PersonName.Surname")),
      label: richText(learner, "Headline.Description.Label"),
      email: text(person, "ContactInfo.Email.Contact"),
      phone: text(person, "ContactInfo.Telephone.Contact"),
      url: text(person, "ContactInfo.Website.Contact"),
      location: { city: placeOf(person, "ContactInfo") },
    },
    work: all(learner, "WorkExperience").map((entry) => ({
      ...periodOf(entry),
      position: text(entry, "Position.Label"),
      name: text(entry, "Employer.Name"),
      location: placeOf(entry, "Employer.ContactInfo"),
      summary: richText(entry, "Activities"),
    })),
    education: all(learner, "Education").map((entry) => ({
      ...periodOf(entry),
      studyType: text(entry, "Title"),
      institution: text(entry, "Organisation.Name"),
      location: placeOf(entry, "Organisation.ContactInfo"),
      summary: richText(entry, "Activities"),
    })),
    skills: ["JobRelated", "Computer", "Organisational", "Communication", "Other"].map((kind) =>
      richText(learner, `Skills.${kind}.Description`),
    ),
    languages: [
      ...all(learner, "Skills.Linguistic.MotherTongue").map((entry) => ({
        language: text(entry, "Description.Label"),
        fluency: "native",
      })),
      ...all(learner, "Skills.Linguistic.ForeignLanguage").map((entry) => ({
        language: text(entry, "Description.Label"),
        fluency: middleLevel(Object.values(dataOf(all(entry, "ProficiencyLevel")[0]))),
      })),
    ],
    projects: achievements(/project/).map((description) => ({ description })),
    ...Object.fromEntries(Object.entries(CREDITS).map(([key, kind]) => [key, achievements(kind)])),
  };
}

function languageName(code: string): string {
  return /^[a-z]{2,3}$/.test(code) ? (new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code) : code;
}

/** The HR-XML `Candidate` that the Europass editor has saved since 2020, as a JSON Resume. */
export function resumeFromCandidate(candidate: unknown): Data {
  const [[person], [profile]] = [all(candidate, "CandidatePerson"), all(candidate, "CandidateProfile")];
  const channel = (code: string) => all(person, "Communication").find((entry) => text(entry, "ChannelCode") === code);
  const [phone, dialling] = [channel("Telephone"), text(channel("Telephone"), "CountryDialing")];
  const period = (entry: unknown, path: string) => ({
    startDate: text(entry, `${path}.StartDate.FormattedDateTime`),
    endDate: text(entry, `${path}.EndDate.FormattedDateTime`),
  });
  return {
    basics: {
      name: joined(" ", text(person, "PersonName.GivenName"), text(person, "PersonName.FamilyName")),
      email: text(channel("Email"), "URI"),
      phone: joined(" ", dialling && `+${dialling}`, text(phone, "DialNumber")),
      location: { city: text(person, "Communication.Address.CityName") },
      summary: richText(profile, "ExecutiveSummary"),
    },
    work: all(profile, "EmploymentHistory.EmployerHistory").flatMap((employer) =>
      all(employer, "PositionHistory").map((entry) => ({
        ...period(entry, "EmploymentPeriod"),
        position: text(entry, "PositionTitle"),
        name: text(employer, "OrganizationName"),
        location: text(entry, "City"),
        summary: richText(entry, "Description"),
      })),
    ),
    education: all(profile, "EducationHistory.EducationOrganizationAttendance").map((entry) => ({
      ...period(entry, "AttendancePeriod"),
      studyType: text(entry, "EducationDegree.DegreeName"),
      institution: text(entry, "OrganizationName"),
      summary: richText(entry, "EducationDegree.OccupationalSkillsCovered"),
    })),
    certificates: all(profile, "Certifications.Certification").map((entry) =>
      text(entry, "CertificationName", "Title"),
    ),
    skills: [
      "DigitalSkills.DigitalSkill",
      "DigitalSkills.DigitalSkillsGroup.DigitalSkill",
      "Skills.PersonCompetency.CompetencyName",
    ].flatMap((path) => all(profile, path)),
    languages: [
      ...all(person, "PrimaryLanguageCode").map((code) => ({
        language: languageName(stringOf(code)),
        fluency: "native",
      })),
      ...all(profile, "PersonQualifications.PersonCompetency").map((entry) => ({
        language: languageName(text(entry, "CompetencyID")),
        fluency: middleLevel(all(entry, "CompetencyDimension.Score.ScoreText")),
      })),
    ],
  };
}
