import type { Piece } from "./lines.ts";
import type { Field } from "./resume.ts";

const NUMBER = "\\d{1,3}(?:[.,]\\d{1,2})?";
const GRADE = new RegExp(
  `\\b(c?gpa|grade|average|percentage|merit(?=:)|distinction(?=:)|nota(?: media)?|promedio|calificaci[oó]n|[a-z]{0,13}note|notendurchschnitt)\\b[^\\d\\n]{0,14}(${NUMBER})(?!\\d)(?: ?(?:/|out of|sobre|de|von) ?(${NUMBER})| ?(%))?` +
    `|\\b(${NUMBER})(?: ?/ ?(${NUMBER}))? (c?gpa)\\b`,
  "i",
);
/** British degree classes and Latin honours, at the middle of their usual range. */
const CLASSES: [RegExp, number][] = [
  [/summa cum laude|matr[ií]cula de honor/i, 9.8],
  [/magna cum laude|first[- ]class|with distinction|mit auszeichnung|sobresaliente/i, 9.2],
  [/cum laude/i, 8.8],
  [/upper second|\b2[:.](?:1|i)\b(?![.,]?\d)|with merit/i, 8],
  [/lower second|\b2:(?:2|ii)\b/i, 7],
];

const numberOf = (text: string): number => Number(text.replace(",", "."));

function outOfTen(label: string, value: number, scale: number | undefined): number {
  if (scale) return (10 * value) / scale;
  // German marks run down from 1.0 to a bare pass at 4.0. This inverts the modified Bavarian formula, with a pass at 5.
  if (/note/i.test(label) && value >= 1 && value <= 4) return 10 - (5 * (value - 1)) / 3;
  if (/gpa|grade/i.test(label) && value <= 4) return 2.5 * value;
  if (/gpa/i.test(label) && value <= 5) return 2 * value;
  return value <= 10 ? value : value <= 20 ? value / 2 : value / 10;
}

/** The first grade in an education entry, brought to 0-10. */
export function findGrade({ text, start }: Piece): Field<number> | undefined {
  const field = (match: RegExpExecArray, value: number, confidence: number) => ({
    value: Math.round(10 * value) / 10,
    start: start + match.index,
    end: start + match.index + match[0].length,
    confidence,
  });
  const match = GRADE.exec(text);
  if (match) {
    const scale = match[4] ? "100" : (match[3] ?? match[6]);
    const value = outOfTen(match[1] ?? match[7]!, numberOf(match[2] ?? match[5]!), scale ? numberOf(scale) : undefined);
    if (value <= 10) return field(match, value, scale ? 0.95 : 0.8);
  }
  const bare = /^(\d(?:[.,]\d\d?)?) ?\/ ?(4|5|10)(?:[.,]0+)?$/m.exec(text);
  if (bare && numberOf(bare[1]!) <= Number(bare[2]))
    return field(bare, (10 * numberOf(bare[1]!)) / Number(bare[2]), 0.8);
  for (const [pattern, value] of CLASSES) {
    const named = pattern.exec(text);
    if (named) return field(named, value, 0.6);
  }
  return undefined;
}
