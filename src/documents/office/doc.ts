import { decodeBuffer } from "encoding-sniffer";
import { MetierError } from "../../errors.ts";
import { DEEPEST_TABLE, Flow } from "../flow.ts";
import { checkLength, type Reading } from "../lines.ts";
import { openCompound } from "./compound.ts";
import { formattedRanges, type Properties, rangeAt, stylesOf, withModifiers } from "./doc-properties.ts";

/** Offsets in the File Information Block ([MS-DOC] 2.5) of the structures that it points to. */
const FIB = {
  styles: 0xa2,
  margins: 0xf2,
  runs: 0xfa,
  paragraphs: 0x102,
  pieces: 0x1a2,
  shapes: 0x1da,
  marginShapes: 0x1e2,
  drawings: 0x22a,
};
/** The stories of the text, in the order in which the block gives their lengths from 0x4c on. */
const STORIES = ["body", "footnotes", "margins", "macros", "comments", "endnotes", "boxes", "marginBoxes"] as const;
const [ENCRYPTED, SECOND_TABLE] = [0x100, 0x200];
const BELOW_TEXT = 1 << 14;
const WORD_97 = 0xc0;
const ONE_BYTE_TEXT = 0x40000000;
const [CELL_END, FIELD_START, FIELD_RESULT, FIELD_END] = ["\x07", "\x13", "\x14", "\x15"];
/** The first six stories of the margins separate footnotes. Each section then has six, of which these are headers. */
const HEADER_STORIES = [0, 1, 4];

const locked = () => new MetierError("locked-file", "The file is locked with a password.");

function streamsOf(bytes: Uint8Array): { main: Buffer; table: Buffer } {
  const stream = openCompound(bytes);
  const main = stream("WordDocument");
  if (!main && stream("EncryptedPackage")) throw locked();
  if (!main) throw new MetierError("unsupported-format", "The file is an Office file, but not a Word document.");
  if (main.readUInt16LE(2) < WORD_97)
    throw new MetierError("unsupported-format", "The file is from Word 95 or earlier.");
  if (main.readUInt16LE(10) & ENCRYPTED) throw locked();
  return { main, table: stream(main.readUInt16LE(10) & SECOND_TABLE ? "1Table" : "0Table") ?? Buffer.alloc(0) };
}

/** The text of all stories, and where in the main stream each character lies ([MS-DOC] 2.4.1). */
function textOf(main: Buffer, clx: Buffer): { text: string; offsets: number[] } {
  let at = 0;
  while (clx[at] === 1) at += 3 + clx.readUInt16LE(at + 1);
  const pieces = clx.subarray(at + 5, at + 5 + clx.readUInt32LE(at + 1));
  const count = Math.floor((pieces.length - 4) / 12);
  const offsets: number[] = [];
  let text = "";
  for (let piece = 0; piece < count; piece++) {
    const length = pieces.readUInt32LE(4 * piece + 4) - pieces.readUInt32LE(4 * piece);
    checkLength(text.length + length);
    const place = pieces.readUInt32LE(4 * (count + 1) + 8 * piece + 2);
    const [start, width] = place & ONE_BYTE_TEXT ? [(place - ONE_BYTE_TEXT) >>> 1, 1] : [place, 2];
    const written = main.subarray(start, start + width * length);
    if (written.length !== width * length) throw new RangeError("The text lies past the stream's end.");
    text += width === 1 ? decodeBuffer(written, { userEncoding: "windows-1252" }) : written.toString("utf16le");
    for (let index = 0; index < length; index++) offsets.push(start + width * index);
  }
  return { text, offsets };
}

/** Whether a shape lies behind the text or is filled with a colour ([MS-ODRAW] 2.3.7.2). Where it lands is not known. */
function hasBackdrop(anchors: readonly Buffer[], drawings: Buffer): boolean {
  const behind = anchors.some((index) => {
    const count = Math.max(0, Math.floor((index.length - 4) / 30));
    return Array.from({ length: count }).some(
      (_, shape) => index.readUInt16LE(4 * (count + 1) + 26 * shape + 20) & BELOW_TEXT,
    );
  });
  return behind || /^(?:..)*?8101(?!f{6})/.test(drawings.toString("hex"));
}

/** A row gives the colours of its cells at its end, after their text. */
function shadeCells(paragraphs: readonly Properties[]): void {
  const rows: Properties[][][] = [];
  for (const paragraph of paragraphs) {
    const depth = Math.min(paragraph.tables ?? 0, DEEPEST_TABLE);
    for (let level = 0; level < depth; level++) {
      rows[level] ??= [[]];
      rows[level]!.at(-1)!.push(paragraph);
    }
    if (depth && paragraph.endsRow) {
      for (const [index, cell] of rows.splice(depth - 1)[0]!.entries()) {
        for (const inside of cell) inside.ground ??= paragraph.cellGrounds?.[index];
      }
    } else if (paragraph.endsCell) rows[depth - 1]?.push([]);
  }
}

