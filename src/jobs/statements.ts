import type { Block, Document } from "../documents/document.ts";
import { endsOpen } from "../documents/wrapping.ts";
import { flatten } from "../text/cues.ts";
import { textOf } from "../text/span.ts";

/** A sentence, a list item or a heading of an ad. */
export interface Statement {
  text: string;
  flat: string;
  /** Part of a list item. */
  bullet: boolean;
  /** Opens an item of a numbered list. */
  numbered: boolean;
  /** The first of its line or list item. */
  opens: boolean;
  /** Set in bold or larger type, or marked as a heading by the format. */
  prominent: boolean;
  /** The index of its block. */
  block: number;
}

/** No requirement runs longer. The rest of a longer sentence is left out, which bounds what any pattern can cost. */
export const LONGEST_STATEMENT = 1000;
const LARGER_TYPE = 1.15;

/** Where a line break stood before an export lost it: a list marker, or a wide gap. */
const LOST_BREAK =
  /(?<marker>[•●▪■◦➢►✓·¿](?=\s)|[•●▪■◦➢►✓]|(?<=^|\s)(?:[-–*o](?=\t|\s\s)|(?<=[.;:]\s|\s\s|\t)(?:[-–*]{1,2}(?=\s?[\p{Lu}\d])|o(?=\s\p{Lu}))|[-*](?=\p{Lu}\p{Ll})))|(?<=^|\t|\s\s|[.;:]\s|\bor\s)(?<number>\(?(?:\d{1,2}|[a-hA-H](?=\)|\.\t))[.)])(?=\s+\p{L}|\p{Lu})|\t| {2,}/gu;
/** A spaced hyphen before a capital is a dash, unless a paragraph is full of them. */
const SPACED_DASH = /(?<=\S) [-–*] (?=\p{Lu})/gu;
const DASHES_IN_A_LIST = 3;

const SENTENCE_END = /(?<=[.!?][”")]?)\s+(?=[¿¡“"(]?[\p{Lu}\d])(?!(?<=\b\d\d?\. )\p{L}+ \d{4})/gu;
const ABBREVIATION =
  /(?:\b(?:\p{L}|e\.g|i\.e|ph\.? ?d|[bm]\.?(?:sc|eng|tech)|vs|inc|ltd|co|no|nr|num|dr|mr|ms|mrs|sr|sra|jr|st|dept|approx|min|max|mind|ca|bzw|ggf|inkl|incl|bspw|insb|evtl|dipl|ing|ej|ref|tel|exp|yrs?))\.\s+$/iu;

interface Piece {
  text: string;
  marker?: "bullet" | "number";
}

function splitLostBreaks(line: string, first: Piece["marker"]): Piece[] {
  const listed = (line.match(SPACED_DASH)?.length ?? 0) >= DASHES_IN_A_LIST;
  const text = listed ? line.replace(SPACED_DASH, " • ") : line;
  const pieces: Piece[] = [];
  let marker = first;
  let from = 0;
  const cut = (to: number) => {
    const piece = text.slice(from, to).trim();
    if (!piece) return;
    const above = pieces.at(-1);
    const continues = above && !marker && (endsOpen(above.text) || /^[\p{Ll}(&]/u.test(piece));
    if (continues) above.text = `${above.text.slice(0, 4 * LONGEST_STATEMENT)} ${piece}`;
    else pieces.push({ text: piece, marker });
    marker = undefined;
  };
  for (const match of text.matchAll(LOST_BREAK)) {
    cut(match.index);
    marker = match.groups!.number ? "number" : match.groups!.marker ? "bullet" : marker;
    from = match.index + match[0].length;
  }
  cut(text.length);
  return pieces;
}

function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let from = 0;
  for (const { index, 0: gap } of text.matchAll(SENTENCE_END)) {
    if (ABBREVIATION.test(text.slice(Math.max(from, index - 12), index + 1))) continue;
    sentences.push(text.slice(from, index));
    from = index + gap.length;
  }
  return [...sentences, text.slice(from)];
}

function markerOf(text: string, block: Block): Piece["marker"] {
  if (!block.bullet) return undefined;
  return /\d[.)] $/.test(text.slice(Math.max(0, block.start - 3), block.start)) ? "number" : "bullet";
}

export function withText<S extends Statement>(statement: S, text: string): S {
  const kept = text.trim().slice(0, LONGEST_STATEMENT);
  return { ...statement, text: kept, flat: flatten(kept) };
}

/** The statements of an ad in order, whether its lines are kept or run together. */
export function statementsOf({ text, blocks }: Document): Statement[] {
  return blocks.flatMap((block, index) => {
    const prominent = Boolean(block.heading || block.bold) || (block.size ?? 1) >= LARGER_TYPE;
    return splitLostBreaks(textOf(text, block), markerOf(text, block)).flatMap(({ text, marker }) =>
      splitSentences(text).map((sentence, at) => {
        const opens = at === 0;
        const shape = { bullet: Boolean(marker), numbered: opens && marker === "number", opens, prominent };
        return withText({ ...shape, block: index, text: "", flat: "" }, sentence);
      }),
    );
  });
}
