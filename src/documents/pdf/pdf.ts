import { MetierError } from "../../errors.ts";
import { layOut } from "../layout/layout.ts";
import { LIMITS } from "../limits.ts";
import { checkLength, type Reading } from "../lines.ts";
import { type PdfPage, readPage } from "./page.ts";
import { type Pdfium, withPage, withPdf } from "./pdfium.ts";

/** Typed-in notes and form fields. */
const WRITTEN_ANNOTATIONS = [3, 20];

/** PDFium opens what there is of a file that was cut off, and half a resume must not pass for the whole. */
function checkComplete(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = Math.max(file.lastIndexOf("%%EOF"), file.lastIndexOf("startxref"));
  if (end < 0 || file.includes(" obj", end))
    throw new MetierError("damaged-file", "The PDF is cut off before its end.");
}

/** Makes what was typed into a page's form fields part of the page. It shows when the page is next loaded. */
function flattenFields({ call }: Pdfium, page: number): boolean {
  for (let index = call.FPDFPage_GetAnnotCount(page) - 1; index >= 0; index--) {
    const annotation = call.FPDFPage_GetAnnot(page, index);
    const written = WRITTEN_ANNOTATIONS.includes(call.FPDFAnnot_GetSubtype(annotation));
    call.FPDFPage_CloseAnnot(annotation);
    if (written) return call.FPDFPage_Flatten(page, 0) === 1;
  }
  return false;
}

export async function readPdfPages(bytes: Uint8Array): Promise<PdfPage[]> {
  checkComplete(bytes);
  return withPdf(bytes, (pdfium, document) => {
    const count = pdfium.call.FPDF_GetPageCount(document);
    if (count > LIMITS.pages) {
      throw new MetierError("too-large", `The PDF has ${count} pages, and at most ${LIMITS.pages} are read.`);
    }
    let characters = 0;
    return Array.from({ length: count }, (_, index) => {
      const read = (page: number) => readPage(pdfium, document, page, index + 1);
      const page =
        withPage(pdfium, document, index, (page) => (flattenFields(pdfium, page) ? undefined : read(page))) ??
        withPage(pdfium, document, index, read);
      characters += page.runs.reduce((total, run) => total + run.text.length, page.hidden.length);
      checkLength(characters);
      return page;
    });
  });
}

export function pdfReading(pages: readonly PdfPage[]): Reading {
  const turned = new Set(pages.flatMap((page) => page.turned));
  return {
    format: "pdf",
    lines: [...layOut(pages), ...[...turned].map((text) => ({ text, gapAbove: true, page: pages.length }))],
    links: pages.flatMap((page) => page.links),
    hidden: pages.map((page) => page.hidden).join(" "),
  };
}
