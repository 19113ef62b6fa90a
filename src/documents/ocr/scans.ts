import { MetierError } from "../../errors.ts";
import type { Language } from "../../text/language.ts";
import { detectLanguage, tokenize } from "../../text/tokens.ts";
import type { Flag } from "../document.ts";
import type { Page } from "../layout/cells.ts";
import { layOut } from "../layout/layout.ts";
import { LIMITS } from "../limits.ts";
import type { Reading } from "../lines.ts";
import type { PdfPage } from "../pdf/page.ts";
import { pdfReading } from "../pdf/pdf.ts";
import { withPage, withPdf } from "../pdf/pdfium.ts";
import { type Picture, pictureSize, render } from "../pdf/render.ts";
import { Engine } from "./engine.ts";
import { confidenceOf, runsOfWords } from "./words.ts";

const PIXELS_PER_POINT = 200 / 72;
const LONGEST_SIDE = 3000;
/** A page read with less confidence, out of 100, would yield words that are not on it. */
const LEAST_CONFIDENCE = 60;
const FEWEST_WORDS = 12;

const OCR: Flag = { code: "ocr", message: "Read from a picture by OCR, which may have misread some words." };
const illegible = () => new MetierError("no-text", "No text could be made out in the picture.");

/** A binary greymap (PGM), which Tesseract reads without decoding. */
function greymap({ width, height, pixels }: Picture): Buffer {
  const grey = Buffer.allocUnsafe(width * height);
  for (let at = 0; at < grey.length; at++)
    grey[at] = (pixels[4 * at]! + 5 * pixels[4 * at + 1]! + 2 * pixels[4 * at + 2]!) >> 3;
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]);
}

/** Reads pictures of pages in turn. The first that is legible settles the language of them all. */
async function recognisePages(pictures: readonly (() => Promise<Uint8Array>)[]): Promise<Page["runs"][]> {
  const engine = new Engine();
  const pages: Page["runs"][] = [];
  let language: Language | undefined;
  try {
    for (const picture of pictures) {
      const image = await picture();
      let turns = 0;
      let lines = await engine.recognise(image, language ?? "en");
      for (const turn of lines.length ? [1, 3, 2] : []) {
        if (confidenceOf(lines) >= LEAST_CONFIDENCE) break;
        turns = turn;
        lines = await engine.recognise(image, language ?? "en", turns);
      }
      const legible =
        confidenceOf(lines) >= LEAST_CONFIDENCE && lines.flatMap((line) => line.words).length >= FEWEST_WORDS;
      if (legible && !language) {
        language = detectLanguage(tokenize(lines.map((line) => line.text).join(" ")));
        if (language !== "en") lines = await engine.recognise(image, language, turns);
      }
      pages.push(legible ? runsOfWords(lines) : []);
    }
    return pages;
  } finally {
    await engine.close();
  }
}

const heightOf = (runs: Page["runs"]): number => 1.05 * runs.reduce((lowest, run) => Math.max(lowest, run.baseline), 0);

export async function readImages(pictures: readonly Uint8Array[]): Promise<Reading> {
  const recognised = await recognisePages(pictures.map((picture) => async () => picture));
  if (!recognised.some((runs) => runs.length)) throw illegible();
  const pages = recognised.map((runs, index) => ({ number: index + 1, height: heightOf(runs), runs }));
  return { format: "image", lines: layOut(pages), flags: [OCR] };
}

/** Reads the pages that need it by OCR, and the others as they are. A page that stays unread is named in a flag. */
export async function readScannedPdf(bytes: Uint8Array, pages: readonly PdfPage[]): Promise<Reading> {
  const scanned = pages.filter((page) => page.needsOcr);
  const recognised = await recognisePages(
    scanned.slice(0, LIMITS.scannedPages).map(
      ({ number }) =>
        () =>
          withPdf(bytes, (pdfium, document) =>
            withPage(pdfium, document, number - 1, (page) =>
              greymap(render(pdfium, page, ...pictureSize(pdfium, page, PIXELS_PER_POINT, LONGEST_SIDE))),
            ),
          ),
    ),
  );
  const unread = scanned.filter((_, index) => !recognised[index]?.length).map((page) => page.number);
  if (unread.length === pages.length) throw illegible();
  const reading = pdfReading(
    pages.map((page) => {
      const runs = recognised[scanned.indexOf(page)] ?? [];
      return page.needsOcr ? { ...page, runs, turned: [], height: heightOf(runs) } : page;
    }),
  );
  const partly = { code: "unread-pages", message: `No text was read from page ${unread.join(", ")}.` };
  return { ...reading, flags: [...(unread.length < scanned.length ? [OCR] : []), ...(unread.length ? [partly] : [])] };
}
