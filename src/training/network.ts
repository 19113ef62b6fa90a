import { workspace } from "../encoder/workspace.ts";
import type { Random } from "../random.ts";
import { Renumbering, Sparse } from "./sparse.ts";

/** The functions of `kernels.as.ts`, whose arguments are addresses and counts. */
type Kernels = Record<
  "multiply" | "normalizeAll" | "unnormalizeAll" | "cosines" | "exponentiate" | "sparsify" | "descend",
  (...values: number[]) => number
>;

/** A text as the rows of its words and pairs. */
export type Bag = readonly number[];

/** Each query should pick among the keys in the shares that its target gives, which add up to 1. */
export interface Batch {
  /** A multiple of 4 in number. */
  queries: Bag[];
  /** A multiple of 16 in number. */
  keys: Bag[];
  targets: { keys: number[]; shares: number[] }[];
  /** What cosines are multiplied by before the softmax. */
  sharpness: number;
}

/** The rows that a word adds to its own, and what each is multiplied by. */
export interface Spelling {
  rows: number[];
  weight: number;
}

const MOST_TEXTS = 12_288;
const MOST_UNITS = 98_304;
const MOST_ENTRIES = 2 ** 21;
const QUERIES_AT_ONCE = 4;
/** A softmax gradient is sampled down to entries of at least this size, which makes the backward pass nearly free. */
const GRADIENT_STEP = 1 / 24;
const PIECE_DROPOUT = 0.25;
/** How often a word has to do without its own row, as an unseen word must. */
const OWN_ROW_DROPOUT = 0.25;
/** Keeps Adagrad's first step on a row in proportion to its gradient. */
const FIRST_SQUARES = 10;

function allocate(rows: number, width: number) {
  const layout = {
    table: [Float32Array, rows * width],
    squares: [Float32Array, rows],
    units: [Float32Array, MOST_UNITS * width],
    texts: [Float32Array, MOST_TEXTS * width],
    gradients: [Float32Array, MOST_TEXTS * width],
    rounded: [Int16Array, MOST_TEXTS * width],
    lengths: [Float32Array, MOST_TEXTS],
    scores: [Float32Array, QUERIES_AT_ONCE * MOST_TEXTS],
    scratch: [Float32Array, width],
    indices: [Int32Array, 8 * MOST_ENTRIES],
    weights: [Float32Array, 4 * MOST_ENTRIES],
  } as const;
  return workspace<typeof layout, Kernels>(layout, "training.wasm");
}

/**
 * The table of rows, and one step of learning on it. Units (words and pairs) are sums of rows, and texts are sums of
 * units, so each pass is a few products of a sparse matrix with a dense one, and a word is spelled once a batch.
 */
export class Network {
  readonly dimensions: number;
  private readonly spellings: readonly (Spelling | undefined)[];
  private readonly random: Random;
  private readonly space;
  private readonly unitRows: Sparse;
  private readonly textUnits: Sparse;
  private readonly errors: Sparse;
  private readonly transposed: Sparse;
  private readonly units: Renumbering;
  private readonly touched: Renumbering;

  /** `spellings` has a place for every row. */
  constructor(spellings: readonly (Spelling | undefined)[], dimensions: number, random: Random) {
    this.dimensions = dimensions;
    this.spellings = spellings;
    this.random = random;
    this.space = allocate(spellings.length, dimensions);
    this.space.squares.fill(FIRST_SQUARES);
    const { indices, weights } = this.space;
    const part = (index: number) => [index * MOST_ENTRIES, (index + 1) * MOST_ENTRIES] as const;
    const sparse = (index: number) =>
      new Sparse(
        indices.subarray(...part(4 + index)),
        indices.subarray(...part(index)),
        weights.subarray(...part(index)),
      );
    [this.unitRows, this.textUnits, this.errors, this.transposed] = [sparse(0), sparse(1), sparse(2), sparse(3)];
    this.units = new Renumbering(spellings.length);
    this.touched = new Renumbering(spellings.length);
  }

