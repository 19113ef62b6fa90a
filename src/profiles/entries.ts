import { ramp } from "../numbers.ts";
import type { Span } from "../text/span.ts";
import type { Dates } from "./dates.ts";
import { carriesOn, type Expected, type Head, type HeadLine, headLineOf, readHead, type Slot } from "./heads.ts";
import { countWords, cut, cutLine, endsInAbbreviation, fieldOf, type Line, type Piece } from "./lines.ts";
import type { Field } from "./resume.ts";

/** A role, a degree or a project: a head of a few lines, and the lines under it. */
export interface Entry extends Span {
  /** The title, the degree or the project's name. */
  what: Field | undefined;
  /** The employer or the school. */
  where: Field | undefined;
  place: Field | undefined;
  dates: Dates | undefined;
  head: Head;
  body: Line[];
}

/** What a resume does in most of its entries, which settles the doubtful ones. */
interface Habits {
  /** See `readHead`. */
  whatFirst: number;
  /** How many lines of a head stand above its dates, if most heads agree. */
  datesAt: number | undefined;
  /** What an entry without dates costs. */
  undated: number;
  /** What an entry costs that has no gap above it. */
  ungapped: number;
}

const MOST_HEAD_LINES = 5;
const ENTRY_COST: Record<Expected, number> = { work: 4.6, any: 5.2, education: 3.9, projects: 3.4 };
const UNDATED = { work: 2.5, education: 0.8, projects: 1 };
const GAP_INSIDE = 1.8;
const FIRST_GUESS: Habits = { whatFirst: 0.3, datesAt: undefined, undated: 0, ungapped: 0 };

/** "Nurse, St Mary's (2019-2021): Ran a ward of 30 beds" is a head and a duty. So is a duty beside the dates. */
function partHeadFromBody(line: Line): Line[] {
  if (!line.dates?.range || line.field || countWords(line.text) < 10) return [line];
  const [start, end] = [line.dates.start - line.start, line.dates.end - line.start];
  if (
    line.bullet &&
    line.text[start - 1] === "\t" &&
    end === line.text.length &&
    !/[|,–—]/.test(line.text.slice(0, 40))
  ) {
    return [{ ...cutLine(line, start), bullet: false }, cutLine(line, 0, start)];
  }
  for (const mark of line.text
    .slice(end, end + 140)
    .matchAll(/[.:] (?=[A-ZÀ-Þ]\S* (?:\S+ ){3})| [-–—] (?=[A-Z]\S* [a-z]+ (?:\S+ ){3})/g)) {
    const at = end + mark.index;
    if (mark[0][0] === "." && endsInAbbreviation(line.text.slice(0, at + 1))) continue;
    if (/(?: [a-zß-ÿ]+){3}|(?: [a-zß-ÿ]{4,}\b.*){3}/.test(line.text.slice(at, at + 120))) {
      return [cutLine(line, 0, at), { ...cutLine(line, at + mark[0].length), bullet: false }];
    }
  }
  return [line];
}

/** Most lines are plainly duties, and are spared the work of being read as a head. */
function mayBeHead(lines: readonly Line[], at: number, expected: Expected): boolean {
  const line = lines[at]!;
  if (line.field || line.dates?.range || expected === "education") return true;
  const words = countWords(line.text);
  if (!line.bullet) return words <= (line.text.endsWith(".") ? 12 : 24);
  const dated = (other?: Line) => other?.bullet && other.dates?.range;
  return words <= 14 && Boolean(line.dates || dated(lines[at + 1]) || dated(lines[at + 2]) || dated(lines[at - 1]));
}

/** Chooses the heads that together score highest, by dynamic programming over where each starts and ends. */
function chooseHeads(
  lines: readonly Line[],
  candidates: readonly (HeadLine | undefined)[],
  expected: Expected,
  habits: Habits,
) {
  const gapsTell = lines.filter((line) => line.gapAbove).length < 0.8 * lines.length;
  const total = new Float64Array(lines.length + 1);
  const chosen: (Head | undefined)[] = new Array(lines.length);
  for (let start = lines.length - 1; start >= 0; start--) {
    total[start] = total[start + 1]!;
    const first = lines[start]!;
    const opens =
      start === 0 ? 1.5 : (!gapsTell ? 0 : first.gapAbove ? 1 : -habits.ungapped) + (!first.bullet && lines[start - 1]!.bullet ? 0.4 : 0);
    let layout = opens + (first.bold || first.heading || first.size > 1.04 ? 0.8 : 0) - ENTRY_COST[expected];
    let datesAt = -1;
    const own: HeadLine[] = [];
    for (let end = start; end < start + MOST_HEAD_LINES && candidates[end]; end++) {
      const { line } = candidates[end]!;
      if (line.dates && datesAt >= 0) break;
      if (line.dates) datesAt = end - start;
      if (end > start && gapsTell && line.gapAbove) layout -= GAP_INSIDE;
      own.push(candidates[end]!);
      const head = readHead(own.slice(), habits.whatFirst);
      const habit = datesAt < 0 ? -habits.undated : datesAt === habits.datesAt ? 1 : 0;
      const bulletsFollow = !line.bullet && lines[end + 1]?.bullet ? 0.7 : 0;
      const score = head.score + layout + habit + bulletsFollow + total[end + 1]!;
      if (score > total[start]! && (head.what || head.where || line.dates?.range))
        [total[start], chosen[start]] = [score, head];
    }
  }
  const heads: { head: Head; at: number }[] = [];
  for (let at = 0; at < lines.length; at += chosen[at]?.lines.length ?? 1)
    if (chosen[at]) heads.push({ head: chosen[at]!, at });
  return heads;
}

