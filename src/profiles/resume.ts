import type { Flag } from "../documents/document.ts";
import type { Language } from "../text/language.ts";
import type { DegreeLevel, Fluency } from "../text/levels.ts";
import type { Month } from "../text/month.ts";
import type { Span } from "../text/span.ts";

/** A value, where it was read, and how sure that reading is, from 0 to 1. */
export interface Field<T = string> extends Span {
  value: T;
  confidence: number;
}

/** Both end months count. An open period is closed only when it is scored, so a profile does not age. */
export interface Period {
  from: Month;
  to: Month | "present";
  /** No month was written, so it runs from January to December. */
  yearsOnly?: true;
}

export interface Role extends Span {
  title?: Field;
  period?: Field<Period>;
  /** From 1 (intern) to 15 (chief executive). */
  seniority?: number;
  /** One span for each bullet or sentence. */
  duties: Span[];
}

export interface Project extends Span {
  name?: Field;
  period?: Field<Period>;
  duties: Span[];
  /** Unpaid work: evidence of skills, but not counted as experience. */
  volunteer?: true;
}

export interface Education extends Span {
  /** As written: "BSc in Nursing". */
  degree?: Field;
  level?: Field<DegreeLevel>;
  field?: Field;
  period?: Field<Period>;
  /** From 0 to 10. */
  grade?: Field<number>;
}

export interface SpokenLanguage {
  /** ISO 639-1. */
  code: string;
  level?: Fluency;
}

/** All that the scorer may see of a person. It is plain JSON. */
export interface Profile {
  /** The visible text with identity and background masked. Offsets are the same in both. */
  text: string;
  language: Language;
  /** What the person calls themselves or applies for. It is not a role held. */
  headline?: Field;
  /** The sentences of the summary or objective. */
  summary: Span[];
  roles: Role[];
  projects: Project[];
  education: Education[];
  certifications: Field[];
  training: Field[];
  awards: Field[];
  publications: Field[];
  languages: Field<SpokenLanguage>[];
  /** Each item of the skills sections. */
  skills: Field[];
  /** Sentences about work that fit nowhere above: all of them, when a resume shows no structure that we know. */
  other: Span[];
}

/** Who the person is. Never scored. */
export interface Identity {
  name?: Field;
  emails: Field[];
  phones: Field[];
  links: Field[];
  /** Street address, birth date, nationality, marital status and the like. */
  personal: Field[];
  /** Every place in the text that gives the person away, pronouns included. Blind review masks these. */
  spans: Span[];
}

/** Where the person has been. Searchable, and scored only by factors that the user turns on. */
export interface Background {
  home?: Field;
  /** In the order of `Profile.roles`. */
  roles: { employer?: Field; place?: Field }[];
  /** In the order of `Profile.education`. */
  education: { school?: Field; place?: Field }[];
  /** In the order of `Profile.projects`. */
  projects: { organisation?: Field }[];
}

export interface Resume {
  /** The visible text, which every span points into. */
  text: string;
  identity: Identity;
  background: Background;
  profile: Profile;
  flags: Flag[];
}

/** Why a document is no resume, if it clearly is something else. */
export const notAResume = (resume: Resume): Flag | undefined =>
  resume.flags.find((flag) => flag.code === "not-a-resume");
