import type { Band } from "../../explanation.ts";

/** How well a part is met. */
export type Standing = "good" | "partial" | "bad" | "unknown";

/** What it takes to explain a score in a language. `{x}` marks a gap. No sentence gives a person a gender. */
export interface PlainWords {
  bands: Record<Band, string>;
  verdict: string;
  musts: string;
  coverage: string;
  /** About the resume, and about the seeker's wishes. */
  shows: Record<Standing, string>;
  wishes: Record<Standing, string>;
  /** What would add points, likewise. */
  ifShown: string;
  ifMet: string;
  minimum: string;
  points: string;
  years: string;
  quoted: string;
  duty: string;
  short: string;
  reaches: string;
  above: string;
  level: string;
  ahead: string;
  mostly: string;
  overtakes: string;
  reweighed: string;
  unshakable: string;
  opens: string;
  lifts: string;
  headings: Record<"strengths" | "gaps" | "unknowns" | "changes", string>;
  /** By a factor's name, and by a part's label or detail. What is not here is shown as it is. */
  factors: Record<string, string>;
  subjects: Record<string, string>;
  details: Record<string, string>;
}
