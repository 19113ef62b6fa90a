import { MetierError } from "../../errors.ts";
import { type Pdfium, withPage, withPdf, withPdfium } from "../pdf/pdfium.ts";
import { pictureSize, render } from "../pdf/render.ts";
import { flattened } from "./flatten.ts";
import { headerOf } from "./images.ts";

/** A page for OCR. */
export interface Sheet {
  /** The quarter turns clockwise that may set it upright, the likeliest first. */
  turns: number[];
  picture(turn: number): Promise<Uint8Array>;
}

/** Tesseract reads best at 200 to 300 pixels an inch, and takes longer with more. */
const PIXELS_PER_POINT = 220 / 72;
const LONGEST_SIDE = 2800;
const MOST_ENLARGED = 2;
const TURNS = [0, 1, 3, 2];
/** By Exif orientation. */
const CAMERA_TURNS = new Map([
  [3, 2],
  [6, 1],
  [8, 3],
]);

function paint(pdfium: Pdfium, page: number, scale: number, turn: number): Buffer {
  pdfium.call.FPDFPage_SetRotation(page, (pdfium.call.FPDFPage_GetRotation(page) + turn) % 4);
  return flattened(render(pdfium, page, ...pictureSize(pdfium, page, scale, LONGEST_SIDE)));
}

/** `number` is counted from 1. */
export const sheetOfPdf = (bytes: Uint8Array, number: number): Sheet => ({
  turns: TURNS,
  picture: (turn) =>
    withPdf(bytes, (pdfium, document) =>
      withPage(pdfium, document, number - 1, (page) => paint(pdfium, page, PIXELS_PER_POINT, turn)),
    ),
});

/** PDFium decodes and scales a JPEG or PNG, placed on a page of its own. Other formats go to Tesseract as they are. */
export function sheetOfImage(bytes: Uint8Array): Sheet {
  const { width, height, type, orientation = 1 } = headerOf(bytes);
  if (type !== "jpg" && type !== "png") return { turns: [0], picture: async () => bytes };
  const picture = (turn: number) =>
    withPdfium(bytes, (pdfium, address) => {
      const { call } = pdfium;
      const document = call.FPDF_CreateNewDocument();
      const page = call.FPDFPage_New(document, 0, width, height);
      try {
        const image = call.FPDFPageObj_NewImageObj(document);
        const set = (type === "jpg" ? call.EPDFImageObj_SetJpeg : call.EPDFImageObj_SetPng)(
          0,
          0,
          image,
          address,
          bytes.length,
        );
        call.FPDFImageObj_SetMatrix(image, width, 0, 0, height, 0, 0);
        call.FPDFPage_InsertObject(page, image);
        if (!set) throw new MetierError("damaged-file", "The picture is cut off or damaged.");
        return paint(pdfium, page, MOST_ENLARGED, turn);
      } finally {
        call.FPDF_ClosePage(page);
        call.FPDF_CloseDocument(document);
      }
    });
  return { turns: [...new Set([CAMERA_TURNS.get(orientation) ?? 0, ...TURNS])], picture };
}
