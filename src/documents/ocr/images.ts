import { imageSize } from "image-size";
import { MetierError } from "../../errors.ts";
import { LIMITS } from "../limits.ts";

/** A picture with a longer side of fewer pixels is a portrait or a logo: no page could be read at that size. */
const SMALLEST_PAGE = 500;

function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    throw new MetierError("damaged-file", "The picture is cut off or damaged.");
  }
}

/** Refuses a picture from its header, before it is decoded or takes a place in the queue for scans. */
export function checkImage(bytes: Uint8Array): void {
  const { width, height } = sizeOf(bytes);
  if (width * height > LIMITS.imagePixels) {
    throw new MetierError("too-large", `The picture has more than ${LIMITS.imagePixels / 1e6} megapixels.`);
  }
  if (Math.max(width, height) < SMALLEST_PAGE) {
    throw new MetierError("no-text", `The picture, of ${width} by ${height} pixels, is too small to be a page.`);
  }
}