function habitsOf(heads: readonly Head[], expected: Expected): Habits {
  let votes = 0;
  const places = new Array<number>(MOST_HEAD_LINES).fill(0);
  let dated = 0;
  for (const { what, where, lines } of heads) {
    if (what && where)
      votes +=
        Math.sign(where.part.start - what.part.start) * ramp(what.what + where.where - where.what - what.where, 0, 6);
    const at = lines.findIndex(({ line }) => line.dates);
    if (at >= 0) [places[at], dated] = [places[at]! + 1, dated + 1];
  }
  const gapped = heads.slice(1).filter(({ lines }) => lines[0]!.line.gapAbove).length;
 const usual = places.findIndex((count) => count > 1 && count > dated / 2);
  return {
    whatFirst: FIRST_GUESS.whatFirst + Math.max(-1.5, Math.min(1.2, 0.7 * votes)),
    datesAt: usual < 0 ? undefined : usual,
    undated: expected === "any" ? 6 : dated > 0 && dated >= heads.length / 3 ? UNDATED[expected] : 0,
    ungapped: gapped >= (heads.length - 1) / 2 ? 1.2 : 0,
  };
}

/** The text from one slot to another on the same line, with any bracket that it opens closed. */
function through(first: Slot, last: Slot): Piece {
  const { line } = first;
  const piece = cut(line, first.part.start - line.start, last.part.end - line.start);
  const open = piece.text.lastIndexOf("(") > piece.text.lastIndexOf(")");
  if (open && line.text[piece.end - line.start] === ")")
    return { ...piece, end: piece.end + 1, text: `${piece.text})` };
  if (open) return cut(piece, 0, piece.text.lastIndexOf("("));
  return piece.text.endsWith(".") && !endsInAbbreviation(piece.text) ? cut(piece, 0, piece.text.length - 1) : piece;
}

const sureness = (score: number): number => 0.5 + 0.49 * ramp(score, 0, 4.5);

function entryOf(head: Head, body: Line[]): Entry {
  const { slots, what, where, lines } = head;
  let last = what ? slots.indexOf(what) : -1;
  const takes = (slot?: Slot) =>
    slot && slot !== where && carriesOn(slot) && slot.part.traits.prose < 0.5 && slot.part.traits.school === 0;
  while (what && takes(slots[last + 1])) last++;
  const after = where ? slots.indexOf(where) : -1;
  const isPlace = (slot: Slot, at: number) =>
    slot !== what &&
    slot !== where &&
    (slot.place > 0 ||
      slot.part.label === "home" ||
      slot.line.field === "place" ||
      (at === after + 1 &&
        at > last &&
        slot.line === where?.line &&
        slot.rest < 0 &&
        !slot.part.traits.organisation &&
        countWords(slot.part.text) <= 3));
  const first = slots.findIndex(isPlace);
  let end = first;
  while (first >= 0 && slots[end + 1]?.part.joint === "comma" && slots[end + 1] !== what && slots[end + 1] !== where)
    end++;
  return {
    start: lines[0]!.line.start,
    end: (body.at(-1) ?? lines.at(-1)!.line).end,
    what: what && fieldOf(through(what, slots[last]!), sureness(what.what)),
    where: where && fieldOf(through(where, where), sureness(where.where + 1)),
    place: first < 0 ? undefined : fieldOf(through(slots[first]!, slots[end]!), 0.6 + 0.35 * slots[end]!.place),
    dates: lines.find(({ line }) => line.dates)?.line.dates,
    head,
    body,
  };
}

/** The entries among some lines, and the lines above the first. It reads twice: once to learn the resume's habits. */
export function findEntries(given: readonly Line[], expected: Expected): { above: Line[]; entries: Entry[] } {
  const lines = given.flatMap(partHeadFromBody);
  const candidates = lines.map((line, at) => (mayBeHead(lines, at, expected) ? headLineOf(line, expected) : undefined));
  let heads = chooseHeads(lines, candidates, expected, FIRST_GUESS);
  if (heads.length > 1 || expected === "any") {
    heads = chooseHeads(
      lines,
      candidates,
      expected,
      habitsOf(
        heads.map(({ head }) => head),
        expected,
      ),
    );
  }
  return {
    above: lines.slice(0, heads[0]?.at),
    entries: heads.map(({ head, at }, index) =>
      entryOf(head, lines.slice(at + head.lines.length, heads[index + 1]?.at)),
    ),
  };
}
