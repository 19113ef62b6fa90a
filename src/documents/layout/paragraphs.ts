import { BULLET } from "../glyphs.ts";
import { isDateLike, isSectionHeading } from "../landmarks.ts";
import type { Line } from "../lines.ts";
import { endsOpen, joinWrapped, startsMidSentence } from "../wrapping.ts";
import type { Cell } from "./cells.ts";

/** Rows of one column of one page, read from top to bottom. */
export interface Passage {
  page: number;
  rows: Cell[][];
}

/** A cell with the lines that it wraps onto. */
interface Paragraph {
  text: string;
  first: Cell;
  last: Cell;
  /** How far right the text of its last line could have run. */
  margin: number;
  line: OpenLine;
}

interface OpenLine {
  paragraphs: Paragraph[];
  page: number;
  gapAbove: boolean;
}

/** A line of fewer characters than this that fills its column may as well be an item of a list. */
const PROSE_LENGTH = 48;
const MOST_OPEN_CELLS = 12;
const LABEL = /^\p{Lu}[\p{L} &/-]{1,30}:(?: |$)/u;

const isItem = (cell: Cell): boolean => cell.bullet === true || BULLET.test(cell.text);

/** For each cell, the furthest right that any cell with about the same left edge reaches. */
function marginsOf(rows: readonly Cell[][]): (cell: Cell) => number {
  const reach = new Map<number, number>();
  const step = (cell: Cell) => Math.round(cell.left / 16);
  for (const row of rows)
    for (const cell of row) reach.set(step(cell), Math.max(cell.right, reach.get(step(cell)) ?? 0));
  return (cell) => Math.max(...[-1, 0, 1].map((near) => reach.get(step(cell) + near) ?? 0));
}

/** Justified text has wide spaces, which are not cell borders. */
function withoutStretch(row: readonly Cell[]): Cell[] {
  const cells: Cell[] = [];
  for (const cell of row) {
    const before = cells.at(-1);
    const close = before && cell.left - before.right < 2 * cell.size && before.last.bold === cell.bold;
    if (
      close &&
      (/[-–—]$/.test(before.text) ||
        /^[-–—](?: |$)/.test(cell.text) ||
        (row.length > 2 && startsMidSentence(cell.text)))
    ) {
      cells[cells.length - 1] = { ...before, text: `${before.text} ${cell.text}`, right: cell.right, last: cell.last };
    } else cells.push(cell);
  }
  return cells;
}

function continues(
  { text, first, last, margin, line }: Paragraph,
  cell: Cell,
  turned: boolean,
  alone: boolean,
): boolean {
  const drop = cell.baseline - last.baseline;
  if (!turned && (drop < 0.5 * cell.size || drop > 1.9 * cell.size)) return false;
  if (Math.abs(last.last.size - cell.size) > 0.08 * cell.size) return false;
  const near = (a: number, b: number) => Math.abs(a - b) < 0.6 * cell.size;
  const hangs = near(cell.left, last.indent);
  const flush = near(cell.right, last.right) || near(cell.left + cell.right, last.left + last.right);
  const under =
    hangs || (cell.left > last.left - 2.5 * cell.size && cell.left < Math.min(last.right, last.left + 12 * cell.size));
  if (!under && !flush) return false;
  if (isDateLike(text) && isDateLike(cell.text))
    return /(?:[-–—]|\b(?:to|bis|a))$/.test(text) || /^(?:[-–—]|\p{Ll})/u.test(cell.text);
  if (isItem(cell)) return false;
  if (isSectionHeading(`${text} ${cell.text}`) && first.bold === cell.bold) return true;
  if (isSectionHeading(text) || (isSectionHeading(cell.text) && !startsMidSentence(cell.text))) return false;
  const space = cell.text.indexOf(" ");
  const word = ((cell.right - cell.left) * ((space < 0 ? cell.text.length : space) + 1)) / cell.text.length;
  const room = margin - last.right - 1.25 * word;
  const sameWeight = last.last.bold === cell.bold;
  const long = last.text.length >= PROSE_LENGTH;
  if (endsOpen(text) || /\S [-–—]$/.test(text))
    return (sameWeight || room < 0) && (room < 0.35 * (margin - last.left) || !alone);
  if (startsMidSentence(cell.text) && !isDateLike(cell.text)) {
    const list = first === last && startsMidSentence(text) && !long;
    return (sameWeight || long) && !list && last.text.includes(" ") && room < 0.2 * (margin - last.left);
  }
  if (room > 0 || !under || LABEL.test(cell.text)) return false;
  if (isItem(first))
    return (
      hangs &&
      (sameWeight || !cell.allBold) &&
      (!turned || !/[.!?]$/.test(text)) &&
      (alone || cell.indent > first.left + 2)
    );
  const closed =
    /(?:[.!?:]|\d{4}\)?)$/.test(text) || isDateLike(cell.text) || /\b(?:19|20)\d\d\b.{0,12}$|[|@]/.test(cell.text);
  return (
    long &&
    sameWeight &&
    !closed &&
    alone &&
    !turned &&
    (line.paragraphs.length === 1 || line.paragraphs[0]!.first !== first)
  );
}

