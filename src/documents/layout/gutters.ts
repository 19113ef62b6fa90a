import { isDateLike, isSectionHeading } from "../landmarks.ts";
import { endsOpen, startsMidSentence } from "../wrapping.ts";
import { type Cell, isItem, rowsOf } from "./cells.ts";

/** A strip of white at `x` that runs down rows `from` to `to`, the latter excluded. */
export interface Gutter {
  x: number;
  from: number;
  to: number;
}

type Rows = readonly (readonly Cell[])[];

/** Each is tried at a cost that grows with the page, so their number is fixed. */
const MOST_EDGES = 12;
const MOST_GUTTERS = 10;
const FEWEST_LINES = 2;

export const crosses = (row: readonly Cell[], x: number): boolean =>
  row.some((cell) => cell.left < x && cell.right > x);

export function sidesOf(rows: Rows, x: number): [left: Cell[], right: Cell[]] {
  const cells = rows.flat();
  return [cells.filter((cell) => cell.left < x), cells.filter((cell) => cell.left >= x)];
}

export const lengthOf = (cells: readonly Cell[]): number => cells.reduce((total, cell) => total + cell.text.length, 0);

/** Just left of where many lines or a heading start, and just right of where many end. */
function edgesOf(rows: Rows): number[] {
  const counts = new Map<number, number>();
  const count = (x: number, lines = 1) => counts.set(x, (counts.get(x) ?? 0) + lines);
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      count(Math.floor(cell.left / 2) * 2 - 2, isSectionHeading(cell.text) ? 3 : 1);
      if (index < row.length - 1) count(Math.ceil(cell.right / 2) * 2 + 3);
    }
  }
  return [...counts]
    .filter(([, lines]) => lines >= FEWEST_LINES)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_EDGES)
    .map(([x]) => x);
}

/** Every strip with text on both sides, the tallest first. */
function stripsOf(rows: Rows): Gutter[] {
  const strips = new Map<string, Gutter & { weight: number }>();
  for (const x of edgesOf(rows)) {
    let [from, left, right] = [0, 0, 0];
    for (let to = 0; to <= rows.length; to++) {
      const row = rows[to];
      if (row && !crosses(row, x)) {
        if (row[0]!.left < x) left++;
        if (row.at(-1)!.left >= x) right++;
        continue;
      }
      const key = `${from} ${to} ${left} ${right}`;
      if (Math.min(left, right) >= FEWEST_LINES && !strips.has(key)) {
        strips.set(key, { x, from, to, weight: to - from + Math.min(left, right) / 2 });
      }
      [from, left, right] = [to + 1, 0, 0];
    }
  }
  return [...strips.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_GUTTERS);
}

const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.length && items.filter(test).length / items.length;

const wraps = (lines: readonly Cell[]): number =>
  share(lines, (line, index) => index > 0 && (startsMidSentence(line.text) || endsOpen(lines[index - 1]!.text)));

/** How far a line's baseline, top or middle is from that of the nearest line of the other side, in ems. */
function offset(line: Cell, others: readonly Cell[]): number {
  let low = 0;
  for (let high = others.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (others[middle]!.baseline < line.baseline) low = middle + 1;
    else high = middle;
  }
  const distances = others.slice(Math.max(0, low - 1), low + 1).flatMap((other) => {
    const [drop, taller] = [other.baseline - line.baseline, other.size - line.size];
    return [drop, drop - 0.35 * taller, drop - 0.9 * taller].map(Math.abs);
  });
  return Math.min(...distances) / line.size;
}

/** The headings of a side that have their own text below them, which a label beside its text has not. */
const sectionsOf = (lines: readonly Cell[]): Cell[] =>
  lines.filter((line, index) => {
    const next = lines[index + 1];
    if (!next || !isSectionHeading(line.text) || isSectionHeading(next.text)) return false;
    const sameStyle = line.size === next.size && line.bold === next.bold && line.text !== line.text.toUpperCase();
    return (
      next.baseline - line.baseline < 3.6 * line.size && (!sameStyle || next.baseline - line.baseline < 2.2 * line.size)
    );
  });

/** How often the file, as it draws, passes from one side to the other. */
function turnsAcross(rows: Rows, x: number): number {
  const drawn = rows.flat().sort((a, b) => a.drawn - b.drawn);
  return drawn.filter((cell, index) => index > 0 && cell.left < x !== drawn[index - 1]!.left < x).length;
}

/**
 * Whether the two sides of a strip are read one after the other, like a sidebar and the body, or row by row, like
 * dates beside roles and labels beside values. Each sign adds to one score.
 */
