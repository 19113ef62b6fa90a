import { cuePattern, flatten } from "../text/cues.ts";
import { type Language, listed, WORDS } from "../text/language.ts";
import { detectLanguage, tokenize } from "../text/tokens.ts";
import { perLanguage } from "./grammar.ts";
import type { Placed } from "./sections.ts";

const SAMPLE_CHARACTERS = 1500;
const SHORTEST_SAMPLE = 40;
/** Prose in any of our languages has a larger share of its own function words. */
const FUNCTION_WORDS = 0.17;

const ownWords = perLanguage((words) => cuePattern([words.experience, words.years]));

/** The ad's language. It is `foreign` if merely the nearest of ours: few function words, and none of an ad's own. */
export function languageOf(text: string, statements: readonly Placed[]): { language: Language; foreign: boolean } {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const tokens = tokenize(sample);
  const language = detectLanguage(tokens);
  if (tokens.length < SHORTEST_SAMPLE || statements.some(({ topic }) => /^(?:must|nice|duties)$/.test(topic)))
    return { language, foreign: false };
  const own = new Set(listed(WORDS[language].stop));
  const share = tokens.filter(({ term }) => own.has(term)).length / tokens.length;
  return { language, foreign: share < FUNCTION_WORDS && !ownWords(language).test(flatten(sample)) };
}
