import { cut, endsInAbbreviation, type Piece } from "./lines.ts";
import { degreeIn, STATE_CODE, type Traits, traitsOf } from "./traits.ts";
import { foldWord, LABELS, LISTS, wordsOf } from "./vocabulary.ts";
import type { Label } from "./words/words.ts";

/** What stands between a part and the one before it. `cell` is a tab, a bar, a dot or the dates. */
export type Joint = "line" | "cell" | "dash" | "slash" | "at" | "in" | "from" | "comma" | "bracket";

/** A stretch of a line that may be a title, an employer, a degree, a school or a place. */
export interface Part extends Piece {
  joint: Joint;
  label: Label | undefined;
  traits: Traits;
}

const JOINT =
  /\t| ?[|•·▪●◆] ?| [-–—/]{1,2} |[–—]|- (?=[A-Z])| -(?=[A-Z])| @ ?|[,;:] |(?<=^|[a-zß-ÿ]{4}|\))\. | ?\(|\)| ([a-z]{2,4}) (?:(?:the|la|el|der|dem) (?=[A-Z])|(?=[^a-zß-ÿ]))/g;

function jointOf(mark: string, word: string | undefined): Joint | undefined {
  if (word) return LISTS.at.word(word) ? "at" : LISTS.atMaybe.word(word) ? "in" : LISTS.atSchool.word(word) && "from";
  if (mark.includes("@")) return "at";
  if (mark.includes("(")) return "bracket";
  if (mark.includes("/")) return "slash";
  return /^[,;]/.test(mark) ? "comma" : /[-–—:).]/.test(mark) ? "dash" : "cell";
}

/** Whether what follows a joint is still the same name: "Acme, Inc.", "University of Texas at Austin". */
function continues(last: Part, next: Piece, joint: Joint, whole: () => string): boolean {
  if (joint === "comma") {
    return next.text.length <= 8 && !STATE_CODE.test(next.text) && LISTS.legalForms.word(foldWord(next.text)) === true;
  }
  if (joint !== "at" && joint !== "in" && joint !== "from") return false;
  if (joint === "in" && degreeIn(last.text)?.field) return false;
  if (joint === "from" || degreeIn(whole())?.start === 0) return joint !== "at" && !traitsOf(next.text).school;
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
      mark[0] === ":" || (mark === "\t" && joint === "line" && !line.text.includes("\t", to + 1))
        ? LABELS.whole(wordsOf(piece.text))
        : undefined;
    if (labelled && piece.text[0] !== "[") {
      label = labelled;
      return;
    }
    const last = parts.at(-1);
    if (last && continues(last, piece, joint, () => line.text.slice(last.start - line.start, to))) {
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
      if (!next || (match[0] === ". " && endsInAbbreviation(text.slice(0, match.index + 1)))) continue;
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
