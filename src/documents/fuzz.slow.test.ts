import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { MetierError } from "../errors.ts";
import { NURSE } from "./blocks.fixture.ts";
import type { Document } from "./document.ts";
import { layOut } from "./layout/layout.ts";
import { docxOf, paragraphsOf, WRITERS, wordParagraph, zipOf } from "./office/office.fixture.ts";
import { column, print } from "./pdf/print.fixture.ts";
import { openDocument } from "./read.ts";

/** A file either reads, with blocks in order inside its text, or is refused with a cause. */
async function readsOrRefuses(bytes: Uint8Array): Promise<void> {
  const opened = await openDocument(bytes).catch((error) => {
    if (!(error instanceof MetierError)) throw error;
  });
  let reached = 0;
  for (const { start, end } of (opened as Document | undefined)?.blocks ?? []) {
    expect(start >= reached && end > start && end <= (opened as Document).text.length).toBe(true);
    reached = end;
  }
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat({ max: 3 }), fc.nat({ max: 255 })), { minLength: 1, maxLength: 12 });

/** Overwrites, drops, repeats or moves a few stretches. */
function mutated(original: Uint8Array, changes: [number, number, number][]): Buffer {
  let bytes = Buffer.from(original);
  for (const [place, kind, value] of changes) {
    const at = place % (bytes.length || 1);
    if (kind < 2) bytes[at] = value;
    else
      bytes = Buffer.concat([
        bytes.subarray(0, at),
        bytes.subarray(kind === 2 ? at + (value >> 3) : Math.max(0, at - value)),
      ]);
  }
  return bytes;
}

const SAMPLES: Record<string, Uint8Array> = {
  ...Object.fromEntries(Object.entries(WRITERS).map(([format, write]) => [format, write(paragraphsOf(NURSE))])),
  pdf: await print((printer) => column(printer, NURSE, 56, 540), false),
  markdown: Buffer.from(NURSE),
};

describe("damaged files", () => {
  it.each(Object.keys(SAMPLES))("%s", (format) =>
    fc.assert(
      fc.asyncProperty(edits, (changes) => readsOrRefuses(mutated(SAMPLES[format]!, changes))),
      { numRuns: 400 },
    ),
  );

  it.each([
    ["docx", "word/document.xml"],
    ["odt", "content.xml"],
  ])("the XML inside %s", (format, part) => {
    const parts = unzipSync(SAMPLES[format]!);
    expect(strFromU8(parts[part]!)).toContain("Calloway");
    const property = fc.asyncProperty(edits, (changes) =>
      readsOrRefuses(zipOf({ ...parts, [part]: mutated(parts[part]!, changes) })),
    );
    return fc.assert(property, { numRuns: 400 });
  });

  it("JSON of any shape under known names", () => {
    const names = fc.constantFrom(
      "basics",
      "work",
      "education",
      "skills",
      "name",
      "startDate",
      "highlights",
      "location",
      "SkillsPassport",
      "LearnerInfo",
      "WorkExperience",
      "Period",
      "Candidate",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie("value")),
        fc.dictionary(names, tie("value")),
      ),
    }));
    return fc.assert(
      fc.asyncProperty(fc.dictionary(names, value), (data) => readsOrRefuses(Buffer.from(JSON.stringify(data)))),
      { numRuns: 400 },
    );
  });

  it("pages with text anywhere lose no word", () => {
    const place = fc.record({
      left: fc.nat({ max: 550 }),
      baseline: fc.integer({ min: 110, max: 730 }),
      size: fc.integer({ min: 6, max: 20 }),
      bold: fc.boolean(),
      lead: fc.constantFrom("", "• ", "and ", "2019 "),
    });
    const property = fc.property(
      fc.array(fc.array(place, { maxLength: 80, size: "max" }), { minLength: 1, maxLength: 3 }),
      (pages) => {
        let words = 0;
        const printed = pages.map((runs, index) => ({
          number: index + 1,
          height: 842,
          runs: runs.map(({ lead, ...run }) => ({
            ...run,
            text: `${lead}w${words++}x`,
            right: run.left + 4 * run.size,
          })),
        }));
        const found = layOut(printed).flatMap(({ text }) => text.match(/w\d+x/g) ?? []);
        expect([found.length, new Set(found).size]).toEqual([words, words]);
      },
    );
    fc.assert(property, { numRuns: 300 });
  });
});

// Each input is near the limit on length. Linear work on it takes a second or so, and quadratic work many minutes.
describe("long runs of one piece", { timeout: 120_000 }, () => {
  const run = (piece: string, length = 900_000) => piece.repeat(length / piece.length);
  const PIECES = [
    " ",
    "\n",
    "a",
    "a ",
    "A ",
    "-",
    "- ",
    "\t",
    "*",
    "**a",
    "_a ",
    "[",
    "[a](",
    "<",
    "<a",
    "<a@",
    "<!--",
    "1. ",
    "é-\n",
    "(",
    "| ",
    `${"word ".repeat(12)}and\n`,
    `${"word ".repeat(12)}wo-\n`,
  ];

  it("in text and Markdown", async () => {
    for (const piece of PIECES)
      for (const start of ["x", "# x\n"]) await readsOrRefuses(Buffer.from(`${start}${run(piece)}x`));
  });

  it("in HTML and CSS", async () => {
    for (const piece of ["<p>a", "<br>", "</b>", "<b>a</b>", "<tr><td>a", "&", "<li>a", "<i class=a></i>"])
      await readsOrRefuses(Buffer.from(`<html>${run(piece)}`));
    for (const piece of ["a{", "a{b:c}", "/*", "a ", "p,", "}"])
      await readsOrRefuses(Buffer.from(`<html><style>${run(piece)}{}</style>${run("<p>a", 40_000)}`));
  });

  it("in RTF", async () => {
    for (const piece of [
      "{a}",
      "\\par ",
      "a\\cell ",
      "a\\cell\\row ",
      "\\'e9",
      "\\u233?",
      "{\\shptxt a}",
      "{\\header a}",
      "\\itap300 a\\par\\itap0\\par ",
      " ",
    ]) {
      await readsOrRefuses(Buffer.from(`{\\rtf1 ${run(piece)}}`));
    }
  });

  it("in DOCX", async () => {
    await readsOrRefuses(docxOf(run(wordParagraph("a"), 4e6)));
    await readsOrRefuses(docxOf(`<w:p>${run(`<w:txbxContent>${wordParagraph("a")}</w:txbxContent>`, 8e6)}</w:p>`));
    await readsOrRefuses(docxOf(`<w:tbl><w:tr>${run(`<w:tc>${wordParagraph("a")}</w:tc>`, 8e6)}</w:tr></w:tbl>`));
  });

  it.each([1, 2, 300, 60_000])("on a page of %i columns", (columns) => {
    const runs = Array.from({ length: 60_000 }, (_, at) => {
      const left = 60 * (at % columns);
      return {
        text: at % 7 ? "and so" : "Skills",
        left,
        right: left + 30,
        baseline: 12 * Math.floor(at / columns),
        size: 10,
        bold: at % 7 === 0,
      };
    });
    expect(layOut([{ number: 1, height: 842, runs }]).length).toBeGreaterThan(0);
  });
});
