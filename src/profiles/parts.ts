import { titleLikeness } from "../taxonomy/clean-title.ts";
import { findDegrees } from "../taxonomy/qualifications.ts";
import { remembered } from "../text/remembered.ts";
import { isStopWord } from "../text/tokens.ts";
import { isMonth } from "./dates.ts";
import { cut, type Piece } from "./lines.ts";
import { LABELS, LISTS, wordsOf } from "./vocabulary.ts";
import type { Label } from "./words/words.ts";

/** What stands between a part and the one before it. `cell` is a tab, a bar, a dot or the dates. */
export type Joint = "line" | "cell" | "dash" | "slash" | "at" | "in" | "comma" | "bracket";

/** What a few words look like, wherever they stand. Each from 0 to 1. */
export interface Traits {
  title: number;
  organisation: number;
  school: number;
  place: number;
  /** A country, or the code of a state: what stands before it is a town. */
  region: boolean;
  /** A certificate, course or other study without a degree. */
  programme: number;
  /** A remark on a degree: "Thesis", "Dean's List". */
  note: boolean;
  /** It reads as a sentence and not as a name. */
  prose: number;
  /** "Full-time", "2 years 3 months", a web address: at home in a heading line, and none of its fields. */
  aside: boolean;
}

/** A stretch of a line that may be a title, an employer, a degree, a school or a place. */
export interface Part extends Piece {
  joint: Joint;
  label: Label | undefined;
  traits: Traits;
}

const STATE_CODE = /^[A-Z]{2}(?: \d{5}(?:-\d{4})?| [A-Z]\d[A-Z] ?\d[A-Z]\d)?$|^(?:NSW|VIC|QLD|D\.C\.)$/;
const POSTCODE = /(?:^|\s|[A-Z]-)\d{4,6}(?:$|\s)|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/;

export const isKnownPlace = (words: readonly string[]): boolean =>
  Boolean(LISTS.countries.whole(words) ?? LISTS.places.whole(words));

function placeLikeness(text: string, words: readonly string[]): number {
  const named = words.filter((word) => word.charCodeAt(0) > 57);
  if (isKnownPlace(named) || (named.length && named.every((word) => LISTS.placeless.word(word)))) return 1;
  if (LISTS.placeless.whole(named) || /^(?:Greater .*|.* (?:Bay|Metropolitan)) Area$/.test(text)) return 1;
  if (named.length < words.length && LISTS.streets.find(named)) return 0.9;
  if (STATE_CODE.test(text)) return 0.6;
  return words.length <= 4 && POSTCODE.test(text) ? 0.7 : 0;
}

function proseLikeness(text: string, words: readonly string[]): number {
  const lower = (text.match(/(?<= )[a-zß-ÿ]{3,}/g) ?? []).filter((word) => !isStopWord(word)).length;
  const startsLower = /^[a-zß-ÿ]+ /.test(text);
  return Math.min(1, Math.max(0, lower - 1) * 0.2 + Math.max(0, words.length - 7) * 0.15 + (startsLower ? 0.25 : 0));
}

export const traitsOf = remembered((text): Traits => {
  const words = wordsOf(text);
  const content = words.filter((word) => word.charCodeAt(0) > 57 && !LISTS.until.word(word));
  const aside =
    content.every(
      (word) => LISTS.durations.word(word) ?? LISTS.dateLeads.word(word) ?? (word.length > 3 && isMonth(word)),
    ) ||
    Boolean(LISTS.terms.whole(content) ?? LISTS.present.whole(content)) ||
    /^(?:https?:|www\.)\S+$/.test(text);
  const last = words.at(-1) ?? "";
  const legalForm =
    words.length > 1 && (LISTS.legalForms.word(last) ?? /\bS\.?[AL]\.?(?:U\.?)?$|\be\. ?V\.?$|\bGmbH\b/.test(text));
  const school = LISTS.schools.find(words) ? 1 : 0;
  const named = LISTS.organisations.find(words) ?? LISTS.selfEmployed.whole(words);
  // A firm's name is in capitals throughout, and a title need not be: "Fast food crew".
  const lastWord = text.slice(text.lastIndexOf(" ") + 1);
  const sentenceCase = words.length > 1 && words.length <= 5 && /^[a-zß-ÿ]{4,}$/.test(lastWord) && !school;
  const title = aside
    ? 0
    : LISTS.arrangements.whole(words)
      ? 0.35
      : Math.max(titleLikeness(text), sentenceCase ? 0.3 : 0);
  return {
    title: legalForm ? title / 2 : title,
    // "Bank Teller" and "School Nurse" are titles.
    organisation: legalForm ? 1 : (school ? 0.9 : named ? 0.7 : 0) * (1 - 0.8 * title),
    school,
    place: placeLikeness(text, words),
    region: STATE_CODE.test(text) || LISTS.countries.whole(words) === true,
    programme: (LISTS.programmes.find(words) ?? LISTS.certificates.find(words) ?? LISTS.courses.find(words)) ? 1 : 0,
    note: LISTS.studyNotes.at(words, 0) !== undefined,
    prose: proseLikeness(text, words),
    aside,
  };
});

