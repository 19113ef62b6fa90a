import { LANGUAGES, type Language, listed, WORDS } from "./language.ts";
import { neutral } from "./neutral.ts";
import { remembered } from "./remembered.ts";
import type { Span } from "./span.ts";

/** A word of a text. `term` is folded and gender-neutral, so it is for comparing; show the span instead. */
export interface Token extends Span {
  term: string;
}

/** Lower case without accents or ligatures. The length may change, so offsets do not carry over. */
export const fold = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss");

const LETTER = "A-Za-z0-9\\p{L}\\p{N}\\p{M}";
const END = `(?![${LETTER}])`;
/** Both genders in one word: Lehrer*in, Lehrer(in), Kaufmann/-frau, enfermero/a. */
const GENDER_SUFFIX = `(?:(?:[*:_]|/-?)(?:in(?:nen)?|frau|mann|[ao]s?|e?r|e)|\\(-?(?:in(?:nen)?|[ao]s?|r)\\))${END}`;
const WORD = new RegExp(
  `((?:(?<![${LETTER}])\\.(?=(?:NET|[Nn]et)${END}))?[${LETTER}]+` +
    `(?:(?<=[A-Za-z])(?:\\+\\+|#)(?![A-Za-z])|(?<=(?<![A-Za-z])[A-Z])&[A-Z]${END})?)(?:['’]s${END}|(?<=\\p{L}{4})${GENDER_SUFFIX})?`,
  "gu",
);

const termOf = remembered((word) => neutral(fold(word)));

/**
 * The words of a text, or of one span of it, with offsets into the whole text. `C++`, `C#`, `.NET` and `R&D` are
 * one token each; `Node.js`, `CI/CD` and `go-to-market` are several.
 */
export function tokenize(text: string, span?: Span): Token[] {
  const offset = span?.start ?? 0;
  const part = span ? text.slice(span.start, span.end) : text;
  const tokens: Token[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(part); match; match = WORD.exec(part)) {
    tokens.push({ term: termOf(match[1]!), start: offset + match.index, end: offset + WORD.lastIndex });
  }
  return tokens;
}

export const termsOf = (text: string): string[] => tokenize(text).map((token) => token.term);

const stopWords = new Map<string, Language[]>();
for (const language of LANGUAGES) {
  for (const term of listed(WORDS[language].stop).map(neutral)) {
    stopWords.set(term, [...(stopWords.get(term) ?? []), language]);
  }
}

/** Whether a term is a function word or a pronoun in any of our languages. */
export const isStopWord = (term: string): boolean => stopWords.has(term);

/** The terms that carry meaning. */
export const contentTerms = (text: string): string[] => termsOf(text).filter((term) => !isStopWord(term));

/** Which of our languages a text is nearest to, by the function words that only one of them has. */
export function detectLanguage(tokens: readonly Token[]): Language {
  const counts = new Map(LANGUAGES.map((language) => [language, 0]));
  for (const { term } of tokens) {
    const [language, other] = (term.length > 1 && stopWords.get(term)) || [];
    if (language && !other) counts.set(language, counts.get(language)! + 1);
  }
  return LANGUAGES.reduce((best, language) => (counts.get(language)! > counts.get(best)! ? language : best));
}
