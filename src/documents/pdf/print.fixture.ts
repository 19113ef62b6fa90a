import {
  PDFDocument,
  type PDFFont,
  PDFHexString,
  type PDFPage,
  type PDFPageDrawTextOptions,
  rgb,
  StandardFonts,
} from "pdf-lib";

export const WHITE = rgb(1, 1, 1);
export const NAVY = rgb(0.11, 0.2, 0.33);
export const [WIDTH, HEIGHT] = [595, 842];

export interface Printer {
  pdf: PDFDocument;
  page: PDFPage;
  regular: PDFFont;
  bold: PDFFont;
  /** `top` is measured down from the top of the page. */
  text(text: string, x: number, top: number, options?: PDFPageDrawTextOptions): void;
  nextPage(): void;
}

export async function print(draw: (printer: Printer) => unknown, useObjectStreams = true): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const printer: Printer = {
    pdf,
    page: pdf.addPage([WIDTH, HEIGHT]),
    regular: await pdf.embedFont(StandardFonts.Helvetica),
    bold: await pdf.embedFont(StandardFonts.HelveticaBold),
    text(text, x, top, options) {
      printer.page.drawText(text, { x, y: HEIGHT - top, size: 10, font: printer.regular, ...options });
    },
    nextPage() {
      printer.page = pdf.addPage([WIDTH, HEIGHT]);
    },
  };
  await draw(printer);
  return pdf.save({ useObjectStreams });
}

/** Sets simple Markdown in a column of one page. What follows a tab goes to the right margin. */
export function column(
  printer: Printer,
  markdown: string,
  left: number,
  right: number,
  style: PDFPageDrawTextOptions = {},
) {
  let top = 50;
  for (const line of markdown.split("\n").filter(Boolean)) {
    const [, mark = "", text = "", aside] = /^(#+ |- |)([^\t]*)\t?(.*)$/.exec(line)!;
    const size = { "# ": 22, "## ": 12 }[mark] ?? 10;
    const font = mark.startsWith("#") ? printer.bold : printer.regular;
    const x = mark === "- " ? left + 12 : left;
    top += { "# ": 10, "## ": 14, "### ": 6 }[mark] ?? 0;
    if (mark === "- ") printer.text("•", left, top, style);
    if (aside) printer.text(aside, right - printer.regular.widthOfTextAtSize(aside, 10), top, style);
    const rows = [""];
    for (const word of text.split(" ")) {
      const longer = `${rows.at(-1)} ${word}`.trim();
      if (x + font.widthOfTextAtSize(longer, size) > right) rows.push(word);
      else rows[rows.length - 1] = longer;
    }
    for (const row of rows.filter(Boolean)) {
      printer.text(row, x, top, { size, font, ...style });
      top += mark === "# " ? 20 : 14;
    }
  }
}

/** A one-page resume. What follows a line of `---` goes into a dark sidebar, in white. */
export const printResume = (markdown: string): Promise<Uint8Array> =>
  print((printer) => {
    const [body = "", sidebar] = markdown.split("\n---\n");
    if (sidebar) {
      printer.page.drawRectangle({ x: 0, y: 0, width: 185, height: HEIGHT, color: NAVY });
      column(printer, sidebar, 22, 172, { color: WHITE });
    }
    column(printer, body, sidebar ? 205 : 56, WIDTH - (sidebar ? 36 : 56));
  });

/** A PDF that the empty password does not open. */
export const lockedPdf = (): Promise<Uint8Array> =>
  print(({ pdf: { context } }) => {
    const key = PDFHexString.of("5a".repeat(32));
    context.trailerInfo.Encrypt = context.register(
      context.obj({ Filter: "Standard", V: 1, R: 2, P: -44, O: key, U: key }),
    );
    context.trailerInfo.ID = context.obj([key, key]);
  }, false);
