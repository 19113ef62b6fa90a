// SIMD loops for serving, in AssemblyScript. `scripts/build-kernels.mjs` compiles them to `model/kernels.wasm`.
// Arguments of type `usize` are byte addresses. `width` counts the numbers in a vector and is a multiple of 16.

export function total(lanes: v128): i32 {
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function products(sum: v128, numbers: v128, query: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(numbers, query));
}

/** The dot product of an int16 query and an int8 row. */
export function dotRow(query: usize, row: usize, width: usize): i32 {
  let low = i32x4.splat(0);
  let high = low;
  for (const end = row + width; row < end; row += 16, query += 32) {
    low = products(low, v128.load8x8_s(row), v128.load(query));
    high = products(high, v128.load8x8_s(row, 8), v128.load(query, 16));
  }
  return total(i32x4.add(low, high));
}

/** out[i] = unit * scales[i] * (query . rows[i]). Rows go in fours to share loads, so `count` is a multiple of 4. */
export function dotRows(
  out: usize,
  query: usize,
  unit: f32,
  rows: usize,
  scales: usize,
  count: usize,
  width: usize,
): void {
  for (let index: usize = 0; index < count; index += 4) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    const first = rows + index * width;
    const second = first + width;
    const third = second + width;
    const fourth = third + width;
    for (let at: usize = 0; at < width; at += 16) {
      const low = v128.load(query + 2 * at);
      const high = v128.load(query + 2 * at, 16);
      a = products(products(a, v128.load8x8_s(first + at), low), v128.load8x8_s(first + at, 8), high);
      b = products(products(b, v128.load8x8_s(second + at), low), v128.load8x8_s(second + at, 8), high);
      c = products(products(c, v128.load8x8_s(third + at), low), v128.load8x8_s(third + at, 8), high);
      d = products(products(d, v128.load8x8_s(fourth + at), low), v128.load8x8_s(fourth + at, 8), high);
    }
    const dots = f32x4.convert_i32x4_s(i32x4(total(a), total(b), total(c), total(d)));
    v128.store(out + 4 * index, f32x4.mul(dots, f32x4.mul(v128.load(scales + 4 * index), f32x4.splat(unit))));
  }
}

/** The first index from `start` whose float is above `floor`, or `count`. */
export function nextAbove(values: usize, start: usize, count: usize, floor: f32): usize {
  const floors = f32x4.splat(floor);
  while (start + 4 <= count && !v128.any_true(f32x4.gt(v128.load(values + 4 * start), floors))) start += 4;
  while (start < count && !(load<f32>(values + 4 * start) > floor)) start++;
  return start;
}

function addLanes(sum: usize, lanes: v128, weights: v128): void {
  v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(lanes, weights)));
}

function addBytes(sum: usize, bytes: v128, weights: v128): void {
  const low = i16x8.extend_low_i8x16_s(bytes);
  const high = i16x8.extend_high_i8x16_s(bytes);
  addLanes(sum, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low)), weights);
  addLanes(sum + 16, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low)), weights);
  addLanes(sum + 32, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high)), weights);
  addLanes(sum + 48, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high)), weights);
}

/** sum += weight * row, for a row of 4-bit codes into 16 int8 levels. `width` is a multiple of 32. */
export function addCodes(sum: usize, row: usize, levels: usize, weight: f32, width: usize): void {
  const weights = f32x4.splat(weight);
  const table = v128.load(levels);
  const mask = i8x16.splat(15);
  for (const end = row + width / 2; row < end; row += 16, sum += 128) {
    const codes = v128.load(row);
    inline.always(addBytes(sum, i8x16.swizzle(table, v128.and(codes, mask)), weights));
    inline.always(addBytes(sum + 64, i8x16.swizzle(table, v128.and(i16x8.shr_u(codes, 4), mask)), weights));
  }
}

/** sum += weight * vector, for floats. */
export function addFloats(sum: usize, vector: usize, weight: f32, width: usize): void {
  const weights = f32x4.splat(weight);
  for (const end = vector + 4 * width; vector < end; vector += 32, sum += 32) {
    addLanes(sum, v128.load(vector), weights);
    addLanes(sum + 16, v128.load(vector, 16), weights);
  }
}

export function dotFloats(a: usize, b: usize, width: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (const end = a + 4 * width; a < end; a += 32, b += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(a), v128.load(b)));
    high = f32x4.add(high, f32x4.mul(v128.load(a, 16), v128.load(b, 16)));
  }
  const lanes = f32x4.add(low, high);
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Scales a float vector to length 1 and returns the length that it had. Zeros stay zeros. */
export function normalize(vector: usize, width: usize): f32 {
  const length = Mathf.sqrt(dotFloats(vector, vector, width));
  if (length === 0) return 0;
  const factors = f32x4.splat(1 / length);
  for (const end = vector + 4 * width; vector < end; vector += 16) {
    v128.store(vector, f32x4.mul(v128.load(vector), factors));
  }
  return length;
}
