import { stemmer as en } from "@orama/stemmers/english";
import { stemmer as de } from "@orama/stemmers/german";
import { stemmer as es } from "@orama/stemmers/spanish";
import type { Language } from "./language.ts";
import { remembered } from "./remembered.ts";
import { isStopWord } from "./tokens.ts";

const STEMMERS = { en: remembered(en), es: remembered(es), de: remembered(de) };

/** The Snowball stem of a term: what "budgets" and "budgeting" share. */
export const stem = (term: string, language: Language): string => STEMMERS[language](term);

const ofContent = (language: Language) => remembered((term) => (isStopWord(term) ? "" : stem(term, language)));

/** By language: the stem of a term, or the empty string for a stop word. */
export const CONTENT_STEM = { en: ofContent("en"), es: ofContent("es"), de: ofContent("de") };
