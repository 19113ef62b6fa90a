import { MetierError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import type { Document } from "./document.ts";
import { documentFromText } from "./text.ts";

/** The visible text of a file. Its type is decided by its content. */
export async function readDocument(bytes: Uint8Array): Promise<Document> {
  if (!bytes.length) throw new MetierError("empty-file", "The file is empty.");
  const text = decodeText(bytes);
  return /^\s*<(?:!doctype|html)/i.test(text)
    ? (await import("./html.ts")).documentFromHtml(text)
    : documentFromText(text);
}
