import type { Month } from "../../text/month.ts";
import type { Period } from "../resume.ts";
import { type Choices, fill } from "./choices.ts";
import type { MadeUpPerson } from "./person.ts";
import type { MadeUpWords } from "./words/words.ts";

/** Ways to set out the head of a role or a degree. */
const HEAD_LAYOUTS = [
  "{what}\n{where}, {place}\n{when}",
  "{what}\n{where} - {town}\n{when}",
  "{what}\t{when}\n{where}\t{place}",
  "{where}\t{place}\n{what}\t{when}",
  "{where}\t{when}\n{what} · {place}",
  "{where}, {town}\n{what} ({when})",
  "{what} | {where} | {when}",
  "{what}, {where}\t{when}\n{place}",
  "{where} — {what}\n{when} | {place}",
  "{what} {at} {where}, {town} ({when})",
  "{when}\t{what}\n{where}, {town}",
  "{when}\t{where}, {town}\n{what}",
  "{when}\n{what}\n{where} ({place})",
  "{when}: {what}, {where}",
  "{where}\n{what}\n{when}\n{place}",
  "{what} – {where} – {place} – {when}",
  "{what}\n{when}\n{where}",
  "{employerLabel}: {where}\n{titleLabel}: {what}\n{datesLabel}: {when}",
];

const pad = (value: number): string => String(value).padStart(2, "0");

type Spelling = (year: number, month: number, name: string) => string;
const yearOnly: Spelling = (year) => `${year}`;
const SPELLINGS: Spelling[] = [
  (year, _, name) => `${name} ${year}`,
  (year, _, name) => `${name.slice(0, 3)} ${year}`,
  (year, _, name) => `${name.slice(0, 3)}. ${year}`,
  (year, _, name) => `${name.slice(0, 3)} '${pad(year % 100)}`,
  (year, month) => `${pad(month)}/${year}`,
  (year, month) => `${month}/${year}`,
  (year, month) => `${pad(month)}.${year}`,
  (year, month) => `${year}-${pad(month)}`,
  (year, month) => `15.${pad(month)}.${year}`,
  yearOnly,
];

const wholeYears = ({ from, to }: Period): Period => ({
  from: from - (from % 12),
  to: to === "present" ? to : to - (to % 12) + 11,
  yearsOnly: true,
});

/** Writes a person's resume as plain text. Where it gives only years, the person's periods are widened to match. */
export function writeResume(person: MadeUpPerson, words: MadeUpWords, style: Choices): string {
  const { labels, headings } = words;
  const spelling = style.one(SPELLINGS);
  const dash = style.one([" - ", " – ", " — ", ` ${words.until} `, "–"]);
  const present = style.one(words.present);
  const usesSince = style.chance(0.2);
  const date = (month: Month) => spelling(Math.floor(month / 12), (month % 12) + 1, words.months[month % 12]!);
  const when = ({ from, to }: Period) =>
    to === "present" && usesSince
      ? `${words.since} ${date(from)}`
      : date(from) + dash + (to === "present" ? present : date(to));
  if (spelling === yearOnly)
    for (const entry of [...person.roles, ...person.education]) entry.period = wholeYears(entry.period);

  const layout = style.one(HEAD_LAYOUTS);
  const studyLayout = /Label|\{at\}/.test(layout) ? HEAD_LAYOUTS[0]! : layout;
  const fixed = { at: words.at, employerLabel: labels.employer, titleLabel: labels.title, datesLabel: labels.dates };
  const head = (template: string, what: string, where: string, place: string, period: Period) =>
    fill(template, { ...fixed, what, where, place, town: place.slice(0, place.indexOf(",")), when: when(period) });
  const bullet = style.one(["• ", "- ", "* ", "– ", ""]);
  const stop = bullet && style.chance(0.5) ? "" : ".";
  const lead = style.chance(0.1) ? [`${labels.duties}:`] : [];
  const apart = style.chance(0.75) ? "\n\n" : "\n";
  const roles = person.roles.map(({ title, employer, place, period, duties }) =>
    [
      head(layout, title, employer, place, period),
      ...(duties.length ? lead : []),
      ...duties.map((duty) => bullet + duty + stop),
    ].join("\n"),
  );
  const studies = person.education.map(
    ({ degree, school, place, period, grade }) =>
      head(studyLayout, degree, school, place, period) + (grade ? `\n${grade}` : ""),
  );

  const separator = style.one([", ", " | ", " · ", "\n"]);
  const list = (items: readonly string[]) =>
    items.map((item) => (separator === "\n" ? bullet + item : item)).join(separator);
  const levelled = style.one(["{name} ({level})", "{name}: {level}", "{name} – {level}"]);
  const usesCodes = style.chance(0.3);
  const languages = person.languages.map(({ code, level }) =>
    fill(levelled, {
      name: words.languages[code],
      level: usesCodes && level !== "native" ? level : words.fluencies[level]!,
    }),
  );

  const dress = style.one<(heading: string) => string>([
    (heading) => heading.toUpperCase(),
    (heading) => heading.toUpperCase(),
    (heading) => heading,
    (heading) => `${heading}:`,
    (heading) => `${heading}\n${"-".repeat(heading.length)}`,
    (heading) => [...heading.toUpperCase()].join(" ").replaceAll("   ", "  "),
  ]);
  const section = (kind: keyof typeof headings, body: string) => {
    const heading = dress(style.one(headings[kind]));
    return body && `${heading}\n${body}`;
  };
  const work = section("work", roles.join(apart));
  const education = section("education", studies.join(apart));
  const skills = section("skills", list(person.skills));
  const { name, email, phone, street, home, born } = person;
  const contacts = style.one([
    `${home} | ${email} | ${phone}`,
    `${street}\n${home}\n${phone}\n${email}`,
    `${labels.email}: ${email}\n${labels.phone}: ${phone}\n${street}, ${home}\n${labels.born}: ${born}`,
    `${email} · ${phone}\n${home}`,
  ]);
  const top = [
    style.chance(0.2) && words.documentTitle,
    style.chance(0.25) ? name.toUpperCase() : name,
    style.chance(0.4) && person.roles[0]!.title,
    contacts,
    words.notice,
  ];
  const parts = [
    top.filter(Boolean).join("\n"),
    section("summary", style.chance(0.7) ? person.summary : ""),
    ...style.one([
      [work, education, skills],
      [work, education, skills],
      [skills, work, education],
      [education, work, skills],
    ]),
    section("certifications", person.certifications.map((item) => bullet + item).join("\n")),
    section("languages", list(languages)),
    section("interests", style.chance(0.3) ? style.one(words.interests) : ""),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
