import { MetierError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import type { Document } from "./document.ts";
import { containerOf } from "./formats.ts";
import { assemble } from "./lines.ts";
import { documentFromText } from "./text.ts";

/** The visible text of a file. Its type is decided by its content. */
export async function readDocument(bytes: Uint8Array): Promise<Document> {
  if (!bytes.length) throw new MetierError("empty-file", "The file is empty.");
  const container = containerOf(bytes);
  if (container === "pdf") {
    const { pdfReading, readPdfPages } = await import("./pdf/pdf.ts");
    return assemble(pdfReading(await readPdfPages(bytes)));
  }
  if (container === "zip") {
    const { openPackage } = await import("./office/package.ts");
    return assemble((await import("./office/docx.ts")).readDocx(openPackage(bytes)));
  }
  if (container !== "text") throw new MetierError("unsupported-format", "The file is in no format that can be read.");
  const text = decodeText(bytes);
  return /^\s*<(?:!doctype|html)/i.test(text)
    ? (await import("./html.ts")).documentFromHtml(text)
    : documentFromText(text);
}
