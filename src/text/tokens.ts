import { LANGUAGES, type Language, listed, WORDS } from "./language.ts";
import { neutral } from "./neutral.ts";
import { detached, remembered } from "./remembered.ts";
import type { Span } from "./span.ts";

/** A word of a text. `term` is folded and gender-neutral, so it is for comparing; show the span instead. */
export interface Token extends Span {
  term: string;
}

/** Lower case without accents or ligatures. The length may change, so offsets do not carry over. */
export const fold = (text: string): string =>
  /[^\0-\x7f]/.test(text)
    ? text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss")
    : text.toLowerCase();

const LETTER = /[\p{L}\p{N}\p{M}]/u;
const [UNSEEN, OTHER, IN_WORD] = [0, 1, 2];
const kinds = new Uint8Array(0x110000);

function inWord(point: number): boolean {
  if (kinds[point] === UNSEEN) kinds[point] = LETTER.test(String.fromCodePoint(point)) ? IN_WORD : OTHER;
  return kinds[point] === IN_WORD;
}

const END = "(?![\\p{L}\\p{N}\\p{M}])";
/** What makes a name of the letters before it: C++, C#, R&D. */
const SYMBOL = /(?<=[A-Za-z])(?:\+\+|#)(?![A-Za-z])|(?<=(?<![A-Za-z])[A-Z])&[A-Z](?![A-Za-z0-9])/y;
/** What is no part of the term: a genitive, or the other gender, as in Lehrer*in, Kaufmann/-frau and enfermero/a. */
const SUFFIX = new RegExp(
  `(?:['’]s|(?<=\\p{L}{4})(?:(?:[*:_]|/-?)(?:in(?:nen)?|frau|mann|[ao]s?|e?r|e)|\\(-?(?:in(?:nen)?|[ao]s?|r)\\)))${END}`,
  "uy",
);

function past(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

const RECENT = 2 ** 16;
const recentWords: string[] = new Array(RECENT).fill("");
const recentTerms: string[] = new Array(RECENT).fill("");
const oneCopy = remembered((term) => term);

/** Most words have been seen before, and are recognised in place by their hash, with no string cut out for them. */
function termAt(text: string, start: number, end: number, hash: number): string {
  const slot = (hash ^ (hash >>> 16)) & (RECENT - 1);
  const seen = recentWords[slot]!;
  if (seen.length !== end - start || !text.startsWith(seen, start)) {
    const word = detached(text.slice(start, end));
    recentWords[slot] = word;
    recentTerms[slot] = oneCopy(neutral(fold(word)));
  }
  return recentTerms[slot]!;
}

const [SPACE, DOT, COMMA] = [0x20, 0x2e, 0x2c];

/**
 * The words of a text, or of one span of it, with offsets into the whole text. `C++`, `C#`, `.NET` and `R&D` are
 * one token each; `Node.js`, `CI/CD` and `go-to-market` are several.
 */
export function tokenize(text: string, span?: Span): Token[] {
  const first = span ? span.start : 0;
  const limit = span ? Math.min(span.end, text.length) : text.length;
  const tokens: Token[] = [];
  for (let at = first; at < limit; ) {
    let start = at;
    let hash = 0;
    let point = 0;
    for (; at < limit; at += point > 0xffff ? 2 : 1) {
      point = text.codePointAt(at)!;
      if (kinds[point] !== IN_WORD && (point === SPACE || !inWord(point))) break;
      hash = (Math.imul(hash, 31) + point) | 0;
    }
    if (at === start) {
      at++;
      continue;
    }
    const dotted = start > first && text.charCodeAt(start - 1) === DOT && tokens.at(-1)?.end !== start - 1;
    if (dotted && at - start === 3 && text.slice(start, at).toLowerCase() === "net") start--;
    let end = at;
    if (at < limit && point > SPACE && point !== COMMA && point !== DOT) {
      end = Math.min(limit, past(SYMBOL, text, at));
      at = Math.min(limit, past(SUFFIX, text, end));
    }
    tokens.push({ term: termAt(text, start, end, hash), start, end: at });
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

/** Whether a text is really in the language that it is nearest to: Romanian is nearest to Spanish. */
export const isWrittenIn = (tokens: readonly Token[], language: Language): boolean =>
  tokens.some(({ term }) => term === WORDS[language].and);
