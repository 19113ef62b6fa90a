import type { Need } from "../../jobs/job.ts";
import type { RequirementMatch, Status } from "../explanation.ts";
import { PRIOR } from "../weigh.ts";

/** How far a resume satisfies one need. */
export type Outcome = Omit<RequirementMatch, "text" | "level" | "use">;

export type NeedOf<T extends Need["type"]> = Extract<Need, { type: T }>;

export const unknown = (): Outcome => ({ status: "unknown", value: PRIOR, evidence: [] });
export const missing = (): Outcome => ({ status: "missing", value: 0, evidence: [] });

/** How many quotes back one need. */
export const QUOTES = 2;

const STANDING: Status[] = ["missing", "unknown", "related", "met"];

export const bestFirst = (a: Outcome, b: Outcome): number =>
  STANDING.indexOf(b.status) - STANDING.indexOf(a.status) || b.value - a.value;

export const bestOf = (outcomes: readonly Outcome[]): Outcome =>
  outcomes.reduce((best, next) => (bestFirst(next, best) < 0 ? next : best));

/** Someone a little short of the years asked for has met them. */
const NEARLY = 0.9;

export const isLongEnough = (months: number, years = 0): boolean => months >= 12 * years * NEARLY;

export const inYears = (years: number): string => (years === 1 ? "1 year" : `${years} years`);

export const shortOf = (months: number, years: number): string =>
  `${Math.round(months / 1.2) / 10} of ${inYears(years)}`;
