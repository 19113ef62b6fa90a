import type { Box, Pdfium } from "./pdfium.ts";

/** Rows from the top, four bytes a pixel: blue, green, red and one unused. */
export interface Picture {
  width: number;
  height: number;
  pixels: Buffer;
}

const OPAQUE_WHITE = 0xffffffff;

/** Paints a page as a viewer shows it, or `part` of that picture alone, in pixels from its top left corner. */
export function render(pdfium: Pdfium, page: number, width: number, height: number, part?: Box): Picture {
  const { call } = pdfium;
  const { left, top, right, bottom } = part ?? { left: 0, top: 0, right: width, bottom: height };
  const size = { width: right - left, height: bottom - top };
  const bitmap = call.FPDFBitmap_Create(size.width, size.height, 0);
  call.FPDFBitmap_FillRect(bitmap, 0, 0, size.width, size.height, OPAQUE_WHITE);
  call.FPDF_RenderPageBitmap(bitmap, page, -left, -top, width, height, 0, 0);
  const pixels = Buffer.from(pdfium.bytes(call.FPDFBitmap_GetBuffer(bitmap), 4 * size.width * size.height));
  call.FPDFBitmap_Destroy(bitmap);
  return { ...size, pixels };
}

/** The size of a page's picture at some pixels a point, or fewer where its longer side would pass `longest`. */
export function pictureSize({ call }: Pdfium, page: number, scale: number, longest: number): [number, number] {
  const sides = [call.FPDF_GetPageWidthF(page), call.FPDF_GetPageHeightF(page)];
  const fitted = Math.min(scale, longest / Math.max(...sides));
  return sides.map((side) => Math.max(1, Math.round(side * fitted))) as [number, number];
}

/** Where a box of the page lies in its picture. `top` is then the lesser. */
export function pixelsOf(pdfium: Pdfium, page: number, width: number, height: number, box: Box): Box {
  const { call, out, integer } = pdfium;
  call.FPDF_PageToDevice(page, 0, 0, width, height, 0, box.left, box.top, out, out + 4);
  call.FPDF_PageToDevice(page, 0, 0, width, height, 0, box.right, box.bottom, out + 8, out + 12);
  const [x0, y0, x1, y1] = [width, height, width, height].map((most, index) =>
    Math.max(0, Math.min(most - 1, integer(index) | 0)),
  ) as [number, number, number, number];
  return { left: Math.min(x0, x1), top: Math.min(y0, y1), right: Math.max(x0, x1) + 1, bottom: Math.max(y0, y1) + 1 };
}
