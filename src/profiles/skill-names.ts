import { skillGraphOf } from "../taxonomy/skill-graph.ts";
import type { SkillGraph, SkillMention } from "../taxonomy/taxonomy.ts";
import type { Span } from "../text/span.ts";
import { tokenize } from "../text/tokens.ts";

let lexicon: SkillGraph | undefined;

/** The skills named in a span or within `margin` characters of it. Only the built-in lexicon is asked, so a parse depends on no import. */
export function skillsNear(text: string, { start, end }: Span, margin: number): SkillMention[] {
  lexicon ??= skillGraphOf(undefined);
  return lexicon.findSkills(
    text,
    tokenize(text, { start: Math.max(0, start - margin), end: Math.min(text.length, end + margin) }),
  );
}
