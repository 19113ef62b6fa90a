import type { Requirement } from "../jobs/job.ts";
import type { Span } from "../text/span.ts";

/** A verbatim piece of the resume. */
export interface Evidence extends Span {
  quote: string;
  /** The words within the quote that make the point, where a few do. */
  focus?: Span;
}

export type Status = "met" | "related" | "missing" | "unknown";

export interface RequirementMatch extends Pick<Requirement, "text" | "level" | "use"> {
  status: Status;
  /** The credit earned, from 0 to 1. */
  value: number;
  evidence: Evidence[];
  /** How it was met where that is not plain: the route taken, or the path "PostgreSQL → SQL". */
  via?: string;
  /** Months of dated work behind it. */
  months?: number;
}

/** One reason behind a factor's value. The shares of a factor's parts add up to 1. */
export interface Part {
  label: string;
  share: number;
  value: number;
  /** False when the resume cannot answer, and the value is the fixed prior. */
  known: boolean;
  evidence: Evidence[];
  /** The fact of the ad that the value rests on: "12 km", "hybrid". */
  detail?: string;
}

/** One side of a match. Its value is the sum of `share * value` over its parts. */
export interface Factor {
  name: string;
  value: number;
  parts: Part[];
}

/** All that is found out about one person and one job. No weight has touched it yet. */
export interface Assessment {
  factors: Factor[];
  requirements: RequirementMatch[];
}

/** By factor name. Only their ratios matter. */
export type Weights = Readonly<Record<string, number>>;

export interface WeighedFactor extends Factor {
  /** Its share of the score: the weights of a result add up to 1. */
  weight: number;
  contribution: number;
  parts: (Part & { contribution: number })[];
}

export type Band = "strong" | "possible" | "weak";

/** The score as a tree: the parts' contributions add up to their factor's, and the factors' to the score. */
export interface Explanation extends Assessment {
  /** From 0 to 100. */
  score: number;
  band: Band;
  /** The share of the weight that rests on evidence and not on a prior, from 0 to 1. */
  coverage: number;
  /** The total on the preset's own scale, where it has one. Weights do not change it. */
  raw?: number;
  factors: WeighedFactor[];
}
