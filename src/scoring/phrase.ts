import { mean } from "../numbers.ts";
import type { Skill, SkillLink } from "../taxonomy/taxonomy.ts";
import type { Language } from "../text/language.ts";
import { contains } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { isStopWord, tokenize } from "../text/tokens.ts";
import type { Knowledge } from "./knowledge.ts";

export interface Word {
  term: string;
  stem: string;
  rarity: number;
}

/** A skill that a phrase names, the words that name it, and every skill that earns credit towards it. */
export interface Concept {
  skill: Skill;
  words: Word[];
  links: ReadonlyMap<string, SkillLink>;
}

/** A piece of an ad, made ready for matching by wording, by the skill graph and by meaning. */
export interface Phrase {
  text: string;
  words: Word[];
  concepts: Concept[];
  vector: Float32Array;
  /** The mean rarity of its words. */
  rarity: number;
}

export function preparePhrase(text: string, language: Language, { encoder, graph }: Knowledge): Phrase {
  const tokens = tokenize(text);
  const mentions = graph.findSkills(text, tokens);
  const words = new Map<string, Word>();
  for (const token of tokens) {
    const { term } = token;
    if (isStopWord(term) && !mentions.some((mention) => mention.start === token.start && mention.end === token.end))
      continue;
    words.set(term, { term, stem: stem(term, language), rarity: encoder.rarity(term) });
  }
  const concepts = mentions.map((mention) => ({
    skill: mention.skill,
    words: tokens.flatMap((token) => (contains(mention, token) && words.get(token.term)) || []),
    links: graph.linksTo(mention.skill.id),
  }));
  const distinct = [...words.values()];
  return {
    text,
    words: distinct,
    concepts,
    vector: encoder.embed(text),
    rarity: mean(distinct.map((word) => word.rarity)),
  };
}
