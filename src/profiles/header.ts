import { overlaps, type Span } from "../text/span.ts";
import { type Contact, findContacts } from "./contacts.ts";
import { addSentences, type Draft } from "./draft.ts";
import { countWords, cut, fieldOf, type Line, labelOf, type Piece, spanOf, split } from "./lines.ts";
import { addSkills } from "./lists.ts";
import { partsOf, traitsOf } from "./parts.ts";
import { LISTS, wordsOf } from "./vocabulary.ts";

const CELL = /\t| ?[|•·▪●◆] ?| [*] |; /g;
const PROSE_WORDS = 9;

export function addContacts({ identity }: Draft, contacts: readonly Contact[]): void {
  for (const { kind, field } of contacts) {
    if (!identity[kind].slice(0, 50).some(({ value }) => value === field.value)) identity[kind].push(field);
    if (field.end > field.start) identity.spans.push(spanOf(field));
  }
}

/** What is left of a line around some spans, cell by cell. A label stays with the cell after it. */
function cellsAround(line: Line, taken: readonly Span[]): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { start, end } of taken.toSorted((a, b) => a.start - b.start)) {
    pieces.push(cut(line, from, Math.max(from, start - line.start)));
    from = Math.min(line.text.length, end - line.start);
  }
  pieces.push(cut(line, from));
  return pieces.flatMap((piece) =>
    piece.text.split("\t").length === 2 && labelOf(piece) ? [piece] : split(piece, CELL),
  );
}

/** The town and country in an address: its last parts that are no street. */
function homeIn(address: Piece): Piece | undefined {
  const parts = partsOf(address).filter(
    ({ text }) => !(/\d/.test(text) && LISTS.streets.find(wordsOf(text))) && /\p{L}{2}/u.test(text),
  );
  const towns = parts
    .filter((part, at) => part.traits.place > 0 || (!/\d/.test(part.text) && (at > 0 || parts.length > 1)))
    .slice(-3);
  if (!towns.length) return undefined;
  const town = cut(address, towns[0]!.start - address.start, towns.at(-1)!.end - address.start);
  return cut(
    town,
    /^(?:[A-Z]-)?\d+ /.exec(town.text)?.[0].length ?? 0,
    town.text.length - (/,? [\d-]+$/.exec(town.text)?.[0].length ?? 0),
  );
}

/**
 * Reads the top of a resume, or a section of personal details. Prose is a summary and a title is the headline. All
 * else is taken for identity: an address in a form that we do not know must not be scored.
 */
export function addHeader(draft: Draft, lines: readonly Line[], isTop: boolean): void {
  const { identity, background, profile } = draft;
  let homeScore = background.home?.confidence ?? 0;
  for (const line of lines) {
    const isProse =
      countWords(line.text) >= PROSE_WORDS &&
      line.text.split(CELL).length <= 2 &&
      traitsOf(line.text.slice(0, 200)).prose >= 0.5 &&
      !labelOf(line);
    const contacts = findContacts(line, !isProse);
    addContacts(draft, contacts);
    if (isProse && (isTop || !LISTS.private.find(wordsOf(line.text)))) {
      addSentences(draft, profile.summary, [line]);
      continue;
    }
    const taken: Span[] = contacts.map(({ field }) => field);
    if (identity.name && overlaps(identity.name, line)) taken.push(identity.name);
    const cells = cellsAround(line, taken);
    for (const cell of cells) {
      const { label, value = cell } = labelOf(cell) ?? {};
      const words = wordsOf(value.text);
      const { title, organisation } = traitsOf(value.text);
      const isPrivate = label === "personal" || LISTS.private.find(words) !== undefined;
      const placed =
        !isPrivate &&
        (label === "home" || line.field === "place" || partsOf(value).some(({ traits }) => traits.place > 0));
      const isTitle =
        label === "title" ||
        line.field === "headline" ||
        (!label &&
          !isPrivate &&
          title >= 0.5 &&
          organisation < 0.5 &&
          !/^\d/.test(value.text) &&
          !(placed && /\d/.test(value.text)) &&
          !words.every((word) => LISTS.everydayNames.word(word)));
      if (isTitle && value.text) {
        if (profile.headline) profile.other.push(spanOf(value));
        else profile.headline = fieldOf(value, 0.5 + 0.45 * (label || line.field ? 1 : title));
      } else if (profile.headline && overlaps(profile.headline, line) && !label && !placed && !taken.length) {
        addSkills(draft, [{ ...line, ...cell }], false);
      } else {
        identity.spans.push(spanOf(cell));
        const isAddress =
          placed ||
          (!label &&
            /^[^\d,]{3,30}, [^\d,]{2,30}$/.test(value.text) &&
            !organisation &&
            !LISTS.documentTitles.find(words));
        if (value.text && (isPrivate || (isAddress && /\d/.test(value.text))))
          identity.personal.push(fieldOf(cell, label ? 0.95 : 0.7));
        const home = isAddress ? (homeIn(value) ?? (label && value)) : undefined;
        const score = label ? 0.95 : placed ? 0.85 : 0.6;
        if (home && home.text && score > homeScore) [background.home, homeScore] = [fieldOf(home, score), score];
      }
    }
  }
}
