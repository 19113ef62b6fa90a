import { stripVTControlCharacters } from "node:util";
import type { Document } from "./document.ts";
import { BULLET } from "./glyphs.ts";
import { assemble, checkLength, type Line } from "./lines.ts";
import { isMarkdown, readMarkdown } from "./markdown.ts";
import { endsOpen, joinWrapped, LONGEST_PARAGRAPH, startsMidSentence } from "./wrapping.ts";

/** Editors and mail programs wrap between these widths. A longer line was never wrapped. */
const NARROWEST_WRAP = 50;
const WIDEST_WRAP = 135;

/** Joins the lines that were broken only to fit a width. */
function unwrap(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let width = 0;
  for (const line of lines) {
    const above = joined.at(-1);
    const text = line.text.trim();
    const couldWrap = above && width >= NARROWEST_WRAP && width <= WIDEST_WRAP && !above.heading && !line.heading;
    if (
      couldWrap &&
      text &&
      above.text.length < LONGEST_PARAGRAPH &&
      !BULLET.test(text) &&
      (endsOpen(above.text) || startsMidSentence(text))
    ) {
      above.text = joinWrapped(above.text, text);
    } else joined.push({ ...line, text });
    width = text && line.text.trimEnd().length ? line.text.trimEnd().length : 0;
  }
  return joined;
}

/** Plain text or Markdown. In plain text only spacing changes: wrapped lines join, and wide gaps become tabs. */
export function documentFromText(text: string): Document {
  checkLength(text.length);
  const plain = (text.includes("\x1B") ? stripVTControlCharacters(text) : text).replaceAll("\u00A0", " ");
  const written = plain.split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/);
  const reading = isMarkdown(plain)
    ? readMarkdown(written)
    : { format: "text", lines: written.map((text) => ({ text })) };
  const lines = unwrap(reading.lines);
  for (const line of lines) if (line.text.includes("   ")) line.text = line.text.replace(/ {3,}/g, "\t");
  return assemble({ ...reading, lines });
}
