import { MetierError } from "../errors.ts";
import { hasSkill } from "../retrieval/probe.ts";
import { and, type Expression, type Kind, labels, type Query } from "../retrieval/search-index.ts";
import { monthOfDate } from "../text/month.ts";
import { searchIndex } from "./catch-up.ts";
import type { Core } from "./core.ts";

export const FACETS = {
  person: ["skill", "years", "language", "degree", "place", "remote", "tag"],
  job: ["skill", "years", "language", "employer", "place", "remote", "hours", "contract", "tag"],
} as const satisfies Record<Kind, readonly string[]>;

export type FacetName = (typeof FACETS)[Kind][number];

export interface FacetValue {
  /** What the filter takes. */
  value: string;
  label: string;
  count: number;
}

export type Facets = Partial<Record<FacetName, FacetValue[]>>;

const VALUES = 15;
/** Each band of years runs up to the start of the next. */
const YEARS = [0, 2, 5, 10, 20];

function yearBands(kind: Kind, asOf: string) {
  return YEARS.map((min, at) => {
    const next = YEARS[at + 1];
    const months: Expression = { type: "months", asOf: monthOfDate(asOf), min: 12 * min, max: next && 12 * next - 1 };
    const set: Expression =
      kind === "job"
        ? { type: "range", field: "years", min, max: next && next - 1 / 24 }
        : and(labels("has:years"), months);
    return {
      value: next ? `${min}-${next}` : `${min}+`,
      label: next ? `${min} to under ${next}` : `${min} or more`,
      set,
    };
  });
}

/** The commonest values among the matches of a query. A skill counts whoever its filter would keep. */
export async function facetsOf(
  pool: Core,
  { kind, match, probe }: Query,
  names: readonly FacetName[],
  asOf: string,
): Promise<Facets> {
  const wrong = names.find((name) => !(FACETS[kind] as readonly string[]).includes(name));
  if (wrong) throw new MetierError("bad-argument", `There is no facet "${wrong}".`, `Use ${FACETS[kind].join(", ")}.`);
  if (names.length === 0) return {};
  const { graph } = await pool.knowledge();
  const commonest = (values: FacetValue[]) =>
    values.sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1)).slice(0, VALUES);
  const found = await searchIndex(pool, { kind, match, probe, facets: names.filter((name) => name !== "years") });
  const facets: Facets = {};
  for (const name of names)
    facets[name] = commonest([...(found.facets[name] ?? [])].map(([value, count]) => ({ value, label: value, count })));

  const skills = (facets.skill ?? []).map(({ value }) => ({
    value,
    label: graph.skill(value)?.label ?? value,
    set: hasSkill(value, graph),
  }));
  const sets = [...skills, ...(facets.years ? yearBands(kind, asOf) : [])];
  const { counts } = await searchIndex(pool, { kind, match, probe, counts: sets.map(({ set }) => and(match, set)) });
  const counted = sets.map(({ value, label }, at) => ({ value, label, count: counts[at]! }));
  if (facets.skill) facets.skill = commonest(counted.slice(0, skills.length));
  if (facets.years) facets.years = counted.slice(skills.length).filter(({ count }) => count > 0);
  return facets;
}
