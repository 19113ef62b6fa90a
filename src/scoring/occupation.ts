import { dot } from "../encoder/vectors.ts";
import { ramp } from "../numbers.ts";
import type { Stint } from "./career.ts";
import type { Phrase } from "./phrase.ts";

/** The cosines between which two occupations go from unrelated to the same. */
const LIKENESS = [0.15, 0.85] as const;
/** A title may be vague ("Associate") or grand, so what was done under it has a say too. */
const TITLE_SHARE = 0.6;

/** How far a stint was work in the occupation that a phrase names, from 0 to 1. */
export function occupationFit(occupation: Phrase, stint: Stint): number {
  const byWork = dot(occupation.vector, stint.work);
  const byTitle = stint.title ? dot(occupation.vector, stint.title) : byWork;
  return ramp(TITLE_SHARE * byTitle + (1 - TITLE_SHARE) * byWork, ...LIKENESS);
}
