import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { MetierError } from "../../errors.ts";
import { LIMITS, megabytes } from "../limits.ts";

/** PDFium's C functions (see its public/fpdf_*.h), called without the package's wrappers, which cost four times as much. */
type Exports = Record<
  Exclude<keyof WrappedPdfiumModule, "pdfium"> | "malloc" | "free",
  (...args: number[]) => number
> & {
  memory: WebAssembly.Memory;
};

/** In a page's own space, where y grows upwards. */
export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

const SCRATCH_BYTES = 4096;
const WASM_PAGE_BYTES = 65_536;

/** One instance of the library, with a scratch area for the values that it returns through pointers. */
export class Pdfium {
  readonly call: Exports;
  readonly out: number;
  readonly outBytes = SCRATCH_BYTES;
  private view: DataView;

  constructor(call: Exports) {
    this.call = call;
    const { memory } = call;
    const grow = memory.grow.bind(memory);
    // A thread's resource limits do not cover WebAssembly memory, which only grows through this call.
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * WASM_PAGE_BYTES > LIMITS.pdfMemoryBytes) {
        this.exhausted = true;
        throw new RangeError("memory limit");
      }
      const before = grow(pages);
      this.view = new DataView(memory.buffer);
      return before;
    };
    this.view = new DataView(memory.buffer);
    call.PDFiumExt_Init();
    this.out = call.malloc(SCRATCH_BYTES);
  }

  /** It has asked for more memory than it may have. */
  exhausted = false;

  float = (index: number): number => this.view.getFloat32(this.out + 4 * index, true);
  double = (index: number): number => this.view.getFloat64(this.out + 8 * index, true);
  integer = (index: number): number => this.view.getUint32(this.out + 4 * index, true);
  bytes = (address: number, length: number): Buffer => Buffer.from(this.call.memory.buffer, address, length);

  /** The string that a call left in the scratch area, given the length that it returned. */
  string = (length: number): string =>
    length > 0 && length <= SCRATCH_BYTES ? this.bytes(this.out, length - 1).toString() : "";

  /** The `FS_RECTF` that a call left in the scratch area. */
  rectangle = (): Box => ({ left: this.float(0), top: this.float(1), right: this.float(2), bottom: this.float(3) });
}

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
  const silent = () => {};
  const { pdfium } = await init({ wasmBinary: wasmBinary as unknown as ArrayBuffer, print: silent, printErr: silent });
  return new Pdfium(pdfium.wasmExports as unknown as Exports);
}

const PASSWORD_ERRORS = [4, 5];

/** Lends PDFium some bytes for the length of one synchronous call. An instance that fails inside is never used again. */
export async function withPdfium<T>(bytes: Uint8Array, use: (pdfium: Pdfium, address: number) => T): Promise<T> {
  loading ??= load();
  const pdfium = await loading;
  const address = pdfium.call.malloc(bytes.length);
  try {
    if (address) pdfium.bytes(address, bytes.length).set(bytes);
    const result = address && use(pdfium, address);
    if (!pdfium.exhausted) return result as T;
  } catch (error) {
    if (!(error instanceof MetierError)) loading = undefined;
    if (!pdfium.exhausted) throw error;
  } finally {
    if (loading && !pdfium.exhausted) pdfium.call.free(address);
  }
  loading = undefined;
  throw new MetierError("out-of-memory", `The file needs more than ${megabytes(LIMITS.pdfMemoryBytes)} of memory.`);
}

export const withPdf = <T>(bytes: Uint8Array, use: (pdfium: Pdfium, document: number) => T): Promise<T> =>
  withPdfium(bytes, (pdfium, address) => {
    const { call } = pdfium;
    const document = call.FPDF_LoadMemDocument(address, bytes.length, 0);
    if (!document) {
      throw PASSWORD_ERRORS.includes(call.FPDF_GetLastError())
        ? new MetierError("locked-file", "The PDF is locked with a password.")
        : new MetierError("damaged-file", "The PDF is damaged and cannot be opened.");
    }
    try {
      return use(pdfium, document);
    } finally {
      call.FPDF_CloseDocument(document);
    }
  });

/** Loads a page, counted from 0, for the length of one call. */
export function withPage<T>({ call }: Pdfium, document: number, index: number, use: (page: number) => T): T {
  const page = call.FPDF_LoadPage(document, index);
  if (!page) throw new MetierError("damaged-file", `Page ${index + 1} of the PDF is damaged.`);
  try {
    return use(page);
  } finally {
    call.FPDF_ClosePage(page);
  }
}
