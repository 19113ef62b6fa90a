import type { Picture } from "../pdf/render.ts";

/** The ground is estimated on a grid of squares with this many pixels a side. */
const BLOCK = 4;
/** In blocks: further than any stroke of a letter is wide, and further than a line of large type is high. */
const STROKE_REACH = 5;
const GROUND_REACH = 11;
/** Contrast is stretched by no more than 255 over this, so that noise in a shadow does not become ink. */
const DIMMEST_GROUND = 110;

/** Folds each value with its neighbours within `reach`, along rows and then along columns. */
function spread(
  grid: Float32Array,
  columns: number,
  reach: number,
  fold: (a: number, b: number) => number,
): Float32Array {
  const rows = grid.length / columns;
  const pass = (from: Float32Array, step: number, length: number) =>
    from.map((value, at) => {
      const place = step === 1 ? at % columns : Math.floor(at / columns);
      let folded = value;
      for (let away = 1; away <= reach; away++) {
        folded = fold(folded, from[at - step * Math.min(away, place)]!);
        folded = fold(folded, from[at + step * Math.min(away, length - 1 - place)]!);
      }
      return folded;
    });
  return pass(pass(grid, 1, columns), columns, rows);
}

/**
 * A page as dark ink on even white, in the greymap format (PGM) that Tesseract reads without decoding. Shadows go,
 * and light text on a dark sidebar is turned round. A light ground is the picture's morphological closing, a dark one
 * its opening, and the one nearer to the local mean is taken.
 */
export function flattened({ width, height, pixels }: Picture): Buffer {
  const columns = Math.ceil(width / BLOCK);
  const blocks = columns * Math.ceil(height / BLOCK);
  const [lightest, darkest, means] = [
    new Float32Array(blocks),
    new Float32Array(blocks).fill(255),
    new Float32Array(blocks),
  ];
  const blockOf = (at: number) => Math.floor(at / width / BLOCK) * columns + Math.floor((at % width) / BLOCK);
  const grey = Buffer.allocUnsafe(width * height);
  for (let at = 0; at < grey.length; at++) {
    const value = (pixels[4 * at]! + 5 * pixels[4 * at + 1]! + 2 * pixels[4 * at + 2]!) >> 3;
    const block = blockOf(at);
    grey[at] = value;
    lightest[block] = Math.max(lightest[block]!, value);
    darkest[block] = Math.min(darkest[block]!, value);
    means[block]! += value / BLOCK ** 2;
  }
  const closing = spread(spread(lightest, columns, STROKE_REACH, Math.max), columns, STROKE_REACH, Math.min);
  const opening = spread(spread(darkest, columns, STROKE_REACH, Math.min), columns, STROKE_REACH, Math.max);
  const sums = spread(means, columns, GROUND_REACH, (a, b) => a + b);
  for (let at = 0; at < grey.length; at++) {
    const block = blockOf(at);
    const light = closing[block]!;
    const dark = opening[block]!;
    const onDark = sums[block]! / (2 * GROUND_REACH + 1) ** 2 < dark + 0.45 * (light - dark);
    const ink = onDark
      ? (grey[at]! - dark) / Math.max(255 - dark, DIMMEST_GROUND)
      : (light - grey[at]!) / Math.max(light, DIMMEST_GROUND);
    grey[at] = 255 * (1 - Math.min(1, Math.max(0, ink)));
  }
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]);
}