export const degreeIn = remembered((text) => findDegrees(text)[0] ?? null);

const JOINT =
  /\t| ?[|•·▪●◆] ?| [-–—/]{1,2} |[–—]| @ ?|[,;:] | ?\(|\)| ([a-z]{2,4}) (?=[^a-zß-ÿ]|(?:the|la|el|der|dem) [A-Z])/g;

function jointOf(mark: string, word: string | undefined): Joint | undefined {
  if (word) return !LISTS.at.word(word) ? undefined : LISTS.in.word(word) || word === "para" ? "in" : "at";
  if (mark.includes("@")) return "at";
  if (mark.includes("(")) return "bracket";
  if (mark.includes("/")) return "slash";
  return /^[,;]/.test(mark) ? "comma" : /[-–—:)]/.test(mark) ? "dash" : "cell";
}

/** Whether what follows a joint is still the same name: "Acme, Inc.", "University of Texas at Austin". */
function continues(last: Part, next: Piece, joint: Joint): boolean {
  if (joint === "comma") {
    return (
      next.text.length <= 14 &&
      !STATE_CODE.test(next.text) &&
      LISTS.legalForms.word(wordsOf(next.text).join("")) === true
    );
  }
  if (joint !== "at" && joint !== "in") return false;
  if (degreeIn(last.text)) return joint === "in" && !traitsOf(next.text).school;
  return last.traits.title < 0.4 && (last.traits.school > 0 || (joint === "in" && last.traits.organisation > 0));
}

/** Splits a line at every mark that may part two fields. Its `dates` part it too, and are left out. */
export function partsOf(line: Piece, dates?: { start: number; end: number }): Part[] {
  const parts: Part[] = [];
  let joint: Joint = "line";
  let label: Label | undefined;

  function add(from: number, to: number, mark: string): void {
    let piece = cut(line, from, to);
    if (!/[^\s.[\]()"“”]/.test(piece.text)) return;
    const labelled =
      mark[0] === ":" || (mark === "\t" && joint === "line") ? LABELS.whole(wordsOf(piece.text)) : undefined;
    if (labelled && (mark !== "\t" || labelled !== "employer")) {
      label = labelled;
      return;
    }
    const last = parts.at(-1);
    if (last && continues(last, piece, joint)) {
      piece = cut(line, last.start - line.start, to);
      parts[parts.length - 1] = { ...last, ...piece, traits: traitsOf(piece.text) };
    } else
      parts.push({ start: piece.start, end: piece.end, text: piece.text, joint, label, traits: traitsOf(piece.text) });
    label = undefined;
  }

  function scan(start: number, end: number): void {
    let from = start;
    for (const match of line.text.slice(start, end).matchAll(JOINT)) {
      const next = jointOf(match[0], match[1]);
      if (!next) continue;
      const before = parts.length;
      add(from, start + match.index, match[0]);
      from = start + match.index + match[0].length;
      if (parts.length && !label && (parts.length > before || joint !== "cell")) joint = next;
    }
    add(from, end, "");
  }

  scan(0, dates ? dates.start - line.start : line.text.length);
  if (dates) {
    label = undefined;
    if (parts.length) joint = "cell";
    scan(dates.end - line.start, line.text.length);
  }
  return parts;
}
