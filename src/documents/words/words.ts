import { LANGUAGES, type Language } from "../../text/language.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

/** The words that tell a page's parts from one another. Entries are in lower case, with commas between. */
export interface PageWords {
  /** Headings that open a section. Enough of them to tell a sidebar from a column of labels, and no more. */
  headings: string;
  /** What a page number is called. */
  page: string;
  /** What stands for the end of a period that has not ended. */
  present: string;
}

const PAGE_WORDS: Record<Language, PageWords> = { en, es, de };

/** One list in all languages: a page is laid out before its language is known. */
export const pageWords = (list: keyof PageWords): string[] =>
  LANGUAGES.flatMap((language) => PAGE_WORDS[language][list].split(/,\s*/));
