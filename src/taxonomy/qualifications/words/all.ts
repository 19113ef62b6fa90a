import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import type { QualificationWords } from "./words.ts";

/** One list from every language at once: a Spanish resume may well hold a Master of Science. */
export const inAll = <T>(pick: (words: QualificationWords) => T): T[] => [en, es, de].map(pick);
