// Extracts the text of every PDF in a folder with the WebAssembly PDFium that Metier uses, and nothing more:
// node pdfium-text.mjs FOLDER THREADS
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { init } from "@embedpdf/pdfium";

const [folder, threads, share] = isMainThread ? [process.argv[2], Number(process.argv[3]), 0] : workerData;
for (let other = 1; isMainThread && other < threads; other++) {
  new Worker(new URL(import.meta.url), { workerData: [folder, threads, other] });
}

const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
const call = (await init({ wasmBinary })).pdfium.wasmExports;
const memory = (address, length) => Buffer.from(call.memory.buffer, address, length);
call.PDFiumExt_Init();

let length = 0;
for (const name of readdirSync(folder).filter((_, index) => index % threads === share)) {
  const bytes = readFileSync(join(folder, name));
  const address = call.malloc(bytes.length);
  memory(address, bytes.length).set(bytes);
  const document = call.FPDF_LoadMemDocument(address, bytes.length, 0);
  for (let index = 0; index < call.FPDF_GetPageCount(document); index++) {
    const page = call.FPDF_LoadPage(document, index);
    const textPage = call.FPDFText_LoadPage(page);
    const count = call.FPDFText_CountChars(textPage);
    const out = call.malloc(2 * count + 2);
    length += memory(out, 2 * call.FPDFText_GetText(textPage, 0, count, out)).toString("utf16le").length;
    call.free(out);
    call.FPDFText_ClosePage(textPage);
    call.FPDF_ClosePage(page);
  }
  call.FPDF_CloseDocument(document);
  call.free(address);
}
console.log(length);
