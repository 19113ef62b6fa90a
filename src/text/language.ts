import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";

export const WORDS = { en, es, de };
export type Language = keyof typeof WORDS;
export const LANGUAGES = Object.keys(WORDS) as Language[];

/** Splits a space-separated word list. */
export const listed = (words: string): string[] => words.split(/\s+/).filter(Boolean);