function read(bytes: Uint8Array): Reading {
  const { main, table } = streamsOf(bytes);
  const structure = (at: number) =>
    table.subarray(main.readUInt32LE(at), main.readUInt32LE(at) + main.readUInt32LE(at + 4));
  const { text, offsets } = textOf(main, structure(FIB.pieces));
  const runs = formattedRanges(main, structure(FIB.runs), "runs");
  const paragraphs = formattedRanges(main, structure(FIB.paragraphs), "paragraphs");
  const styleOf = stylesOf(structure(FIB.styles));
  const drawn = hasBackdrop([structure(FIB.shapes), structure(FIB.marginShapes)], structure(FIB.drawings));
  const flow = new Flow();
  const fields: { instruction?: string }[] = [];

  function paragraphAt(mark: number): Properties {
    const modifiers = rangeAt(paragraphs, offsets[mark] ?? 0)?.modifiers ?? Buffer.alloc(0);
    const style = modifiers.length < 2 ? 0 : modifiers.readUInt16LE(0);
    const base: Properties = {
      size: 10,
      endsCell: text[mark] === CELL_END,
      heading: style >= 1 && style <= 9,
      ground: drawn ? "unknown" : undefined,
    };
    return [...styleOf(style), modifiers.subarray(2)].reduce((set, layer) => withModifiers(set, layer), base);
  }

  function readParagraph(start: number, mark: number, paragraph: Properties): void {
    let { heading, bullet, gapAbove } = paragraph;
    const endLine = () => flow.endLine({ heading, bullet: bullet && !heading, gapAbove });
    for (let at = start; at < mark; ) {
      const range = rangeAt(runs, offsets[at]!);
      let end = at + 1;
      while (end < mark && offsets[end]! > offsets[at]! && offsets[end]! < (range?.end ?? Infinity)) end++;
      const style = range ? withModifiers(paragraph, range.modifiers, styleOf) : paragraph;
      for (const part of style.deleted ? [] : text.slice(at, end).split(/(\p{Cc})/u)) {
        const field = fields.at(-1);
        if (part === FIELD_START) fields.push({ instruction: "" });
        else if (part === FIELD_RESULT || part === FIELD_END) {
          flow.addField(fields.pop()?.instruction ?? "");
          if (part === FIELD_RESULT) fields.push({});
        } else if (field?.instruction !== undefined) field.instruction += part;
        else if (part !== "\v") flow.write(part === "\x1E" ? "-" : part, style);
        else if (endLine()) [bullet, gapAbove] = [false, false];
      }
      at = end;
    }
    endLine();
  }

  function readStory(start: number, end: number): void {
    const marks: { mark: number; paragraph: Properties }[] = [];
    for (let mark = start; mark < Math.min(end, text.length); mark++) {
      if (text[mark] === "\r" || text[mark] === CELL_END || text[mark] === "\f")
        marks.push({ mark, paragraph: paragraphAt(mark) });
    }
    shadeCells(marks.map(({ paragraph }) => paragraph));
    for (const [index, { mark, paragraph }] of marks.entries()) {
      if (paragraph.endsRow) flow.endRow(paragraph.tables ?? 1);
      else {
        flow.inTables(paragraph.tables ?? 0);
        readParagraph(index ? marks[index - 1]!.mark + 1 : start, mark, paragraph);
        if (paragraph.endsCell) flow.endCell();
      }
    }
    flow.inTables(0);
  }

  const lengths = STORIES.map((_, index) => main.readUInt32LE(0x4c + 4 * index));
  const spanOf = (story: (typeof STORIES)[number]): [number, number] => {
    const start = lengths.slice(0, STORIES.indexOf(story)).reduce((total, length) => total + length, 0);
    return [start, start + lengths[STORIES.indexOf(story)]!];
  };
  function readMargins(headers: boolean): void {
    const [index, [start, end]] = [structure(FIB.margins), spanOf("margins")];
    for (let story = 6, reached = start; 4 * story + 8 < index.length; story++) {
      const [from, to] = [story, story + 1].map((entry) => Math.min(end, start + index.readUInt32LE(4 * entry))) as [
        number,
        number,
      ];
      if (HEADER_STORIES.includes(story % 6) === headers && from >= reached)
        flow.addMargin(flow.apart(() => readStory(from, to)));
      reached = Math.max(reached, to);
    }
  }

  readMargins(true);
  flow.addMargin(flow.apart(() => readStory(...spanOf("marginBoxes"))));
  readStory(...spanOf("body"));
  readStory(...spanOf("boxes"));
  readMargins(false);
  return flow.finish("doc");
}

/** A Word 97-2003 file, after Microsoft's specification [MS-DOC]. */
export function readDoc(bytes: Uint8Array): Reading {
  try {
    return read(bytes);
  } catch (error) {
    throw error instanceof MetierError
      ? error
      : new MetierError("damaged-file", "The Word file is cut off or damaged.");
  }
}
