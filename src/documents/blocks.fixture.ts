import { parseResume } from "../profiles/parse.ts";
import type { Document } from "./document.ts";

export const linesIn = ({ text, blocks }: Document): string[] => blocks.map(({ start, end }) => text.slice(start, end));

export const flagsIn = ({ flags }: Pick<Document, "flags">): string[] => flags.map((flag) => flag.code);

const monthOf = (month: number | string) =>
  typeof month === "string" ? month : `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;

/** Each role as "title / employer / from / to". */
export function rolesIn(document: Document): string[] {
  const { profile, background } = parseResume(document);
  return profile.roles.map(({ title, period }, index) =>
    [
      title?.value,
      background.roles[index]?.employer?.value,
      ...(period ? [period.value.from, period.value.to].map(monthOf) : []),
    ].join(" / "),
  );
}

export const NURSE = `# Ines Calloway
ines.calloway@example.com | (503) 555-0101
## Experience
### Charge Nurse\tMar 2021 – Present
Cedar Ridge Hospital
- Led a team of twelve nurses on the night shift
### Staff Nurse\tJun 2016 – Feb 2021
Willow Creek Hospital
- Cared for patients on ventilators
## Education
### Bachelor of Science in Nursing\t2012 – 2016
Cascade Valley University`;

export const NURSE_ROLES = [
  "Charge Nurse / Cedar Ridge Hospital / 2021-03 / present",
  "Staff Nurse / Willow Creek Hospital / 2016-06 / 2021-02",
];
