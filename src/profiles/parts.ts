import { cut, type Piece } from "./lines.ts";
import { degreeIn, STATE_CODE, type Traits, traitsOf } from "./traits.ts";
import { foldWord, LABELS, LISTS, wordsOf } from "./vocabulary.ts";
import type { Label } from "./words/words.ts";

/** What stands between a part and the one before it. `cell` is a tab, a bar, a dot or the dates. */
export type Joint = "line" | "cell" | "dash" | "slash" | "at" | "in" | "comma" | "bracket";

/** A stretch of a line that may be a title, an employer, a degree, a school or a place. */
export interface Part extends Piece {
  joint: Joint;
  label: Label | undefined;
  traits: Traits;
}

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
    return next.text.length <= 8 && !STATE_CODE.test(next.text) && LISTS.legalForms.word(foldWord(next.text)) === true;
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
 if (start === end) return;
    let from = start;
    const text = line.text.slice(start, end);
    JOINT.lastIndex = 0;
    for (let match = JOINT.exec(text); match; match = JOINT.exec(text)) {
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
