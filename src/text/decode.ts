import { isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";

export const decodeText = (bytes: Uint8Array): string =>
  decodeBuffer(Buffer.from(bytes), { defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252" });
