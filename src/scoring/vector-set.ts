import { LANES, roundUp, workspace } from "../encoder/workspace.ts";

/** How many numbers of one set are held in SIMD memory at a time: the passages of a resume of many pages. */
const ROOM = 2 ** 19;
const WIDEST = 2 ** 13;

const allocate = () => workspace({ query: [Float32Array, WIDEST], rows: [Float32Array, ROOM] });
let space: ReturnType<typeof allocate> | undefined;
let held: Float32Array | undefined;

/** The vectors of one resume, side by side, to be compared with one phrase after another. */
export class VectorSet {
  #count = 0;
  readonly #dimensions: number;
  readonly #width: number;
  readonly #values: Float32Array;

  constructor(capacity: number, dimensions: number) {
    this.#dimensions = dimensions;
    this.#width = roundUp(dimensions, LANES);
    this.#values = new Float32Array(capacity * this.#width);
  }

  /** Room for one more vector. All are filled before the first comparison. */
  add(): Float32Array {
    const start = this.#count++ * this.#width;
    return this.#values.subarray(start, start + this.#dimensions);
  }

  /** The dot product of each vector with `query`. */
  dots(query: Float32Array): number[] {
    space ??= allocate();
    const { kernels, rows } = space;
    const width = this.#width;
    const atOnce = Math.floor(ROOM / width);
    const [queryAt, rowsAt] = [space.query.byteOffset, rows.byteOffset];
    space.query.set(query);
    const dots: number[] = [];
    for (let index = 0; index < this.#count; index++) {
      const slot = index % atOnce;
      if (slot === 0 && (held !== this.#values || this.#count > atOnce)) {
        rows.set(this.#values.subarray(index * width, (index + atOnce) * width));
        held = this.#values;
      }
      dots.push(kernels.dotFloats(queryAt, rowsAt + 4 * slot * width, width));
    }
    return dots;
  }
}
