import { MetierError } from "../../errors.ts";
import { decodeText } from "../../text/decode.ts";
import { LIMITS, megabytes } from "../limits.ts";
import { childrenOf, type Element, parseMarkup } from "../markup.ts";
import { zipEntries, zipInMemory } from "../zip.ts";

/** The XML parts of a DOCX or ODT file. */
export interface Package {
  names: string[];
  /** The root element of a part, if the package has it. */
  part(name: string): Element | undefined;
}

export function openPackage(bytes: Uint8Array): Package {
  const entries = new Map(zipEntries(zipInMemory(bytes)).map((entry) => [entry.name, entry]));
  let expanded = 0;
  return {
    names: [...entries.keys()],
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
