import type { DegreeLevel, Fluency } from "../../../text/levels.ts";

/** What it takes to write a made-up resume in a language. `{x}` marks a gap, and `a|b` a man's and a woman's form. */
export interface MadeUpWords {
  men: string[];
  women: string[];
  families: string[];
  /** Each as a town and its region. */
  towns: [string, string][];
  streets: string[];
  /** From a range that is kept for fiction where the country has one. `#` is a digit. */
  phones: string[];
  firmNames: string[];
  firms: string[];
  schools: string[];
  /** The endings that turn a man's title into a woman's. */
  feminine: [RegExp, string][];
  senior: string;
  junior: string;
  duties: string[];
  summaries: string[];
  degrees: [DegreeLevel, string][];
  /** By ISCO major group, or sub-major group where one is listed. */
  fields: Record<string, string[]>;
  grade: string;
  headings: Record<
    "summary" | "work" | "education" | "skills" | "languages" | "certifications" | "interests",
    string[]
  >;
  labels: Record<"title" | "employer" | "dates" | "duties" | "email" | "phone" | "born", string>;
  documentTitle: string;
  months: string[];
  present: string[];
  since: string;
  until: string;
  at: string;
  languages: Record<"en" | "es" | "de" | "fr", string>;
  fluencies: Partial<Record<Fluency, string>>;
  interests: string[];
  notice: string;
}

/** Splits a list written with semicolons. */
export const items = (list: string): string[] => list.split(";").map((item) => item.trim());
