import { cut, endsInAbbreviation, type Line, LONGEST_HEAD, type Piece } from "./lines.ts";
import { degreeIn, type Joint, type Part, partsOf } from "./parts.ts";

/** What the entries of a section are expected to be. */
export type Expected = "work" | "education" | "projects" | "any";

/** A part, with how well it would serve as each field of an entry's head. */
export interface Slot {
  part: Part;
  line: Line;
  /** As the title, the degree or the project's name. */
  what: number;
  /** As the employer or the school. */
  where: number;
  /** As neither. */
  rest: number;
  /** How much of a place it is, given its neighbours. */
  place: number;
}

/** A line that may belong to a head, and what it earns or costs to put it there. */
export interface HeadLine {
  line: Line;
  slots: Slot[];
  score: number;
}

/** One way to read some lines as the head of an entry. */
export interface Head {
  lines: readonly HeadLine[];
  slots: Slot[];
  what: Slot | undefined;
  where: Slot | undefined;
  score: number;
}

const MOST_PARTS = 10;
const WHERE_AFTER: Record<Joint, number> = { line: 1.5, cell: 1.2, dash: 1, at: 2.5, in: 0.3, comma: 0.7, bracket: 0 };
const WHAT_AFTER: Record<Joint, number> = {
  line: 0.6,
  cell: 0.4,
  dash: 0.2,
  at: -2,
  in: -1.5,
  comma: -0.3,
  bracket: -1.2,
};
const LABELLED = 6;
const NEVER = -20;

function slotOf(part: Part, at: number, parts: readonly Part[], line: Line, expected: Expected): Slot {
  const { title, organisation, school, prose, aside } = part.traits;
  const next = parts[at + 1];
  // "Callao" is unknown to us, but "Callao, Peru" is a place, unless its words say that it is a firm.
  const beforePlace =
    next?.joint === "comma" && next.traits.place > 0 && organisation < 0.3 && title < 0.4 && countsAsTown(part);
  const place = Math.max(part.traits.place, beforePlace && !parts[at + 2]?.traits.place ? 0.25 : 0);
  const label = line.field ?? part.label;
  const degree = (expected === "education" || expected === "any") && !aside && degreeIn(part.text) ? 1 : 0;
  const named =
    expected === "education"
      ? Math.max(degree * (degreeIn(part.text)?.start === 0 ? 1 : 1 - 0.7 * school), 0.25 * title)
      : Math.max(title, degree);
  const body = expected === "education" ? Math.max(school * (1 - 0.7 * degree), 0.7 * organisation) : organisation;
  let what = WHAT_AFTER[part.joint] + 4.5 * named - 2 * body - 3 * place - 2 * prose;
  let where = WHERE_AFTER[part.joint] + 2.8 * body - 2.5 * named - 2.6 * place - 3 * prose;
  if (expected === "projects") [what, where] = [what + (part.joint === "line" ? 2 : 0), where - 1.6];
  if (next?.traits.place && !place) where += 0.6;
  if (label === "title" || label === "degree") [what, where] = [what + LABELLED, NEVER];
  else if (label === "employer" || label === "school") [what, where] = [NEVER, where + LABELLED];
  else if (label === "field" && expected === "education") [what, where] = [what + 1, NEVER];
  else if (label || aside) [what, where] = [NEVER, NEVER];
  return { part, line, what, where, place, rest: aside || label ? 0.2 : place ? 0.2 + 0.6 * place : -0.3 - prose };
}

const countsAsTown = ({ text }: Piece): boolean => text.split(" ").length <= 3 && !/[&\d]|[a-z][A-Z]/.test(text);

/** A date inside a sentence says when something happened, and opens no entry. */
function isMidSentence(line: Line): boolean {
  const { start, end, range } = line.dates!;
  const before = line.text.slice(Math.max(0, start - line.start - 12), start - line.start);
  const after = line.text.slice(end - line.start, end - line.start + 4);
  return (/^ [a-z]{3}/.test(after) && start > line.start) || (!range && /\b(?:in|en|im|of|the|for|by) $/.test(before));
}

