import { closeSync, openSync, readSync } from "node:fs";
import { MetierError } from "../../errors.ts";

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

const LONGEST_HEADER = 100_000_000;

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

const DECODERS: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => Float32Array.from(new Uint16Array(bytes), fromHalf),
  BF16: (bytes) => new Float32Array(Uint32Array.from(new Uint16Array(bytes), (bits) => bits << 16).buffer),
};

/** A safetensors file, read piece by piece: a multilingual vocabulary is hundreds of megabytes, and few rows are used. */
export class Tensors {
  readonly names: string[];
  readonly #path: string;
  readonly #file: number;
  readonly #entries: Record<string, Entry>;
  readonly #start: number;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "r");
    const length = Number(new DataView(this.#read(0, 8)).getBigUint64(0, true));
    if (length > LONGEST_HEADER) throw this.#damaged("is no safetensors file");
    this.#entries = JSON.parse(Buffer.from(this.#read(8, length)).toString());
    this.#start = 8 + length;
    this.names = Object.keys(this.#entries).filter((name) => name !== "__metadata__");
  }

  /** The full name of a tensor, which may carry the prefix of a task's model, such as `bert.`. */
  find(name: string): string | undefined {
    return name in this.#entries ? name : this.names.find((full) => full.slice(full.indexOf(".") + 1) === name);
  }

  shape(name: string): number[] {
    return this.#entry(name).shape;
  }

  /** The whole tensor, or one row of a matrix. */
  values(name: string, row?: number): Float32Array {
    const {
      dtype,
      shape,
      data_offsets: [start, end],
    } = this.#entry(name);
    const length = (end - start) / (row === undefined ? 1 : shape[0]!);
    const decode = DECODERS[dtype];
    if (!decode) throw this.#damaged(`holds ${dtype} numbers`);
    return decode(this.#read(this.#start + start + (row ?? 0) * length, length));
  }

  close(): void {
    closeSync(this.#file);
  }

  #entry(name: string): Entry {
    const entry = this.#entries[this.find(name) ?? ""];
    if (!entry) throw this.#damaged(`has no tensor ${name}`);
    return entry;
  }

  #read(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (readSync(this.#file, bytes, 0, length, position) < length) throw this.#damaged("is cut short");
    return bytes.buffer;
  }

  #damaged(cause: string): MetierError {
    return new MetierError("damaged-file", `${this.#path} ${cause}.`, "Download the model again, or choose another.");
  }
}
