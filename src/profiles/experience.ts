import type { Month } from "../text/month.ts";
import type { Period } from "./resume.ts";

export interface ClosedPeriod {
  from: Month;
  to: Month;
}

/** The part of a period that has passed by `asOf`. One that starts later is `undefined`. */
export function closePeriod({ from, to }: Period, asOf: Month): ClosedPeriod | undefined {
  return from > asOf ? undefined : { from, to: to === "present" ? asOf : Math.min(to, asOf) };
}

/** How many months the periods cover up to `asOf`. Overlaps count once, and both end months count. */
export function monthsCovered(periods: readonly Period[], asOf: Month): number {
  const closed = periods.flatMap((period) => closePeriod(period, asOf) ?? []).sort((a, b) => a.from - b.from);
  let months = 0;
  let counted = Number.NEGATIVE_INFINITY;
  for (const { from, to } of closed) {
    months += Math.max(0, to - Math.max(from - 1, counted));
    counted = Math.max(counted, to);
  }
  return months;
}

/** Months in dated roles. With no dated role experience is unknown, which is not the same as none. */
export function experienceMonths(roles: readonly { period?: { value: Period } }[], asOf: Month): number | undefined {
  const periods = roles.flatMap((role) => role.period?.value ?? []);
  return periods.length ? monthsCovered(periods, asOf) : undefined;
}
