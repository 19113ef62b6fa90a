import { items, type MadeUpWords } from "./words.ts";

export const de: MadeUpWords = {
  men: items("Jonas; Mehmet; Jürgen; Lukas; Dimitri; Kai-Uwe; Tobias; Emre; Matthias; Paweł; Sören; Florian"),
  women: items("Lena; Ayşe; Bärbel; Katharina; Olga; Anna-Lena; Svenja; Elif; Miriam; Agnieszka; Jördis; Franziska"),
  families:
    items(`Achterberg; Yılmaz; Koch; Rosenthal; von Lindau; Schröder-Lenz; Kowalczyk; Bauer; Öztürk; Weißhaupt; Petrović;
    Drechsler; Hollstein; Nguyen; Brandstätter; Eichwald`),
  towns: [
    ["Köln", "Deutschland"],
    ["Lüneburg", "Deutschland"],
    ["Leipzig", "Sachsen"],
    ["Villach", "Österreich"],
    ["Winterthur", "Schweiz"],
    ["Fürth", "Bayern"],
    ["Hamburg", "Deutschland"],
    ["Gießen", "Hessen"],
  ],
  streets: items("Erlenweg {n}; Mühlenstraße {n}; Lindenallee {n}"),
  phones: items("+49 30 23125 ###; 040 66969 ###; 0171 39200##; 089/99998-###"),
  firmNames: items(
    "Nordlicht; Haberkorn; Velmont; Rheinbogen; Aurich & Stein; Tannhof; Elbwind; Kranich; Solvara; Lechfeld",
  ),
  firms: items("{x} GmbH; {x} AG; {x} GmbH & Co. KG; {x}; {x} Gruppe; {x} e.V.; {x} SE"),
  schools: items("Universität {town}; Hochschule {town}; {x}-Berufskolleg; Technische Universität {town}"),
  feminine: [
    [/^(\S*)arzt\b/, "$1ärztin"],
    [/^(\S+)mann\b/, "$1frau"],
    [/^(\S+(?:er|ent|ant|eur|ist))(?= |$)/, "$1in"],
  ],
  senior: "Senior {x}",
  junior: "Junior {x}",
  duties: items(`Verantwortung für {a} und {b} an {n} Standorten; Verbesserung von {a} mit {n} % kürzerer Durchlaufzeit;
    Schulung von {n} Teammitgliedern in {a}; Tägliche Arbeit mit {a} in einem Team von {n} Personen; Einführung von {a} und {b};
    Einsatz von {a} zur Einhaltung der Qualitätsziele; Überprüfung von {a} mit {n} % weniger Fehlern;
    Aufbau von {a} bei {employer} in einer Wachstumsphase; Dokumentation der Abläufe für {a} und {b}`),
  summaries:
    items(`{title} mit fundierter Erfahrung in {a} und {b}.; {title} mit praktischem Wissen in {a} und viel Freude an der Arbeit im Team.;
    {given} ist {title} und arbeitet sorgfältig in {a}. {Seine|Ihre} Laufbahn begann in {town} und führte weiter.`),
  degrees: [
    ["secondary", "Abitur"],
    ["vocational", "Ausbildung im Bereich {x}"],
    ["associate", "Meisterbrief {x}"],
    ["bachelor", "Bachelor of Science {x}"],
    ["bachelor", "B.A. {x}"],
    ["master", "M.Sc. {x}"],
    ["master", "Diplom in {x}"],
    ["doctorate", "Promotion im Fach {x}"],
  ],
  fields: {
    "": items("Betriebswirtschaftslehre; Volkswirtschaftslehre"),
    21: items("Maschinenbau; Physik"),
    22: items("Pflege; Gesundheitswissenschaften"),
    23: items("Pädagogik; Mathematik"),
    25: items("Informatik; Wirtschaftsinformatik"),
    26: items("Rechtswissenschaft; Kommunikation"),
    5: items("Gastronomie; Einzelhandel"),
    7: items("Metallbau; Elektrotechnik"),
  },
  grade: "Abschlussnote: 1,{n}",
  headings: {
    summary: items("Profil; Kurzprofil; Über mich; Zusammenfassung"),
    work: items("Berufserfahrung; Beruflicher Werdegang; Berufspraxis; Praktische Erfahrung; Berufliche Stationen"),
    education: items("Ausbildung; Schulischer Werdegang; Studium und Ausbildung"),
    skills: items("Kenntnisse; Fachkenntnisse; Kenntnisse und Fähigkeiten; Kompetenzen"),
    languages: items("Sprachen; Sprachkenntnisse"),
    certifications: items("Zertifikate; Lizenzen und Zertifikate"),
    interests: items("Interessen; Hobbys"),
  },
  labels: {
    title: "Position",
    employer: "Arbeitgeber",
    dates: "Zeitraum",
    duties: "Aufgaben",
    email: "E-Mail",
    phone: "Telefon",
    born: "Geburtsdatum",
  },
  documentTitle: "Lebenslauf",
  months: items("Januar; Februar; März; April; Mai; Juni; Juli; August; September; Oktober; November; Dezember"),
  present: items("heute; aktuell; jetzt; dato"),
  since: "seit",
  until: "bis",
  at: "bei",
  languages: { en: "Englisch", es: "Spanisch", de: "Deutsch", fr: "Französisch" },
  fluencies: { A2: "Grundkenntnisse", B1: "Mittelstufe", C1: "fließend", native: "Muttersprache" },
  interests: items("Wandern; Chor; Schach; Hallenfußball; Backen"),
  notice: "Erfundener Lebenslauf. Diese Person gibt es nicht.",
};
