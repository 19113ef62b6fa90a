/** A sparse matrix in compressed rows, built in arrays that the kernels can read. */
export class Sparse {
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly weights: Float32Array;
  rows = 0;
  entries = 0;

  constructor(starts: Int32Array, columns: Int32Array, weights: Float32Array) {
    this.starts = starts;
    this.columns = columns;
    this.weights = weights;
  }

  clear(): void {
    this.rows = this.entries = 0;
  }

  add(column: number, weight: number): void {
    this.columns[this.entries] = column;
    this.weights[this.entries++] = weight;
  }

  endRow(): void {
    if (this.entries > this.columns.length) throw new RangeError("A batch outgrew the room made for it.");
    this.starts[++this.rows] = this.entries;
  }

  /** Becomes the transpose of a matrix that has `width` columns. */
  transpose(source: Sparse, width: number): this {
    const { starts, columns, weights } = this;
    starts.fill(0, 0, width + 2);
    for (let entry = 0; entry < source.entries; entry++) starts[source.columns[entry]! + 2]!++;
    for (let column = 0; column < width; column++) starts[column + 2]! += starts[column + 1]!;
    for (let row = 0; row < source.rows; row++) {
      for (let entry = source.starts[row]!; entry < source.starts[row + 1]!; entry++) {
        const at = starts[source.columns[entry]! + 1]!++;
        columns[at] = row;
        weights[at] = source.weights[entry]!;
      }
    }
    this.rows = width;
    this.entries = source.entries;
    return this;
  }
}

/** Numbers the distinct ids of one batch from 0, in order of first use. */
export class Renumbering {
  readonly ids: number[] = [];
  private readonly places: Int32Array;

  constructor(limit: number) {
    this.places = new Int32Array(limit).fill(-1);
  }

  clear(): void {
    for (const id of this.ids) this.places[id] = -1;
    this.ids.length = 0;
  }

  /** -1 for an id that was not added. */
  find(id: number): number {
    return this.places[id]!;
  }

  add(id: number): number {
    if (this.places[id]! < 0) this.places[id] = this.ids.push(id) - 1;
    return this.places[id]!;
  }
}
