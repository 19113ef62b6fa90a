import type { Language } from "../../src/text/language.ts";

export const LANGUAGE_LABELS: Record<Language, string> = { en: "English", es: "Español", de: "Deutsch" };

/** Of the explanations in words: the one chosen, or else the browser's. */
export const wordsLanguage = () =>
  [localStorage.language, navigator.language.slice(0, 2), "en"].find((code) => code in LANGUAGE_LABELS) as Language;
