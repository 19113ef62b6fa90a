import type { Flag } from "../documents/document.ts";
import { and, type Expression, type Found, not, or } from "../retrieval/search-index.ts";
import type { Condition } from "./filters.ts";

/** What the hard filters did. Someone who fails two is counted under both, and once in `removed`. */
export interface Filtered {
  removed: number;
  /** `unknown` of the `removed` did not fail, but do not say. */
  filters: { name: string; removed: number; unknown: number }[];
}

/** The queries that apply conditions to a set, count what each removes, and find those who miss only one. */
export function sieve(set: Expression, conditions: readonly Condition[]) {
  const scopes = conditions.filter(({ scope }) => scope).map(({ test }) => test);
  const within = ({ scope }: Condition) => (scope ? set : and(set, ...scopes));
  const match = and(set, ...conditions.map(({ test }) => test));
  const counts = conditions.length
    ? [
        set,
        ...conditions.flatMap((condition) => [
          and(within(condition), not(condition.test)),
          and(within(condition), condition.unknown ?? or()),
        ]),
      ]
    : [];
  return {
    match,
    counts,
    /** From the answer to a query whose `counts` start with these. */
    report: (found: Found): Filtered => ({
      removed: conditions.length ? found.counts[0]! - found.total : 0,
      filters: conditions.map(({ name }, at) => ({
        name,
        removed: found.counts[1 + 2 * at]!,
        unknown: found.counts[2 + 2 * at]!,
      })),
    }),
    nearMisses: conditions.flatMap((missed) =>
      missed.scope
        ? []
        : [
            {
              missed: missed.name,
              match: and(set, ...conditions.map((other) => (other === missed ? not(other.test) : other.test))),
            },
          ],
    ),
  };
}

export const notesOn = ({ filters }: Filtered): Flag[] =>
  filters.flatMap(({ name, removed, unknown }) => {
    const silent = unknown ? `, of which ${unknown} for not saying` : "";
    return removed || name !== "still open"
      ? [{ code: "filtered", message: `The filter "${name}" removed ${removed}${silent}.` }]
      : [];
  });