  /** A view into the table. */
  row(row: number): Float32Array {
    return this.space.table.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** Makes a row's steps shorter by about the given factor. Infinity holds it still. */
  stiffen(row: number, factor: number): void {
    this.space.squares[row] = FIRST_SQUARES * factor ** 2;
  }

  /** Lowers the batch's cross-entropy by one step, and returns its mean from before the step. */
  learn(batch: Batch, rate: number): number {
    this.encode([...batch.queries, ...batch.keys]);
    const loss = this.compare(batch);
    this.backpropagate(batch.queries.length, batch.keys.length);
    this.descend(rate);
    return loss;
  }

  private multiply(out: number, sparse: Sparse, dense: number): void {
    const { starts, columns, weights, rows } = sparse;
    this.space.kernels.multiply(
      out,
      dense,
      starts.byteOffset,
      columns.byteOffset,
      weights.byteOffset,
      rows,
      this.dimensions,
    );
  }

  private encode(bags: Bag[]): void {
    const { textUnits, unitRows, units, space, random } = this;
    for (const part of [textUnits, unitRows, units]) part.clear();
    for (const bag of bags) {
      for (const unit of bag) textUnits.add(units.add(unit), 1);
      textUnits.endRow();
    }
    if (units.ids.length > MOST_UNITS) throw new RangeError("A batch outgrew the room made for it.");
    for (const unit of units.ids) {
      const spelling = this.spellings[unit];
      if (!spelling || random() >= OWN_ROW_DROPOUT) unitRows.add(unit, 1);
      if (spelling) {
        const weight = spelling.weight / (1 - PIECE_DROPOUT);
        for (const row of spelling.rows) if (random() >= PIECE_DROPOUT) unitRows.add(row, weight);
      }
      unitRows.endRow();
    }
    this.multiply(space.units.byteOffset, unitRows, space.table.byteOffset);
    this.multiply(space.texts.byteOffset, textUnits, space.units.byteOffset);
    const { texts, lengths, rounded } = space;
    space.kernels.normalizeAll(texts.byteOffset, lengths.byteOffset, rounded.byteOffset, bags.length, this.dimensions);
  }

  /** Fills `errors` with the gradient of the loss by each cosine. */
  private compare({ queries, keys, targets, sharpness }: Batch): number {
    const { errors, dimensions } = this;
    const { kernels, scores, rounded } = this.space;
    const roundedAt = (text: number) => rounded.byteOffset + 2 * text * dimensions;
    let loss = 0;
    errors.clear();
    for (const [query, target] of targets.entries()) {
      const start = (query % QUERIES_AT_ONCE) * keys.length;
      if (start === 0)
        kernels.cosines(scores.byteOffset, roundedAt(query), roundedAt(queries.length), keys.length, dimensions);
      const scoresAt = scores.byteOffset + 4 * start;
      for (let at = 0; at < target.keys.length; at++)
        loss -= target.shares[at]! * sharpness * scores[start + target.keys[at]!]!;
      const sum = kernels.exponentiate(scoresAt, keys.length, sharpness);
      loss += Math.log(sum);
      for (let at = 0; at < target.keys.length; at++) scores[start + target.keys[at]!]! -= sum * target.shares[at]!;
      const [columnsAt, weightsAt] = [
        errors.columns.byteOffset + 4 * errors.entries,
        errors.weights.byteOffset + 4 * errors.entries,
      ];
      const step = GRADIENT_STEP * sum;
      errors.entries += kernels.sparsify(
        columnsAt,
        weightsAt,
        scoresAt,
        keys.length,
        step,
        step * this.random(),
        sharpness / sum,
      );
      errors.endRow();
    }
    return loss / queries.length;
  }

  /** Leaves each unit's gradient where its vector was. */
  private backpropagate(queries: number, keys: number): void {
    const { errors, transposed, dimensions } = this;
    const { kernels, gradients, texts, lengths, units } = this.space;
    const keysFrom = 4 * queries * dimensions;
    this.multiply(gradients.byteOffset, errors, texts.byteOffset + keysFrom);
    this.multiply(gradients.byteOffset + keysFrom, transposed.transpose(errors, keys), texts.byteOffset);
    kernels.unnormalizeAll(gradients.byteOffset, texts.byteOffset, lengths.byteOffset, queries + keys, dimensions);
    this.multiply(units.byteOffset, transposed.transpose(this.textUnits, this.units.ids.length), gradients.byteOffset);
  }

  private descend(rate: number): void {
    const { unitRows, touched, dimensions } = this;
    const { kernels, table, squares, scratch, units } = this.space;
    touched.clear();
    for (let entry = 0; entry < unitRows.entries; entry++)
      unitRows.columns[entry] = touched.add(unitRows.columns[entry]!);
    const { starts, columns, weights } = this.transposed.transpose(unitRows, touched.ids.length);
    const [tableAt, squaresAt, scratchAt, unitsAt] = [
      table.byteOffset,
      squares.byteOffset,
      scratch.byteOffset,
      units.byteOffset,
    ];
    const [columnsAt, weightsAt] = [columns.byteOffset, weights.byteOffset];
    for (let place = 0; place < touched.ids.length; place++) {
      const row = touched.ids[place]!;
      kernels.descend(
        tableAt + 4 * row * dimensions,
        squaresAt + 4 * row,
        rate,
        scratchAt,
        unitsAt,
        columnsAt,
        weightsAt,
        starts[place]!,
        starts[place + 1]!,
        dimensions,
      );
    }
  }
}