function areColumns(rows: Rows, x: number): boolean {
  const sides = sidesOf(rows, x);
  const [lesser, greater] = sides
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .map((cells) => rowsOf(cells).map((row) => row[0]!)) as [Cell[], Cell[]];
  const opens = (line: Cell, index: number) => !index || line.baseline - lesser[index - 1]!.baseline > 1.9 * line.size;
  const isLevel = (line: Cell) => offset(line, greater) < 0.17;
  const body = lesser.filter((line) => !isSectionHeading(line.text));
  const datedShare = (lines: Cell[]) => share(lines, (line) => isDateLike(line.text));
  const dated = Math.max(datedShare(body), greater.length <= lesser.length ? datedShare(greater) : 0);
  const level = share(
    lesser.filter(opens),
    (line) => isLevel(line) || (isSectionHeading(line.text) && offset(line, greater) > 1),
  );
  const sections = sectionsOf(lesser);
  const passed = sections.filter(
    (line) => offset(line, greater) < 0.9 && !isDateLike(lesser[lesser.indexOf(line) + 1]!.text),
  );
  const turns = turnsAcross(rows, x);
  const signs: [boolean, number][] = [
    [sections.length > 0 && sectionsOf(greater).length > 0, 4],
    [passed.length > 0, 2.5],
    [share(lesser, isItem) > 0.4 && share(greater, isItem) > 0.2, 3],
    [wraps(lesser) > 0.3 && wraps(greater) > 0.3 && lesser.length > 3, 2.5],
    [level < 0.6, lesser.length > 3 ? 2 : 1],
    [level > 0.85, -1],
    [turns <= 2 && lesser.length > 2, 1.5],
    [turns > 2 && turns >= lesser.filter(opens).length, -1],
    [dated >= 0.25, -2],
    [dated >= 0.45, -3],
    [body.length < lesser.length / 3, -4],
    [share(sides[0], (cell) => cell.text.endsWith(":") && !isSectionHeading(cell.text)) >= 0.5, -4],
    [lesser.length < 3, -1.5],
  ];
  return signs.reduce((score, [shown, weight]) => score + (shown ? weight : 0), 0) > 0;
}

/** Columns that open with headings side by side start there: the short lines above them are the page's head. */
function belowHead(rows: Rows, gutter: Gutter): Gutter {
  const { x, from, to } = gutter;
  const headed = (side: boolean) =>
    rows.findIndex(
      (row, index) =>
        index >= from && index < to && row.some((cell) => cell.left < x === side && isSectionHeading(cell.text)),
    );
  const [left, right] = [headed(true), headed(false)];
  const first = Math.min(left, right);
  const abreast = first >= 0 && Math.abs(rows[left]![0]!.baseline - rows[right]![0]!.baseline) < 14;
  return abreast && first - from <= 8 ? { x, from: first, to } : gutter;
}

/** A heading below the right column, and above text of full width, opens that text and not more of the left column. */
function aboveNextSection(rows: Rows, gutter: Gutter): Gutter {
  const { x, to } = gutter;
  const end = rows.findLastIndex((row, index) => index < to && row.at(-1)!.left >= x);
  const heading = rows.findLastIndex((row, index) => index > end && index < to && isSectionHeading(row[0]!.text));
  return heading < 0 || to === rows.length ? gutter : { ...gutter, to: heading };
}

/**
 * A list set in two columns lines up by chance with what follows it. Where the file draws both sides as it goes, and
 * only the left has headings, each of its sections is judged alone.
 */
function bySection(rows: Rows, strip: Gutter): Gutter[] {
  const { x, from, to } = strip;
  const inside = rows.slice(from, to);
  if (inside.some((row) => row.some((cell) => cell.left >= x && isSectionHeading(cell.text)))) return [strip];
  const [left, right] = sidesOf(inside, x);
  const headsRows = inside.filter((row) => row.length > 2 && isSectionHeading(row[0]!.text)).length > 1;
  if (lengthOf(left) < lengthOf(right) && !headsRows) return [strip];
  const headings = inside.flatMap((row, index) => (isSectionHeading(row[0]!.text) ? [from + index] : []));
  if (!headings.length || turnsAcross(inside, x) <= 2) return [strip];
  return [from, ...headings.map((heading) => heading + Number(rows[heading]!.length === 1))]
    .map((start, index) => ({ x, from: start, to: headings[index] ?? to }))
    .filter((part) => sidesOf(rows.slice(part.from, part.to), x).every((side) => side.length >= FEWEST_LINES));
}

/** The tallest strip that parts two columns. */
export function findGutter(rows: Rows): Gutter | undefined {
  for (const strip of stripsOf(rows)) {
    const gutter = bySection(rows, strip).find(({ x, from, to }) => areColumns(rows.slice(from, to), x));
    if (gutter) return aboveNextSection(rows, belowHead(rows, gutter));
  }
  return undefined;
}
