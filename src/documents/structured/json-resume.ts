import type { BlockField } from "../document.ts";
import type { Line } from "../lines.ts";

/** Data from a file, in which any part may be missing or of another type than its schema says. */
export type Data = Record<string, unknown>;

export const dataOf = (value: unknown): Data => (value && typeof value === "object" ? (value as Data) : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);
export const stringOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
export const joined = (separator: string, ...values: unknown[]): string =>
  values.map(stringOf).filter(Boolean).join(separator);

const stated = (field: BlockField, value: unknown, bold = false): Line[] =>
  stringOf(value) ? [{ text: stringOf(value).replace(/\s+/g, " "), field, bold }] : [];
const prose = (...values: unknown[]): Line[] =>
  values.flatMap((value) => stringOf(value).split(/[\r\n]+/)).flatMap((text) => (text ? [{ text }] : []));
const items = (value: unknown): Line[] => prose(...listOf(value)).map((line) => ({ ...line, bullet: true }));
const commas = (value: unknown): string => listOf(value).map(stringOf).filter(Boolean).join(", ");
const noted = (text: unknown, note: unknown): string => joined(" ", text, stringOf(note) && `(${stringOf(note)})`);

/** `2021-04-30` as `04/2021`, which cannot be taken for a range of years. */
const monthOf = (date: unknown): string => stringOf(date).replace(/^(\d{4})-(\d\d)(?:-.*)?$/, "$2/$1");

/** An entry that has a start and no end has not ended. */
function datesOf({ startDate, endDate }: Data): Line[] {
  const [from, to] = [monthOf(startDate), monthOf(endDate)];
  return stated("dates", from && from !== to ? `${from} – ${to || "Present"}` : to);
}

const role = (entry: Data): Line[] => [
  ...stated("title", entry.position, true),
  ...stated("employer", entry.name ?? entry.company ?? entry.organization),
  ...stated("place", entry.location),
  ...datesOf(entry),
  ...prose(entry.summary),
  ...items(entry.highlights),
];

const study = (entry: Data): Line[] => [
  ...stated("degree", joined(" in ", entry.studyType, entry.area), true),
  ...stated("school", entry.institution),
  ...stated("place", entry.location),
  ...datesOf(entry),
  ...prose(stringOf(entry.score ?? entry.gpa) && `Grade: ${stringOf(entry.score ?? entry.gpa)}`, entry.summary),
  ...items(entry.courses),
];

const project = (entry: Data): Line[] => [
  { text: stringOf(entry.name), bold: true },
  ...datesOf(entry),
  ...prose(entry.description),
  ...items(entry.highlights),
  ...items(commas(entry.keywords)),
];

const credit = (entry: Data): Line[] =>
  items(
    joined(
      ", ",
      entry.name ?? entry.title,
      entry.issuer ?? entry.awarder ?? entry.publisher,
      monthOf(entry.date ?? entry.releaseDate),
    ),
  );
const topics = (entry: Data): Line[] => prose(joined(": ", entry.name, commas(entry.keywords)));

const SECTIONS: [key: string, heading: string, linesOf: (entry: Data) => Line[]][] = [
  ["work", "Work Experience", role],
  ["volunteer", "Volunteering", role],
  ["projects", "Projects", project],
  ["education", "Education", study],
  ["certificates", "Certifications", credit],
  ["awards", "Awards", credit],
  ["publications", "Publications", credit],
  ["skills", "Skills", topics],
  ["languages", "Languages", (entry) => prose(noted(entry.language ?? entry.name, entry.fluency))],
  ["interests", "Interests", topics],
];

const section = (heading: string, lines: Line[]): Line[] =>
  lines.length ? [{ text: heading, heading: true, bold: true, gapAbove: true }, ...lines] : [];

export const isJsonResume = (data: Data): boolean =>
  "basics" in data ? !("sections" in data) : Array.isArray(data.work) || Array.isArray(data.education);

/** A JSON Resume (jsonresume.org/schema) as the lines of a plain resume, each marked with the field that it states. */
export function linesOfResume(resume: Data): Line[] {
  const basics = dataOf(resume.basics);
  const home = dataOf(basics.location);
  return [
    ...stated("name", basics.name, true),
    ...stated("headline", basics.label),
    ...prose(
      basics.email,
      basics.phone,
      joined(", ", home.address, home.postalCode),
      joined(", ", home.city, home.region, home.countryCode),
    ),
    ...prose(basics.url ?? basics.website),
    ...listOf(basics.profiles).flatMap((profile) => prose(dataOf(profile).url)),
    ...section("Summary", prose(basics.summary)),
    ...SECTIONS.flatMap(([key, heading, linesOf]) => {
      const entries = listOf(resume[key]).map((entry) =>
        linesOf(typeof entry === "string" ? { name: entry } : dataOf(entry)),
      );
      return section(
        heading,
        entries.flatMap((lines) => (lines.length > 1 ? [{ text: "" }, ...lines] : lines)),
      );
    }),
  ];
}
