import type { Background } from "../profiles/resume.ts";
import { textOf } from "../text/span.ts";
import type { Brief } from "./brief.ts";
import type { Career } from "./career.ts";
import type { Assessment } from "./explanation.ts";
import type { Match } from "./match.ts";
import { matchRequirement } from "./needs/requirement.ts";
import type { Preset } from "./preset.ts";

export interface Setting {
  preset: Preset;
  /** The text that quotes are cut from: the visible one, or the masked one for a blind review. */
  text: string;
  background: Background;
}

/** Everything there is to say about one person for one job. The score is these very parts, weighed. */
export function assess(brief: Brief, career: Career, { preset, text, background }: Setting): Assessment {
  const match: Match = {
    brief,
    career,
    background: preset.usesBackground ? background : undefined,
    quote: (span, focus) => ({ quote: textOf(text, span), start: span.start, end: span.end, focus }),
  };
  const requirements = brief.job.requirements.map((requirement) => matchRequirement(requirement, match));
  return { factors: preset.scorers.flatMap((scorer) => scorer(match, requirements) ?? []), requirements };
}
