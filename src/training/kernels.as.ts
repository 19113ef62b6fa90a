// SIMD loops for training, in AssemblyScript. `scripts/build-kernels.mjs` compiles them to `model/training.wasm`.
// Arguments of type `usize` are byte addresses. `width` counts the numbers in a vector and is a multiple of 32.
import { addFloats, dotFloats, normalize, total } from "../encoder/kernels.as";

/** Unit vectors are rounded to int16 at this scale, where a multiply-add does twice the work of a float one. */
const ONE: f32 = 16384;

/** out = the weighted sum of the rows of `table` that entries `start` to `end` name. */
function gatherRow(
  out: usize,
  table: usize,
  rows: usize,
  weights: usize,
  start: usize,
  end: usize,
  width: usize,
): void {
  memory.fill(out, 0, 4 * width);
  for (; start + 2 <= end; start += 2) {
    const a = table + 4 * width * load<u32>(rows + 4 * start);
    const b = table + 4 * width * load<u32>(rows + 4 * start, 4);
    const aWeight = v128.load32_splat(weights + 4 * start);
    const bWeight = v128.load32_splat(weights + 4 * start, 4);
    for (let at: usize = 0; at < 4 * width; at += 32) {
      const low = f32x4.add(f32x4.mul(v128.load(a + at), aWeight), f32x4.mul(v128.load(b + at), bWeight));
      const high = f32x4.add(f32x4.mul(v128.load(a + at, 16), aWeight), f32x4.mul(v128.load(b + at, 16), bWeight));
      v128.store(out + at, f32x4.add(v128.load(out + at), low));
      v128.store(out + at, f32x4.add(v128.load(out + at, 16), high), 16);
    }
  }
  if (start < end)
    addFloats(out, table + 4 * width * load<u32>(rows + 4 * start), load<f32>(weights + 4 * start), width);
}

/** out = sparse x table, for a sparse matrix of `count` compressed rows. */
export function multiply(
  out: usize,
  table: usize,
  starts: usize,
  rows: usize,
  weights: usize,
  count: usize,
  width: usize,
): void {
  for (let index: usize = 0; index < count; index++) {
    const at = starts + 4 * index;
    gatherRow(out + 4 * width * index, table, rows, weights, load<u32>(at), load<u32>(at, 4), width);
  }
}

