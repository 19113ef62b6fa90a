import type { Demographics } from "../fairness/impact.ts";
import type { Candidate, Posting } from "../intake/batch.ts";
import { createRanker } from "../ranking/rank.ts";
import type { RankOptions } from "../ranking/shortlist.ts";
import type { Factor } from "../scoring/explanation.ts";

/** One decision, with the factor values of that person for that job. */
export interface Example {
  job: string;
  person: string;
  selected: boolean;
  factors: Pick<Factor, "name" | "value">[];
  /** For the report alone: no weight is fitted to them. */
  demographics?: Demographics;
}

/** Scores people for one job, one at a time, and keeps only what learning needs. */
export function exampleMaker({ id, job }: Posting, options: RankOptions) {
  const ranker = createRanker(options);
  const brief = ranker.brief(job);
  return (candidate: Candidate, selected: boolean, demographics?: Demographics): Example => ({
    job: id,
    person: candidate.id,
    selected,
    factors: ranker
      .open(candidate)
      .explain(brief)
      .factors.map(({ name, value }) => ({ name, value })),
    demographics,
  });
}