/** Returns nothing for a line that cannot be part of a head. */
export function headLineOf(line: Line, expected: Expected): HeadLine | undefined {
  if (line.text.length > LONGEST_HEAD && !line.field) return undefined;
  const stated = line.field && line.field !== "dates";
  const dated = line.dates && !stated && !isMidSentence(line);
  const parts = partsOf(line, dated ? line.dates : undefined);
  if (parts.length > MOST_PARTS) return undefined;
  if (stated && parts[0]) parts.splice(0, parts.length, { ...parts[0], ...cut(line, 0) });
  if (!parts.length && !dated) return undefined;
  let score = !dated ? 0 : line.dates!.range ? 5 : expected === "work" || expected === "any" ? 2.2 : 3;
  if (line.field) score += 3;
  if (line.bullet) score -= expected === "education" ? 1 : 2;
  if (line.text.endsWith(".") && !endsInAbbreviation(line.text)) score -= expected === "education" ? 0.7 : 2;
  if (line.text.endsWith(":") && !dated) score -= 2;
  if (parts[0]?.label === "duties" || parts[0]?.label === "people") score -= 6;
  if (!stated) for (const part of parts) score -= 2 * part.traits.prose;
  const own = dated || !line.dates ? line : { ...line, dates: undefined };
  return { line: own, score, slots: parts.map((part, at) => slotOf(part, at, parts, own, expected)) };
}

/** Whether `slot` carries on the title or degree before it: "Director, Product Management". */
export const carriesOn = (slot: Slot): boolean =>
  slot.part.joint !== "line" &&
  slot.part.joint !== "cell" &&
  slot.part.joint !== "at" &&
  !slot.place &&
  !slot.part.traits.aside &&
  !slot.part.label;

/** What a choice of title and employer gains or loses by where the two stand. */
function arrangement(
  lines: readonly HeadLine[],
  slots: readonly Slot[],
  what: number,
  where: number,
  whatFirst: number,
): number {
  let score = what < 0 || where < 0 ? 0 : what < where ? whatFirst : -whatFirst;
  for (const at of [what, where]) {
    const before = slots[at - 1];
    if (!before || before.line !== slots[at]!.line || at - 1 === what || at - 1 === where || before.part.traits.aside)
      continue;
    // A field rarely follows a part that is left unexplained, and a place comes last.
    score -= before.place ? 0.8 : slots[what]?.line === before.line && what < at && carriesOn(before) ? 0 : 0.7;
  }
  for (const { line, slots: own } of lines) {
    const used = line.dates || line === slots[what]?.line || line === slots[where]?.line;
    if (used) continue;
    if (line === lines[0]!.line) score -= 1;
    if (!own.some((slot) => slot.rest > 0)) score -= 1;
  }
  return score;
}

/**
 * The best reading of some lines as one head. `whatFirst` is the resume's habit: above 0 where titles stand before
 * employers, below 0 where they stand after.
 */
export function readHead(lines: readonly HeadLine[], whatFirst: number): Head {
  const slots = lines.flatMap((line) => line.slots);
  let base = 0;
  for (const line of lines) base += line.score;
  for (const slot of slots) base += slot.rest;
  let [best, bestWhat, bestWhere] = [Number.NEGATIVE_INFINITY, -1, -1];
  for (let what = -1; what < slots.length; what++) {
    const asWhat = what < 0 ? 0 : slots[what]!.what - slots[what]!.rest;
    for (let where = -1; where < slots.length; where++) {
      const gain = asWhat + (where < 0 ? 0 : slots[where]!.where - slots[where]!.rest);
      if ((where === what && what >= 0) || gain + Math.abs(whatFirst) <= best) continue;
      const score = gain + arrangement(lines, slots, what, where, whatFirst);
      if (score > best) [best, bestWhat, bestWhere] = [score, what, where];
    }
  }
  return { lines, slots, what: slots[bestWhat], where: slots[bestWhere], score: base + best };
}
