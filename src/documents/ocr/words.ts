import type Tesseract from "tesseract.js";
import type { Run } from "../layout/cells.ts";

/** Below this confidence, out of 100, a word is more often a smudge or an icon than what it is read as. */
const LEAST_CONFIDENCE = 25;
/** What Tesseract makes of a list marker, and of an icon. */
const MARKER = /^[e¢«»©®°*+=•·.o-]{1,2}$/;
const ICON = /^[&©®£@€¥§%‘“][\p{L}\d©]?$/u;
/** Body type is taken to be this many points, so that a picture of any resolution is laid out like a page. */
const BODY_POINTS = 10;

/** From 0 to 100: how sure the engine is of a page, each character counting the same. */
export function confidenceOf(lines: readonly Tesseract.Line[]): number {
  const words = lines.flatMap((line) => line.words);
  const length = words.reduce((total, word) => total + word.text.length, 0);
  return length && words.reduce((total, word) => total + word.confidence * word.text.length, 0) / length;
}

const heightOf = (line: Tesseract.Line): number => line.rowAttributes.rowHeight;

/** Recognised words as runs. Heights that differ only by the noise of measuring them become one size. */
export function runsOfWords(lines: readonly Tesseract.Line[]): Run[] {
  const heights = lines.flatMap((line) => line.words.map(() => heightOf(line))).sort((a, b) => a - b);
  const body = heights[heights.length >> 1] ?? 1;
  const scale = BODY_POINTS / (1.05 * body);
  return lines.flatMap((line) => {
    const ratio = heightOf(line) / body;
    const size = BODY_POINTS * (ratio < 1.25 ? 1 : Math.round(ratio * 5) / 5);
    const baseline = (scale * (line.baseline.y0 + line.baseline.y1)) / 2;
    return line.words.flatMap(({ text, bbox, confidence }, index) => {
      const opens = !index || bbox.x0 - line.words[index - 1]!.bbox.x1 > 2 * body;
      const marker = opens && MARKER.test(text) && /^[\p{Lu}\d]/u.test(line.words[index + 1]?.text ?? "A");
      if (!marker && opens && ICON.test(text) && confidence < 90) return [];
      if (!marker && confidence < LEAST_CONFIDENCE && text.length < 6) return [];
      return [
        {
          text: marker || /^[«¢]$/.test(text) ? "•" : text,
          left: scale * bbox.x0,
          right: scale * bbox.x1,
          baseline,
          size,
          bold: false,
          spaced: true,
        },
      ];
    });
  });
}
