import type { FairnessWords } from "./words.ts";

export const de: FairnessWords = {
  headers: {
    id: "Bewerber, Kennung",
    sex: "Geschlecht",
    race: "Ethnie, ethnische Herkunft",
    selected: "ausgewählt, eingestellt, Entscheidung",
    score: "Punkte, Punktzahl",
    job: "Stelle, Anzeige",
    resume: "Lebenslauf, Bewerber",
  },
  verdicts: {
    selected: "ausgewahlt eingestellt zusage",
    rejected: "abgelehnt absage nicht-ausgewahlt",
    open: "offen vielleicht",
  },
  totals: "gesamt|summe|durchschnitt|mittelwert",
  unknown: "unbekannt, (?:keine|ohne) angaben?, k ?a",
  categories: {
    sex: { female: "w, weiblich, frau", male: "männlich, mann", "non-binary": "nichtbinär, nicht binär" },
    race: {},
  },
  names: {
    women: "Katharina Sabine Johanna Birgit Annika Ute",
    men: "Tobias Jürgen Florian Matthias Lukas Uwe",
    families: "Hoffmann Schröder Krüger Neumann Lehmann Böhm",
  },
  genderedWords: `er:sie sein:ihr seine:ihre seiner:ihrer seinen:ihren seinem:ihrem mann:frau männlich:weiblich vater:mutter
    krankenpfleger:krankenschwester koch:köchin chef:chefin angestellter:angestellte beamter:beamtin geprüfter:geprüfte
    examinierter:examinierte erfahrener:erfahrene leitender:leitende medizinischer:medizinische technischer:technische`,
  genderedEndings:
    "er:erin ist:istin ent:entin ant:antin eur:eurin tor:torin loge:login goge:gogin arzt:ärztin anwalt:anwältin wirt:wirtin mann:frau ekt:ektin eut:eutin",
  addresses: "herr:frau",
  countries:
    "Türkei Deutschland Syrien Polen Österreich Ghana Italien Vietnam Schweiz Rumänien Spanien Indien Frankreich Afghanistan",
  nationalities:
    "türkisch deutsch syrisch polnisch österreichisch ghanaisch italienisch vietnamesisch rumänisch spanisch indisch afghanisch",
  towns: "Istanbul Leipzig Damaskus Warschau Hamburg Accra Wien Hanoi",
  citizenship: "staatsangehörigkeit|staatsbürgerschaft|nationalität|herkunft",
};
