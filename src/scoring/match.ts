import type { Background } from "../profiles/resume.ts";
import type { Span } from "../text/span.ts";
import type { Brief } from "./brief.ts";
import type { Career } from "./career.ts";
import type { Evidence, Factor, RequirementMatch } from "./explanation.ts";

/** One job and one person, as a factor sees them. Identity is not in it. */
export interface Match {
  brief: Brief;
  career: Career;
  /** Present only under a preset that asks for it. */
  background?: Background;
  quote(span: Span, focus?: Span): Evidence;
}

/**
 * Works out one factor, or nothing when the job does not ask for it. `requirements` follows the order of the job's.
 * Whether it returns a factor must depend on the job alone.
 */
export type Scorer = (match: Match, requirements: readonly RequirementMatch[]) => Factor | undefined;
