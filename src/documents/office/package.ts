import { MetierError } from "../../errors.ts";
import { decodeText } from "../../text/decode.ts";
import { LIMITS, megabytes } from "../limits.ts";
import { childrenOf, type Element, parseMarkup } from "../markup.ts";
import { zipEntries, zipInMemory } from "../zip.ts";

/** The XML parts of a DOCX or ODT file. */
export interface Package {
  names: string[];
  /** Its pictures that are large enough to be scanned pages. */
  pages(): Uint8Array[];
  /** The root element of a part, if the package has it. */
  part(name: string): Element | undefined;
}

const PICTURE = /^(?:word\/media|Pictures)\/.*\.(?:png|jpe?g)$/i;
const SMALLEST_PAGE_BYTES = 20_000;

export function openPackage(bytes: Uint8Array): Package {
  const entries = new Map(zipEntries(zipInMemory(bytes)).map((entry) => [entry.name, entry]));
  let expanded = 0;
  return {
    names: [...entries.keys()],
    pages: () =>
      [...entries.values()]
        .filter(({ name, size }) => PICTURE.test(name) && size > SMALLEST_PAGE_BYTES && size < LIMITS.fileBytes / 4)
        .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
        .slice(0, LIMITS.scannedPages)
        .map((entry) => entry.read()),
    part(name) {
      const entry = entries.get(name);
      expanded += entry?.size ?? 0;
      if (expanded > LIMITS.partBytes) {
        throw new MetierError("too-large", `The file's text expands to more than ${megabytes(LIMITS.partBytes)}.`);
      }
      return entry && childrenOf(parseMarkup(decodeText(entry.read()), "xml"))[0];
    },
  };
}
