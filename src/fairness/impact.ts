import { sum } from "../numbers.ts";
import { categorise } from "./categories.ts";
import { type Interval, ratioInterval, type Tally, wilson } from "./intervals.ts";

/** What a person said of themselves. */
export interface Demographics {
  sex?: string | null;
  race?: string | null;
}

/** One application. Without `selected` it is left out of the selection table, and without `score` of the other. */
export interface Applicant extends Demographics {
  selected?: boolean | null;
  score?: number | null;
}

export const BREAKDOWNS = ["sex", "race", "sex+race"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

export interface ImpactRow extends Tally {
  by: Breakdown;
  category: string;
  /** Null for a category with nobody in it. */
  rate: number | null;
  /** The rate over the highest category's. Null too where that is 0. */
  impactRatio: number | null;
  rateInterval: Interval | null;
  ratioInterval: Interval | null;
  /** Under 2% of the table's sample. */
  small: boolean;
  /** The category that the others are compared with. */
  reference: boolean;
  belowFourFifths: boolean;
}

export interface ImpactReport {
  total: number;
  /** Of every score, those of people with unknown demographics included. */
  median: number | null;
  selection: ImpactRow[];
  /** `passed` is how many scored above the median. A score at the median is not above it. */
  scoring: ImpactRow[];
  /** Who is in no category. */
  unknown: { table: "selection" | "scoring"; by: Breakdown; count: number }[];
  notes: string[];
}

export interface ImpactOptions {
  /** Never takes a category under 2% as the highest. It is still shown. */
  excludeSmall?: boolean;
}

const CROSS = " + ";

function medianOf(values: readonly number[]): number | null {
  const sorted = Float64Array.from(values).sort();
  return sorted.length ? (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2 : null;
}

/** Each applicant's category, and every category that the answers allow, whether or not anyone is in it. */
function groupsOf(applicants: readonly Applicant[]) {
  const [sexes, races] = (["sex", "race"] as const).map((dimension) => {
    const of = categorise(
      applicants.map((applicant) => applicant[dimension]),
      dimension,
    );
    return { of, names: [...new Set(of)].filter((name) => name !== null).sort() };
  });
  const both = {
    of: sexes!.of.map((sex, at) => sex && races!.of[at] && sex + CROSS + races!.of[at]),
    names: sexes!.names.flatMap((sex) => races!.names.map((race) => sex + CROSS + race)),
  };
  return { sex: sexes!, race: races!, "sex+race": both };
}

/** Rates are compared as whole numbers, so that exactly 2% and exactly four fifths fall on the right side. */
function rowsOf(
  by: Breakdown,
  tallies: ReadonlyMap<string, Tally>,
  sample: number,
  { excludeSmall }: ImpactOptions,
): ImpactRow[] {
  const isSmall = ({ count }: Tally) => 50 * count < sample;
  const [highest] = [...tallies.values()]
    .filter((tally) => tally.passed > 0 && !(excludeSmall && isSmall(tally)))
    .sort((a, b) => b.passed * a.count - a.passed * b.count || b.count - a.count);
  return [...tallies].map(([category, tally]) => {
    const { count, passed } = tally;
    const against = count > 0 ? highest : undefined;
    return {
      by,
      category,
      count,
      passed,
      rate: count ? passed / count : null,
      impactRatio: against ? (passed * against.count) / (count * against.passed) : null,
      rateInterval: count ? wilson(passed, count) : null,
      ratioInterval: against && against !== tally ? ratioInterval(tally, against) : null,
      small: isSmall(tally),
      reference: tally === highest,
      belowFourFifths: against !== undefined && 5 * passed * against.count < 4 * count * against.passed,
    };
  });
}

function notesOn(table: string, rows: readonly ImpactRow[], left: number): string[] {
  if (rows.length === 0) return [];
  const passed = table === "selection" ? "was selected" : "scored above the median";
  const slight = rows.filter(({ reference, small }) => reference && small).map(({ category }) => `"${category}"`);
  return [
    left > 0 &&
      `Left out of the ${table} table for want of a ${table === "selection" ? "decision" : "score"}: ${left}.`,
    rows.every((row) => row.passed === 0) &&
      `Nobody in any category ${passed}, so the ${table} table has no impact ratios.`,
    slight.length > 0 &&
      `In the ${table} table the highest rate is that of a category under 2% (${slight.join(", ")}), so ratios against it are unsteady.`,
  ].filter((note) => note !== false);
}

/** The selection and scoring tables that New York City's Local Law 144 describes. */
export function impactReport(applicants: readonly Applicant[], options: ImpactOptions = {}): ImpactReport {
  const groups = groupsOf(applicants);
  const median = medianOf(applicants.flatMap(({ score }) => score ?? []));
  const report: ImpactReport = { total: applicants.length, median, selection: [], scoring: [], unknown: [], notes: [] };
  const outcomes = {
    selection: applicants.map(({ selected }) => selected ?? null),
    scoring: applicants.map(({ score }) => (typeof score === "number" ? score > median! : null)),
  };
  for (const table of ["selection", "scoring"] as const) {
    const sample = outcomes[table].filter((outcome) => outcome !== null).length;
    for (const by of sample ? BREAKDOWNS : []) {
      const tallies = new Map(groups[by].names.map((name) => [name, { passed: 0, count: 0 }]));
      for (const [at, outcome] of outcomes[table].entries()) {
        const tally = tallies.get(groups[by].of[at] ?? "");
        if (!tally || outcome === null) continue;
        tally.count++;
        tally.passed += Number(outcome);
      }
      report[table].push(...rowsOf(by, tallies, sample, options));
      report.unknown.push({ table, by, count: sample - sum([...tallies.values()].map(({ count }) => count)) });
    }
    report.notes.push(...notesOn(table, report[table], applicants.length - sample));
  }
  return report;
}
