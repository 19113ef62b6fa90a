import { titleLikeness } from "../taxonomy/clean-title.ts";
import { contains } from "../text/span.ts";
import { countWords, cut, fieldOf, type Line, labelOf, type Piece, split } from "./lines.ts";
import type { Field } from "./resume.ts";
import { headingWording } from "./sections.ts";
import { traitsOf } from "./traits.ts";
import { LABELS, LISTS, wordsOf } from "./vocabulary.ts";

/** A name stands this near the top, unless its size or a label shows it elsewhere. */
const TOP_LINES = 12;
const MOST_LINES = 150;
const IS_NAME = 2;
const BEST_WORDING = 4;
const BETWEEN = /\t| ?[|•·] ?| [-–—/] |, |: | \(|\) | (?=\S+@|\+?\d)/g;
const NAME_WORD = /^(?:[dl]['’]|[ae]l-)?["“(]?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*["”)]?$/u;

/** Without "Dr." or "Curriculum Vitae of" before it. */
function bare(piece: Piece): Piece {
  const lead = /^(?:curriculum vitae|resume|résumé|cv|lebenslauf)(?: (?:of|de|von))? /i.exec(piece.text)?.[0] ?? "";
  let rest = cut(piece, lead.length);
  for (let word = /^(\S+) /.exec(rest.text); word; word = /^(\S+) /.exec(rest.text)) {
    const words = wordsOf(word[1]!);
    if (/^\p{Lu}\.$/u.test(word[1]!) || !words.every((part) => LISTS.honorifics.word(part))) break;
    rest = cut(rest, word[0].length);
  }
  return rest;
}

/** How much some words look like a person's name, wherever they stand. */
function wordingScore({ text }: Piece, handles: string, isHeld: (word: string) => boolean): number {
  const written = text.split(/ +/);
  if (text.length > 60 || written.length > 6) return -10;
  const words = wordsOf(text);
  const isLower = text === text.toLowerCase() && text !== text.toUpperCase() && /^[\p{L} '-]+$/u.test(text);
  if (!isLower && !written.every((word) => NAME_WORD.test(word) || LISTS.nameParticles.word(word))) return -10;
  if (headingWording(words)?.strays === 0 || LABELS.whole(words)) return -10;
  if (LISTS.documentTitles.find(words.filter((word) => !LISTS.everydayNames.word(word)))) return -10;
  const inHandles = words.filter((word) => word.length > 2 && handles.includes(word)).length;
  // Baker and Koch are names before they are trades, and Lindqvist only ends like one. A real headline recurs in the roles.
  const trades = words.filter(
    (word) => !LISTS.everydayNames.word(word) && !handles.includes(word) && titleLikeness(word) >= 0.5,
  );
  const { organisation, place } = traitsOf(text);
  let score =
    (written.length === 1 ? -0.75 : written.length <= 4 ? 1 : 0) + 1.5 * Math.min(2, inHandles) - (isLower ? 2 : 0);
  score -= (trades.some(isHeld) ? 6 : 0.9 * trades.length) + 3 * organisation;
  if (place) score -= 3;
  if (LISTS.streets.find(words.slice(1)) || headingWording(words)) score -= 1.5;
  return score;
}

/** "First name: Ana" and "Surname: Silva", in either order. */
function labelledName(lines: readonly Line[]): Field | undefined {
  const labelled = lines
    .slice(0, 4 * TOP_LINES)
    .flatMap((line) => labelOf(line) ?? [])
    .filter(({ value }) => value.text && value.text.length < 60);
  const find = (...labels: string[]) => labelled.find(({ label }) => labels.includes(label))?.value;
  const [given, family] = [find("givenName"), find("familyName", "name")];
  if (!given || !family || Math.abs(given.start - family.start) > 200) return undefined;
  const span = { start: Math.min(given.start, family.start), end: Math.max(given.end, family.end) };
  return { ...span, value: `${given.text} ${family.text}`, confidence: 0.95 };
}

/** The person's name: the best of the short stretches near the top, by wording, size, place and the e-mail address. */
export function findName(all: readonly Line[]): Field | undefined {
  const stated = all.find((line) => line.field === "name");
  if (stated) return fieldOf(stated, 1);
  const lines = all.slice(0, MOST_LINES);
  const hasHandle = lines.map(({ text }) => text.length < 300 && (text.includes("@") || text.includes("linkedin.")));
  const handles = wordsOf(
    lines
      .filter((_, at) => hasHandle[at])
      .flatMap(({ text }) => text.match(/\S+@|\/in\/\S+/g) ?? [])
      .join(" "),
  ).join("");
  const largest = Math.max(...lines.map((line) => line.size));
  const isHeld = (word: string) =>
    !lines.some((line) => line.dates) ||
    lines.some(
      (line, at) =>
        line.dates?.range && lines.slice(Math.max(1, at - 2), at + 3).some(({ text }) => wordsOf(text).includes(word)),
    );
  let best: { piece: Piece; score: number } | undefined;
  let underHeading = false;
  let rank = 0;
  for (const [at, line] of lines.entries()) {
    const isLargest = largest > 1.15 && line.size >= 0.87 * largest;
    const nearHandle = hasHandle[at] || hasHandle[at + 1] || hasHandle[at + 2];
    if (line.text.length > 200 || line.field || (at >= TOP_LINES && !isLargest && !nearHandle)) continue;
    const labelled = labelOf(line);
    const isLabelled = labelled?.label === "name" || labelled?.label === "givenName";
    let position =
      Math.max(0, 3 - rank) + (isLargest ? 3 : 0) + (isLabelled ? 5 : 0) + (line.bold || line.heading ? 0.5 : 0);
    if (best && position + BEST_WORDING <= best.score) continue;
    const words = wordsOf(line.text);
    const heading = headingWording(words);
    if (heading?.strays === 0) underHeading = heading.kind !== "personal";
    if (heading?.strays === 0 || (labelled && !isLabelled)) continue;
    const pieces = split(isLabelled ? labelled.value : line, BETWEEN).slice(0, 3);
    const next = lines[at + 1];
    // A name in large type may take two lines or two cells, and "Silva, Ana" is one name.
    const [given, family] = [bare(line), next && split(next, BETWEEN)[0]];
    if (
      next &&
      family &&
      (isLargest || !(next.gapAbove || underHeading)) &&
      !/\s/.test(given.text) &&
      Math.abs(next.size / line.size - 1) < 0.15 &&
      countWords(family.text) <= 2
    ) {
      pieces.push({ start: given.start, end: family.end, text: `${given.text} ${family.text}` });
    } else if (/^[^\s,]+(?:\t|, )[^\s,]+$/.test(line.text) && !/, [A-Z.]{2,5}$|, Ph/.test(line.text)) {
      pieces.push({ ...line, text: line.text.replace(/,?\s/, " ") });
    }
    if (line.bullet) position -= 2;
    if (underHeading && !isLargest && !words.some((word) => word.length > 3 && handles.includes(word))) position -= 3.5;
    for (const [index, whole] of pieces.entries()) {
      const piece = bare(whole);
      const score =
        position + wordingScore(piece, handles, isHeld) - (piece.start > line.start && index > 0 ? 0.75 : 0);
      if (piece.text && score >= IS_NAME && score > (best?.score ?? 0)) best = { piece, score };
    }
    if (!LISTS.documentTitles.find(words)) rank += best ? 1 : 0.5;
    if (line.text.startsWith("[")) rank += 3;
  }
  return labelledName(lines) ?? (best && fieldOf(best.piece, Math.min(0.99, 0.5 + 0.06 * best.score)));
}

const PAGE_NUMBER = /^(?:(?:page|seite|p[aá]gina) ?)?\d{1,2}(?: ?(?:\/|of|von|de) ?\d)?$/i;
const PLACE_AND_DAY =
  /^[^\d,]{3,24}, (?:(?:den|am|a) )?\d{1,2}(?:\. ?\d{1,2}\. ?|\. [a-zä]{3,9} | de [a-z]{4,10} de )\d{4}$/i;

/** Whether a line is only the name, a running header or footer, or the place and day of signing. */
export function isFurniture(line: Line, name: Field | undefined): boolean {
  const { text } = line;
  if (name && (contains(name, line) || text === name.value)) return true;
  if (text.length > 90 || line.field || line.bullet || line.dates?.range) return false;
  if (PAGE_NUMBER.test(text) || (line.dates && PLACE_AND_DAY.test(text))) return true;
  if (!name || line.start <= name.start || !(text.includes(name.value) || /\d$/.test(text))) return false;
  const words = wordsOf(text);
  return (
    LISTS.documentTitles.find(words) !== undefined &&
    (text.includes(name.value) || LISTS.documentTitles.at(words, 0) !== undefined)
  );
}