/** Scales vectors to length 1, and keeps their former lengths and an int16 copy. */
export function normalizeAll(vectors: usize, lengths: usize, rounded: usize, count: usize, width: usize): void {
  const one = f32x4.splat(ONE);
  for (let index: usize = 0; index < count; index++) {
    store<f32>(lengths + 4 * index, normalize(vectors, width));
    for (const end = vectors + 4 * width; vectors < end; vectors += 32, rounded += 16) {
      const low = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(vectors), one));
      const high = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(vectors, 16), one));
      v128.store(rounded, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/** Takes gradients back through `normalizeAll`, in place. */
export function unnormalizeAll(gradients: usize, vectors: usize, lengths: usize, count: usize, width: usize): void {
  for (let index: usize = 0; index < count; index++) {
    const length = load<f32>(lengths + 4 * index);
    const factor = f32x4.splat(length > 0 ? 1 / length : 0);
    const along = f32x4.splat(dotFloats(gradients, vectors, width));
    for (const end = vectors + 4 * width; vectors < end; vectors += 16, gradients += 16) {
      v128.store(gradients, f32x4.mul(f32x4.sub(v128.load(gradients), f32x4.mul(v128.load(vectors), along)), factor));
    }
  }
}

/** The cosines of four int16 queries with `count` keys, an even number, as four rows of floats. */
export function cosines(out: usize, queries: usize, keys: usize, count: usize, width: usize): void {
  const bytes: usize = 2 * width;
  const unit: f32 = 1 / (ONE * ONE);
  for (let key: usize = 0; key < count; key += 2, keys += 2 * bytes, out += 8) {
    let a0 = i32x4.splat(0);
    let a1 = a0;
    let b0 = a0;
    let b1 = a0;
    let c0 = a0;
    let c1 = a0;
    let d0 = a0;
    let d1 = a0;
    for (let at: usize = 0; at < bytes; at += 16) {
      const first = v128.load(keys + at);
      const second = v128.load(keys + bytes + at);
      let query = v128.load(queries + at);
      a0 = i32x4.add(a0, i32x4.dot_i16x8_s(query, first));
      a1 = i32x4.add(a1, i32x4.dot_i16x8_s(query, second));
      query = v128.load(queries + bytes + at);
      b0 = i32x4.add(b0, i32x4.dot_i16x8_s(query, first));
      b1 = i32x4.add(b1, i32x4.dot_i16x8_s(query, second));
      query = v128.load(queries + 2 * bytes + at);
      c0 = i32x4.add(c0, i32x4.dot_i16x8_s(query, first));
      c1 = i32x4.add(c1, i32x4.dot_i16x8_s(query, second));
      query = v128.load(queries + 3 * bytes + at);
      d0 = i32x4.add(d0, i32x4.dot_i16x8_s(query, first));
      d1 = i32x4.add(d1, i32x4.dot_i16x8_s(query, second));
    }
    store<f32>(out, unit * <f32>total(a0));
    store<f32>(out, unit * <f32>total(a1), 4);
    store<f32>(out + 4 * count, unit * <f32>total(b0));
    store<f32>(out + 4 * count, unit * <f32>total(b1), 4);
    store<f32>(out + 8 * count, unit * <f32>total(c0));
    store<f32>(out + 8 * count, unit * <f32>total(c1), 4);
    store<f32>(out + 12 * count, unit * <f32>total(d0));
    store<f32>(out + 12 * count, unit * <f32>total(d1), 4);
  }
}

function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/**
 * Replaces `count` cosines, a multiple of 4, with exp(sharpness * cosine) and returns their sum. The power of 2 goes
 * into the exponent bits and a quadratic gives the rest, within 0.4%. `sharpness` is at most 60.
 */
export function exponentiate(values: usize, count: usize, sharpness: f32): f32 {
  const factor = f32x4.splat(sharpness * Mathf.LOG2E);
  const shift = f32x4.splat(12582912);
  const one = f32x4.splat(1);
  const linear = f32x4.splat(0.7036);
  const square = f32x4.splat(0.2402);
  let sum = f32x4.splat(0);
  for (const end = values + 4 * count; values < end; values += 16) {
    const power = f32x4.mul(v128.load(values), factor);
    const whole = f32x4.add(power, shift);
    const rest = f32x4.sub(power, f32x4.sub(whole, shift));
    const fraction = f32x4.add(one, f32x4.mul(rest, f32x4.add(linear, f32x4.mul(rest, square))));
    const value = i32x4.add(fraction, i32x4.shl(whole, 23));
    v128.store(values, value);
    sum = f32x4.add(sum, value);
  }
  return sumOfLanes(sum);
}

/**
 * An unbiased sparse copy of `count` values, a multiple of 16, times `factor`: those under `step` are sampled
 * systematically, from the offset `due`, and rounded up to it. Returns the number of entries written.
 */
export function sparsify(
  columns: usize,
  weights: usize,
  values: usize,
  count: usize,
  step: f32,
  due: f32,
  factor: f32,
): usize {
  let written: usize = 0;
  for (let block: usize = 0; block < count; block += 16) {
    const at = values + 4 * block;
    const low = f32x4.add(f32x4.abs(v128.load(at)), f32x4.abs(v128.load(at, 16)));
    const mass = sumOfLanes(f32x4.add(low, f32x4.add(f32x4.abs(v128.load(at, 32)), f32x4.abs(v128.load(at, 48)))));
    if (mass < due) {
      due -= mass;
      continue;
    }
    for (let column = block; column < block + 16; column++) {
      let value = load<f32>(values + 4 * column);
      if (abs(value) < step) {
        due -= abs(value);
        if (due > 0) continue;
        due += step;
        value = copysign(step, value);
      }
      store<u32>(columns + 4 * written, <u32>column);
      store<f32>(weights + 4 * written++, value * factor);
    }
  }
  return written;
}

/** One step of Adagrad, with one accumulator a row, on the row whose gradient entries `start` to `end` sum to. */
export function descend(
  row: usize,
  squares: usize,
  rate: f32,
  scratch: usize,
  gradients: usize,
  rows: usize,
  weights: usize,
  start: usize,
  end: usize,
  width: usize,
): void {
  gatherRow(scratch, gradients, rows, weights, start, end, width);
  const sum = load<f32>(squares) + dotFloats(scratch, scratch, width);
  store<f32>(squares, sum);
  addFloats(row, scratch, -rate / Mathf.sqrt(sum), width);
}
