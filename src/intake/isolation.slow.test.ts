import { deflateSync } from "node:zlib";
import { PDFName } from "pdf-lib";
import { expect, it } from "vitest";
import { NURSE } from "../documents/blocks.fixture.ts";
import { print, printResume } from "../documents/pdf/print.fixture.ts";
import { photograph } from "../documents/pdf/scan.fixture.ts";
import { Reader, type ReaderOptions } from "./reader.ts";
import { readResumes } from "./resumes.ts";

async function read(options: ReaderOptions, contents: Record<string, string | Uint8Array>) {
  const reader = new Reader({ threads: 1, inline: 0, ...options });
  const inputs = Object.entries(contents).map(([source, data]) => ({ source, bytes: Buffer.from(data) }));
  const { candidates, receipt } = await readResumes(inputs, { reader }).finally(() => reader.close());
  return [
    ...receipt.unread.map(({ source, code }) => `${source}: ${code}`),
    ...candidates.map(({ id }) => `${id}: read`),
  ];
}

it("gives a parser that hangs, hoards memory or exits one line, and reads the files behind it", async () => {
  const worker = new URL("./misbehaving.fixture.ts", import.meta.url);
  expect(await read({ worker, secondsPerFile: 15 }, { a: "hang", b: "hoard", c: "exit", d: NURSE })).toEqual([
    "a: timeout",
    "b: out-of-memory",
    "c: damaged-file",
    "d: read",
  ]);
});

it("stops a small PDF that expands past the cap on PDFium's memory", async () => {
  const bomb = await print(({ pdf: { context }, page }) => {
    const stream = context.stream(deflateSync(Buffer.alloc(300 * 2 ** 20, " ")), { Filter: "FlateDecode" });
    page.node.set(PDFName.of("Contents"), context.register(stream));
  });
  expect(await read({}, { bomb, next: await printResume(NURSE) })).toEqual(["bomb: out-of-memory", "next: read"]);
});

it("holds a scan to its own time for each page", async () => {
  const contents = { scan: await photograph(await printResume(NURSE)), typed: NURSE.replace("Ines", "Omar") };
  expect(await read({ secondsPerScannedPage: 0.01 }, contents)).toEqual(["scan: timeout", "typed: read"]);
  expect(await read({}, contents)).toEqual(["scan: read", "typed: read"]);
});
