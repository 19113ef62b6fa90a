import type { PageWords } from "./words.ts";

export const de: PageWords = {
  headings: `ausbildung, auszeichnungen, berufliche erfahrung, beruflicher werdegang, berufserfahrung, berufspraxis,
    bildung, bildungsweg, edv-kenntnisse, ehrenamt, fähigkeiten, hobbys, interessen, it-kenntnisse, kenntnisse,
    kompetenzen, kontakt, kontaktdaten, kurzprofil, persönliche daten, persönliches, profil, projekte, qualifikationen,
    referenzen, schulbildung, sprachen, sprachkenntnisse, stärken, studium, top-kenntnisse, über mich, weiterbildung,
    weiterbildungen, werdegang, zertifikate, zusammenfassung`,
  page: "seite, blatt",
  present: "heute, aktuell, jetzt, dato, laufend",
};
