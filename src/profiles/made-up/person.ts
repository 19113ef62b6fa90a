import { type Entry, labelOf } from "../../taxonomy/sources/catalog.ts";
import type { Language } from "../../text/language.ts";
import type { DegreeLevel, Fluency } from "../../text/levels.ts";
import type { Month } from "../../text/month.ts";
import { fold } from "../../text/tokens.ts";
import type { Period } from "../resume.ts";
import { type Choices, fill } from "./choices.ts";
import type { Trade } from "./trades.ts";
import type { MadeUpWords } from "./words/words.ts";

export interface MadeUpRole {
  title: string;
  employer: string;
  place: string;
  period: Period;
  duties: string[];
}

export interface MadeUpStudy {
  degree: string;
  level: DegreeLevel;
  school: string;
  place: string;
  period: Period;
  grade?: string;
}

/** The truth behind a made-up resume. */
export interface MadeUpPerson {
  language: Language;
  /** The lexicon's English name for the latest role. */
  occupation: string;
  name: string;
  gender: "man" | "woman";
  email: string;
  phone: string;
  street: string;
  home: string;
  born: string;
  summary: string;
  /** The latest first. */
  roles: MadeUpRole[];
  education: MadeUpStudy[];
  skills: string[];
  certifications: string[];
  languages: { code: keyof MadeUpWords["languages"]; level: Fluency }[];
}

export interface Makings {
  trade: Trade;
  language: Language;
  words: MadeUpWords;
  asOf: Month;
  gender: MadeUpPerson["gender"];
  /** Decides all that is scored. */
  career: Choices;
  /** Decides names, employers, schools and places. */
  identity: Choices;
}

const capitalised = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

/** "Wound care" inside a sentence is "wound care", but "Excel" and German nouns keep their capital. */
function inSentence(skill: Trade["skills"][number], language: Language): string {
  const label = labelOf(skill, language);
  return language === "en" && skill.kind !== "tool" && /^[A-Z][a-z]/.test(label)
    ? label[0]!.toLowerCase() + label.slice(1)
    : label;
}

function titleOf(occupation: Entry, { language, words, gender, career }: Makings): string {
  const title = capitalised(career.one(occupation.labels[language]!.slice(0, 3)));
  const change = gender === "woman" ? words.feminine.find(([ending]) => ending.test(title)) : undefined;
  return change ? title.replace(...change) : title;
}

function rolesOf(makings: Makings): MadeUpRole[] {
  const { words, language, career, identity } = makings;
  const count = career.between(1, 5);
  const isCurrent = career.chance(0.75);
  let end = makings.asOf - career.between(1, 14);
  let { trade } = makings;
  return Array.from({ length: count }, (_, at) => {
    const period: Period = { from: end - career.between(7, 60), to: at === 0 && isCurrent ? "present" : end };
    end = period.from - career.between(1, 4);
    if (at > 0 && career.chance(0.4)) trade = career.one(trade.neighbours);
    const rank =
      !career.chance(0.4) || count < 3 ? "{x}" : at === 0 ? words.senior : at === count - 1 ? words.junior : "{x}";
    const employer = fill(identity.one(words.firms), { x: identity.one(words.firmNames) });
    const first = career.between(0, words.duties.length - 1);
    const duties = Array.from({ length: career.between(at < 2 ? 2 : 0, 5) }, (_, index) => {
      const [a, b] = [
        inSentence(career.one(trade.skills), language),
        inSentence(career.one(trade.skills.slice(-3)), language),
      ];
      return fill(words.duties[(first + 2 * index) % words.duties.length]!, {
        a,
        b,
        employer,
        n: career.between(3, 30),
      });
    });
    const title = fill(rank, { x: titleOf(trade.occupation, makings) });
    return { title, employer, place: identity.one(words.towns).join(", "), period, duties };
  });
}

/** Indexes into `degrees`, the latest first, for professions and for trades. */
const ACADEMIC_PATHS = [[3], [4], [5, 3], [6, 4], [3, 0], [7, 5, 3]];
const VOCATIONAL_PATHS = [[0], [1], [1, 0], [2], [2, 1]];

function studiesOf({ trade, words, career, identity }: Makings, firstJob: Month): MadeUpStudy[] {
  const isco = trade.occupation.isco ?? "";
  const field = career.one(words.fields[isco.slice(0, 2)] ?? words.fields[isco[0]!] ?? words.fields[""]!);
  let end = firstJob - career.between(1, 6);
  return career.one(isco < "3" ? ACADEMIC_PATHS : VOCATIONAL_PATHS).map((step) => {
    const [level, degree] = words.degrees[step]!;
    const period = { from: end - career.between(22, 46), to: end };
    end = period.from - 3;
    const town = identity.one(words.towns);
    const school = fill(identity.one(words.schools), { town: town[0], x: identity.one(words.firmNames) });
    const grade = career.chance(0.3) ? fill(words.grade, { n: career.between(1, 9) }) : undefined;
    return { degree: fill(degree, { x: field }), level, school, place: town.join(", "), period, grade };
  });
}

export function makePerson(makings: Makings, serial: number): MadeUpPerson {
  const { trade, language, words, gender, career, identity } = makings;
  const given = identity.one(gender === "woman" ? words.women : words.men);
  const name = `${given} ${identity.one(words.families)}`;
  const town = identity.one(words.towns);
  const roles = rolesOf(makings);
  const education = studiesOf(makings, roles.at(-1)!.period.from);
  const [a, b] = [inSentence(trade.skills[0]!, language), inSentence(career.one(trade.skills), language)];
  const summary = fill(career.one(words.summaries), { title: roles[0]!.title, given, town: town[0], a, b });
  const skills = Array.from({ length: career.between(4, 12) }, () =>
    capitalised(labelOf(career.one(trade.skills), language)),
  );
  const second = career.one((["en", "es", "de", "fr"] as const).filter((code) => code !== language));
  return {
    language,
    occupation: labelOf(trade.occupation),
    name,
    gender,
    email: `${fold(name)
      .replace(/[^a-z ]/g, "")
      .replaceAll(" ", ".")}${serial}@example.com`,
    phone: identity.one(words.phones).replace(/#/g, () => String(identity.between(0, 9))),
    street: fill(identity.one(words.streets), { n: identity.between(1, 180) }),
    home: town.join(", "),
    born: `${identity.between(10, 28)}.0${identity.between(1, 9)}.${Math.floor(education.at(-1)!.period.from / 12) - 17}`,
    summary: summary.replace(/\{(\w+)\|(\w+)\}/g, gender === "woman" ? "$2" : "$1"),
    roles,
    education,
    skills: [...new Set(skills)],
    certifications: trade.licences
      .filter(() => career.chance(0.8))
      .map((licence) => capitalised(labelOf(licence, language))),
    languages: [
      { code: language, level: "native" },
      { code: second, level: career.one(["A2", "B1", "C1"] as const) },
    ],
  };
}
