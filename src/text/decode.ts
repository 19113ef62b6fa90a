import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

/** Its tables take longer to load than hundreds of resumes take to decode, and most text is UTF-8. */
const sniffer = (): typeof import("encoding-sniffer") => createRequire(import.meta.url)("encoding-sniffer");

const utf8 = new TextDecoder();

export const decodeText = (bytes: Uint8Array): string =>
  isUtf8(bytes) ? utf8.decode(bytes) : sniffer().decodeBuffer(Buffer.from(bytes), { defaultEncoding: "windows-1252" });
