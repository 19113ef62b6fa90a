import type { Salary } from "../../jobs/job.ts";
import { yearlyPay } from "../../jobs/pay.ts";
import { ramp } from "../../numbers.ts";
import type { Part } from "../explanation.ts";
import type { Scorer } from "../match.ts";
import { factorOf, unknownPart } from "../weigh.ts";
import type { Wishes } from "../wishes.ts";
import { statedPart, termParts } from "./wish.ts";

/** The credit when only the very top of the range reaches the wish. */
const JUST_REACHED = 0.75;
/** At this share of the wish, and below, pay earns nothing. */
const FAR_SHORT = 0.7;
const TERM_SHARE = 0.5;

function credit(low: number, high: number, least: number): number {
  if (low >= least) return 1;
  if (high < least) return JUST_REACHED * ramp(high / least, FAR_SHORT, 1);
  return JUST_REACHED + (1 - JUST_REACHED) * ramp(high - least, 0, high - low);
}

/** Periods are compared as a full-time year. Currencies never are: a rate would be out of date, and say nothing of prices. */
function payParts(offered: Salary | null, wished?: Salary): Part[] {
  const wish = wished && yearlyPay(wished);
  const least = wish?.min ?? wish?.max;
  if (!wished || !least) return [];
  const { min, max } = offered ? yearlyPay(offered) : { min: null, max: null };
  const high = max || min;
  if (!offered || !high) return [unknownPart("pay")];
  const range = [...new Set([offered.min, offered.max])].filter(Boolean).join("–");
  const detail = `${[range, offered.currency].filter(Boolean).join(" ")}/${offered.period}`;
  const otherCurrency = offered.currency && wished.currency && offered.currency !== wished.currency;
  // "From 40,000" does not say that 50,000 is out of reach.
  if (otherCurrency || (!max && high < least)) return [{ ...unknownPart("pay"), detail }];
  return [statedPart("pay", credit(min ?? 0, high, least), detail)];
}

/** The pay, hours and contract offered, against those wished for. */
export const pay =
  ({ salary, hours, contract }: Wishes): Scorer =>
  ({ brief: { job } }) =>
    factorOf("pay", [
      ...payParts(job.salary, salary),
      ...termParts("hours", job.hours, hours, TERM_SHARE),
      ...termParts("contract", job.contract, contract, TERM_SHARE),
    ]);
