import { crc32, deflateSync } from "node:zlib";
import { withPage, withPdf } from "./pdfium.ts";
import { HEIGHT, type Printer, print, WIDTH } from "./print.fixture.ts";
import { pictureSize, render } from "./render.ts";

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A grey PNG, in an array of its own as pdf-lib needs. */
export function png(width: number, height: number, greyAt: (x: number, y: number) => number): Uint8Array {
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows[y * (width + 1) + 1 + x] = greyAt(x, y);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))];
  return new Uint8Array(Buffer.concat([Buffer.from("\x89PNG\r\n\x1A\n", "latin1"), ...chunks]));
}

/** The first page of a PDF as a PNG. `light` is the share of light that reaches a point, from its place across the page. */
export async function photograph(
  pdf: Uint8Array,
  { scale = 2.4, sideways = false, light = (_across: number): number => 1 } = {},
) {
  const { width, height, pixels } = await withPdf(pdf, (pdfium, document) =>
    withPage(pdfium, document, 0, (page) => render(pdfium, page, ...pictureSize(pdfium, page, scale, 4000))),
  );
  const greyAt = (x: number, y: number) => pixels[4 * (y * width + x) + 1]! * light(x / width);
  return sideways ? png(height, width, (x, y) => greyAt(y, height - 1 - x)) : png(width, height, greyAt);
}

/** A PDF that is one picture, with whatever `over` draws on it. */
export const pictured = (picture: Uint8Array, over?: (printer: Printer) => void): Promise<Uint8Array> =>
  print(async (printer) => {
    printer.page.drawImage(await printer.pdf.embedPng(picture), { x: 0, y: 0, width: WIDTH, height: HEIGHT });
    over?.(printer);
  });
