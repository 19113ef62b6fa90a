import type { Span } from "../text/span.ts";
import type { Token } from "../text/tokens.ts";

export interface Skill {
  id: string;
  label: string;
  /** A `soft` skill is one that a resume cannot prove. */
  kind: "skill" | "tool" | "licence" | "soft";
  /** From the company's table, and from ESCO, where those are imported. */
  code?: string;
  uri?: string;
}

export interface SkillMention extends Span {
  skill: Skill;
  /** "No experience with SAP yet". */
  negated: boolean;
}

/** How having one skill bears on another. `path` runs from the skill held to the skill wanted, both included. */
export interface SkillLink {
  relation: "same" | "implies" | "related";
  path: Skill[];
}

/** What parsing and scoring ask of the built-in lexicon together with whatever the user has imported. */
export interface SkillGraph {
  readonly fingerprint: string;
  skill(id: string): Skill | undefined;
  /** The skills that `tokens` (from `tokenize`, of all or part of `text`) name, in order, the longest name first. */
  findSkills(text: string, tokens: readonly Token[]): SkillMention[];
  /** Every skill that gives credit towards `wanted`, by its id: itself, those implying it, and those within two hops. */
  linksTo(wanted: string): ReadonlyMap<string, SkillLink>;
}
