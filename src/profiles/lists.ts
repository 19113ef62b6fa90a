import { findLanguages, type LanguageMention } from "../taxonomy/qualifications.ts";
import { isStopWord } from "../text/tokens.ts";
import type { Draft } from "./draft.ts";
import { countWords, cut, fieldOf, type Line, leadOf, type Piece, sentencesOf, spanOf } from "./lines.ts";
import { partsOf } from "./parts.ts";
import type { Field } from "./resume.ts";
import { headingWording } from "./sections.ts";
import { LISTS, wordsOf } from "./vocabulary.ts";

const ITEM_MARK = /[()]|[,;] |,(?=[A-Za-z])|\t| ?[|•·▪●◆] ?| [/*] /g;
/** An item of more words is a sentence, whose commas part no items. */
const LONGEST_ITEM = 7;

/** The items of a list on one line. Commas within brackets part nothing. */
function itemsOf(piece: Piece): Piece[] {
  const items: Piece[] = [];
  let [from, depth] = [0, 0];
  for (const mark of piece.text.matchAll(ITEM_MARK)) {
    if (mark[0] === "(" || mark[0] === ")") depth = Number(mark[0] === "(");
    else if (!depth || mark[0] === "\t") {
      items.push(cut(piece, from, mark.index));
      from = mark.index + mark[0].length;
    }
  }
  items.push(cut(piece, from, piece.text.length - Number(piece.text.endsWith("."))));
  return items
    .map((item) => cut(item, /^(?:and|und|y|&) /.exec(item.text)?.[0].length ?? 0))
    .filter(({ text }) => /[^\s\d%.]/.test(text));
}

function addLanguage({ profile }: Draft, { code, level, start, end }: LanguageMention): void {
  const known = profile.languages.find(({ value }) => value.code === code);
  if (!known) profile.languages.push({ value: { code, level }, start, end, confidence: level ? 0.95 : 0.85 });
  else known.value.level ??= level;
}

/** Adds the languages of a line if that is all that it lists: "German market" and "Java, Polish notation" add none. */
function takeLanguages(draft: Draft, piece: Piece, expected: boolean): boolean {
  const mentions = findLanguages(draft.text, piece);
  if (!mentions.length) return false;
  let rest = "";
  let from = piece.start;
  for (const { start, end } of mentions) [rest, from] = [rest + draft.text.slice(from, start), Math.max(from, end)];
  const others = wordsOf(rest + draft.text.slice(from, piece.end)).filter((word) => !isStopWord(word));
  const levelled = mentions.some(({ level }) => level);
  if (!expected && others.length > (levelled ? 2 : 0)) return false;
  for (const mention of mentions) addLanguage(draft, mention);
  return true;
}

/** Reads a section of skills or of languages. Either may hold the other: "Languages: Java, Python". */
export function addSkills(draft: Draft, lines: readonly Line[], ofLanguages: boolean): void {
  const { skills, languages } = draft.profile;
  let afterLanguage = false;
  for (const line of lines) {
    if (ofLanguages && takeLanguages(draft, line, true)) {
      afterLanguage = true;
      continue;
    }
    if (afterLanguage && countWords(line.text) <= 4 && !line.text.includes(",")) {
      // The level may stand on a line of its own, under the language.
      const last = languages.at(-1)!;
      last.value.level ??= findLanguages(draft.text, { start: last.start, end: line.end })[0]?.level;
      continue;
    }
    const lead = leadOf(line);
    const isGroup = lead && (lead.colon || headingWording(lead.words)) && lead.words.length <= 5;
    // "Python: advanced" names a skill and "Databases: MySQL" a group, which is a claim as well.
    const rest = isGroup ? cut(line, lead.rest) : line;
    if (isGroup && rest.text && !headingWording(lead.words)) {
      const isLevel =
        countWords(rest.text) <= 3 &&
        (LISTS.claimsBasic.find(wordsOf(rest.text)) ?? LISTS.claimsExpert.find(wordsOf(rest.text)));
      if (takeLanguages(draft, line, false)) continue;
      if (isLevel) {
        skills.push(fieldOf(line, 0.85));
        continue;
      }
      draft.profile.other.push(spanOf(cut(line, 0, lead.rest)));
    }
    const items = itemsOf(rest);
    if (
      items.some(({ text }) => countWords(text) > LONGEST_ITEM) ||
      (items.length > 1 && /\b(?:no|not|sin|kein\w*|ohne)\b/i.test(rest.text))
    ) {
      for (const sentence of sentencesOf({ ...line, ...rest }))
        skills.push(fieldOf(cut(rest, sentence.start - rest.start, sentence.end - rest.start), 0.6));
    } else {
      const speaks = findLanguages(draft.text, rest).length > 0;
      if (speaks && takeLanguages(draft, rest, false)) continue;
      for (const item of items) if (!(speaks && takeLanguages(draft, item, false))) skills.push(fieldOf(item, 0.9));
    }
  }
}

/** Reads certificates, courses, awards or publications: one to a line, with the schools and towns beside them masked. */
export function addItems(draft: Draft, list: Field[], lines: readonly Line[]): void {
  for (const line of lines) {
    const parts = line.text.length > 300 ? [] : partsOf(line, line.dates);
    if (line.dates && parts.every(({ traits }) => traits.aside || traits.place)) continue;
    const isSchool = (at: number) =>
      parts[at]!.traits.school > 0 &&
      parts[at]!.traits.title < 0.4 &&
      !LISTS.certificates.find(wordsOf(parts[at]!.text));
    const school = parts.findIndex((_, at) => isSchool(at));
    for (const [at, part] of parts.entries()) {
      if (school >= 0 && (at === school || (at > school && (part.traits.place || parts[at + 1]?.traits.place))))
        draft.backgroundSpans.push(spanOf(part));
    }
    if (school === 0 && parts.every((part, at) => at === 0 || part.traits.place || parts[at + 1]?.traits.place))
      continue;
    list.push(fieldOf(line, 0.85));
  }
}