/** The usual distance between baselines, in ems. */
function leadingOf(passages: readonly Passage[]): number {
  const steps = passages
    .flatMap(({ rows }) =>
      rows.slice(1).map((row, index) => (row[0]!.baseline - rows[index]![0]!.baseline) / row[0]!.size),
    )
    .filter((step) => step > 0.9)
    .sort((a, b) => a - b);
  return Math.min(2, steps[Math.floor(steps.length / 3)] ?? 1.2);
}

function linesOf({ paragraphs, page, gapAbove }: OpenLine): Line[] {
  const [head, ...rest] = paragraphs as [Paragraph, ...Paragraph[]];
  const { size, bold, allBold, bullet } = head.first;
  const styled = head.text === head.text.toUpperCase() || size > 1.1 * (rest[0]?.first.size ?? size);
  const ownLine = rest.length > 0 && ((styled && isSectionHeading(head.text)) || isItem(rest[0]!.first));
  if (ownLine) {
    return [
      ...linesOf({ paragraphs: [head], page, gapAbove }),
      ...linesOf({ paragraphs: rest, page, gapAbove: false }),
    ];
  }
  const lead = paragraphs.find(({ text }) => !isDateLike(text))?.first ?? head.first;
  const whole =
    (allBold && head.last.allBold) ||
    (bold && head.first === head.last && /[|·•,–—] /.test(head.text) && !LABEL.test(head.text) && !isItem(head.first));
  const text = paragraphs.map((paragraph) => paragraph.text).join("\t");
  return [
    {
      text,
      size: Math.round(2 * lead.size) / 2,
      bold: rest.length ? lead.bold || whole : whole,
      bullet,
      page,
      gapAbove,
    },
  ];
}

/** Turns the rows of one flow of text into lines, joining what only wrapped, across pages too. */
export function paragraphsOf(passages: readonly Passage[], vocabulary: () => ReadonlySet<string>): Line[] {
  const leading = leadingOf(passages);
  const lines: OpenLine[] = [];
  let open: Paragraph[] = [];
  for (const { page, rows } of passages) {
    const marginOf = marginsOf(rows);
    for (const [index, written] of rows.entries()) {
      const row = withoutStretch(written);
      const fresh: Cell[] = [];
      for (const cell of row) {
        const above = open.findLast(
          ({ last }) => last.left < cell.right && cell.left < last.right && last.baseline !== cell.baseline,
        );
        if (above && continues(above, cell, index === 0, row.length === 1)) {
          Object.assign(above, {
            text: joinWrapped(above.text, cell.text, vocabulary),
            last: cell,
            margin: marginOf(cell),
          });
        } else fresh.push(cell);
      }
      const before = rows[index - 1]?.[0];
      const step = before ? row[0]!.baseline - before.baseline : 0;
      const gapAbove = before ? step > (leading + 0.38) * Math.min(row[0]!.size, before.size) : !lines.length;
      const line: OpenLine = { paragraphs: [], page, gapAbove };
      const busy = fresh.length < row.length || row.some(isItem);
      for (const cell of fresh) {
        // A date or a place that hangs beside running text belongs to the line that its stack started on.
        const stack =
          busy &&
          !isItem(cell) &&
          open.findLast(
            ({ last, line }) =>
              line.paragraphs.length > 1 &&
              last.left < cell.right &&
              cell.left < last.right &&
              last.text.length < PROSE_LENGTH &&
              Math.abs(cell.baseline - last.baseline) < 1.9 * cell.size,
          );
        const owner = stack && cell.text.length < PROSE_LENGTH ? stack.line : line;
        const paragraph = { text: cell.text, first: cell, last: cell, margin: marginOf(cell), line: owner };
        owner.paragraphs.push(paragraph);
        open.push(paragraph);
      }
      if (line.paragraphs.length) lines.push(line);
      open = open
        .filter(({ last }) => Math.abs(row[0]!.baseline - last.baseline) < 1.2 * last.size)
        .slice(-MOST_OPEN_CELLS);
    }
  }
  return lines.flatMap(linesOf);
}
