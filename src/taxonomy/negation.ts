import { isStopWord, type Token } from "../text/tokens.ts";
import { phraseList, termSet } from "./words/lists.ts";

const deniesNext = phraseList("deniesNext");
const deniesLast = phraseList("deniesLast");
const notDenials = phraseList("notDenials");
const denials = termSet("denials");
const knowing = termSet("knowing");
const turns = termSet("turns");
const conjunctions = termSet("conjunctions");
const articles = termSet("articles");

const REACH = 12;
/** "No prior hands-on experience": how far from the denial the word of knowing may stand. */
const TO_KNOWING = 4;
const CLAUSE_END = /[;!?\n•|()–—]|[.:]\s|\s-\s/;
/** After a comma, this many content words in a row are a new statement and no longer a list of names. */
const LONGEST_ITEM = 3;

const gapBefore = (text: string, tokens: readonly Token[], at: number) =>
  text.slice(tokens[at - 1]!.end, tokens[at]!.start);

/** Whether the words from a denial up to the name stay one statement, such as "… with SAP, Oracle or Sage". */
function reaches(text: string, tokens: readonly Token[], from: number, at: number): boolean {
  let item = -1;
  for (let index = from + 1; index <= at; index++) {
    const gap = gapBefore(text, tokens, index);
    const { term } = tokens[index]!;
    const listFollows = gap.trim() === ":" && !gap.includes("\n");
    if ((CLAUSE_END.test(gap) && !listFollows) || turns().has(term)) return false;
    if (gap.includes(",") || (index > from + TO_KNOWING && conjunctions().has(term))) item = 0;
    if (item < 0 || index === at || conjunctions().has(term)) continue;
    if (isStopWord(term) || knowing().has(term) || /..ed$/.test(term) || ++item > LONGEST_ITEM) return false;
  }
  return true;
}

/** "No SAP yet" denies SAP, and "no audit findings" denies the findings. */
function endsPhrase(text: string, tokens: readonly Token[], last: number): boolean {
  const next = tokens[last + 1]?.term;
  return !next || isStopWord(next) || turns().has(next) || /\S|\n/.test(gapBefore(text, tokens, last + 1));
}

function deniedBefore(text: string, tokens: readonly Token[], at: number, last: number): boolean {
  for (let from = at - 1; from >= Math.max(0, at - REACH); from--) {
    if (deniesNext(tokens, from)) return reaches(text, tokens, from, at);
    if (!denials().has(tokens[from]!.term) || notDenials(tokens, from)) continue;
    const between = tokens.slice(from + 1, at);
    const after = tokens.slice(last + 1, last + 1 + TO_KNOWING);
    const denied =
      between.slice(0, TO_KNOWING).some(({ term }) => knowing().has(term)) ||
      (between.every(({ term }) => articles().has(term)) && endsPhrase(text, tokens, last)) ||
      (between.length < TO_KNOWING && after.slice(0, 2).some(({ term }) => knowing().has(term)));
    if (denied && gapBefore(text, tokens, from + 1) !== "-") return reaches(text, tokens, from, at);
  }
  return false;
}

/** "SAP: none", "SAP (not yet)", "SAP experience is not required". The denial must end its clause. */
function deniedAfter(text: string, tokens: readonly Token[], last: number): boolean {
  for (let from = last + 1; from < tokens.length && from < last + TO_KNOWING; from++) {
    const { term } = tokens[from]!;
    const denial = deniesLast(tokens, from);
    if (denial) {
      const end = from + denial.terms.length;
      const ends =
        end === tokens.length || /\S|\n/.test(gapBefore(text, tokens, end)) || turns().has(tokens[end]!.term);
      return ends && !/[,;.\n•|]/.test(text.slice(tokens[last]!.end, tokens[from]!.start));
    }
    if (!knowing().has(term) && !isStopWord(term)) return false;
  }
  return false;
}

/**
 * Whether the text denies having what the tokens from `at` to `last` name: "No experience with SAP yet". A denial of
 * something else, as in "no downtime on Kubernetes", is none.
 */
export const isNegated = (text: string, tokens: readonly Token[], at: number, last = at): boolean =>
  deniedBefore(text, tokens, at, last) || deniedAfter(text, tokens, last);
