import { readdirSync, readFileSync } from "node:fs";
import { parse as parseYaml } from "yaml";
import { data } from "../harness.ts";

/** Dates are YYYY or YYYY-MM, as exact as the truth file is. A current role ends at "present". */
export interface Fields {
  name?: string;
  email?: string;
  roles: { title?: string; employer?: string; start?: string; end?: string }[];
  education: { degree?: string; school?: string }[];
}

export interface Labelled {
  path: string;
  truth: Fields;
}

type Row = Record<string, string>;
const read = (path: string) => readFileSync(data(`resumes/${path}`), "utf8");

function filesOf(set: string, ending: string, toTruth: (text: string) => Fields): Labelled[] {
  return readdirSync(data(`resumes/${set}`))
    .filter((name) => name.endsWith(ending))
    .map((name) => ({
      path: data(`resumes/${set}/${name.replace(ending, ".pdf")}`),
      truth: toTruth(read(`${set}/${name}`)),
    }));
}

const MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
/** The truth files' spellings, read without the parser under test. Timestamps are local midnight in Europe. */
function dateOf(written: string | number | null | undefined): string | undefined {
  const text = String(written ?? "")
    .trim()
    .toLowerCase();
  if (/t\d\d:/.test(text)) return new Date(Date.parse(text) + 3 * 3600_000).toISOString().slice(0, 7);
  const year = /\d{4}/.exec(text)?.[0];
  if (!year) return text ? "present" : undefined;
  const named = /^[a-z]/.test(text) ? MONTHS.indexOf(text.slice(0, 3)) / 3 + 1 : 0;
  const month = named >= 1 ? named : Number(/^(\d\d)\/|^\d{4}-(\d\d)/.exec(text)?.slice(1).join(""));
  return month ? `${year}-${String(month).padStart(2, "0")}` : year;
}

function rangeOf(written = "") {
  const [start, end] = written.split(/ (?:-|–|to) /).map(dateOf);
  return { start, end };
}

const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" ");

const gonoma = (): Labelled[] =>
  JSON.parse(read("gonoma/ground_truth.json")).candidates.map(
    (person: Row & Record<"experience" | "education", Row[]>) => ({
      path: data(`resumes/gonoma/${person.source_file}`),
      truth: {
        name: person.name,
        email: person.email?.includes("@") ? person.email : undefined,
        roles: person.experience.map((role) => ({
          title: role.role,
          employer: role.company,
          start: dateOf(role.start_year),
          end: dateOf(role.end_year) ?? "present",
        })),
        education: person.education.map((study) => ({
          degree: joined(study.degree, study.field),
          school: study.institution,
        })),
      },
    }),
  );

const extractbench = () =>
  filesOf("extractbench", ".gold.json", (text) => {
    const { personalInfo, workExperience, education } = JSON.parse(text);
    return {
      name: personalInfo.fullName,
      email: personalInfo.emails ?? undefined,
      roles: workExperience.map((role: Row) => ({
        title: role.jobTitle,
        employer: role.employer,
        start: dateOf(role.startDate),
        end: role.isCurrent ? "present" : dateOf(role.endDate),
      })),
      education: education.map((study: Row) => ({ degree: study.qualificationTitle, school: study.institution })),
    };
  });

const rendercv = () =>
  filesOf("rendercv", ".yaml", (text) => {
    const { name, email, sections } = parseYaml(text).cv;
    return {
      name,
      email,
      roles: sections.experience.map((role: Row) => ({
        title: role.position,
        employer: role.company,
        start: dateOf(role.start_date),
        end: dateOf(role.end_date),
      })),
      education: sections.education.map((study: Row) => ({
        degree: joined(study.degree, study.area),
        school: study.institution,
      })),
    };
  });

const reactiveResume = () =>
  filesOf("reactive-resume", ".json", (text) => {
    const { basics, sections } = JSON.parse(text);
    return {
      name: basics.name,
      email: basics.email,
      roles: sections.experience.items.map((role: Row) => ({
        title: role.position,
        employer: role.company,
        ...rangeOf(role.date),
      })),
      education: sections.education.items.map((study: Row) => ({ degree: study.studyType, school: study.institution })),
    };
  });

const offlinecv = () =>
  filesOf("offlinecv", ".truth.json", (text) => {
    const { contact, experience, education } = JSON.parse(text);
    return {
      name: contact.full_name,
      email: contact.email,
      roles: experience.map((role: Row) => ({ title: role.title, employer: role.company, ...rangeOf(role.dates) })),
      education: education.map((study: Row) => ({ degree: study.degree, school: study.institution })),
    };
  });

/** The public sets that have field truth beside their PDFs. */
export const labelledSets = (): Record<string, Labelled[]> => ({
  gonoma: gonoma(),
  extractbench: extractbench(),
  rendercv: rendercv(),
  "reactive-resume": reactiveResume(),
  offlinecv: offlinecv(),
});
