import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, inflateRawSync } from "node:zlib";

export const AS_OF = "2027-01-02";

export const newPoolPath = () => join(mkdtempSync(join(process.env.METIER_HOME!, "pool-")), "pool.db");

export const file = (source: string, text: string) => ({ source, bytes: Buffer.from(text) });

/** A made-up resume. */
export function resume({
  name = "Ana Ruiz",
  email = `${name.toLowerCase().replace(" ", ".")}@example.com`,
  home = "Boston, MA",
  title = "Charge Nurse",
  dates = "Jan 2017 - Present",
  duties = [
    "Led a critical care team of twelve nurses in the ICU",
    "Managed ventilators and medication administration for trauma patients",
  ],
  skills = "Triage, Wound care, Epic",
  languages = "English (native), Spanish (B2)",
} = {}): string {
  const bullets = duties.map((duty) => `- ${duty}`).join("\n");
  return `${name}\n${email} | ${home}\n\nEXPERIENCE\n${title}, Harbourview Hospital\n${dates}\n${bullets}\n\nEDUCATION\nBachelor of Science, Northfield University, 2012\n\nSKILLS\n${skills}\n\nLANGUAGES\n${languages}\n`;
}

export const PEOPLE = {
  ana: resume(),
  ben: resume({
    name: "Ben Okoro",
    home: "Cambridge, MA",
    title: "Student Nurse",
    dates: "Jan 2026 - Present",
    duties: ["Assisted the charge nurse on a critical care ward"],
    languages: "English (native)",
  }),
  cem: resume({
    name: "Cem Aydin",
    home: "Berlin, Germany",
    title: "Software Engineer",
    duties: ["Built trading systems in C++ on PostgreSQL"],
    skills: "C++, PostgreSQL, Linux",
    languages: "German (C2), English (B1)",
  }),
  dee: resume({
    name: "Dee Marsh",
    home: "Potsdam, Germany",
    title: "Software Developer",
    dates: "",
    duties: ["Wrote web services in C# and JavaScript"],
    skills: "C#, JavaScript",
  }),
  eli: resume({
    name: "Eli Stone",
    title: "Accountant",
    dates: "2010 - 2020",
    duties: ["Prepared monthly accounts and tax returns"],
    skills: "Excel, Bookkeeping",
  }),
};

export const people = () => Object.entries(PEOPLE).map(([id, text]) => file(`${id}.txt`, text));

export const AD =
  "Charge Nurse\n\nResponsibilities\n- Lead a critical care team\n- Manage ventilated patients\n\nRequirements\n- 3+ years of ICU nursing\n- Triage\n";

/** Those of `strings` that are in a pool's files, in any case, as they are or in a deflated JSON object. */
export function tracesOf(path: string, strings: string[]): string[] {
  const texts = readdirSync(dirname(path)).flatMap((name) => {
    const bytes = readFileSync(join(dirname(path), name));
    const found = [bytes.toString("latin1")];
    // The first byte of a final block with its own Huffman codes ends in binary 101.
    for (let at = 0; at < bytes.length; at++) {
      if ((bytes[at]! & 7) !== 5 || bytes[at + 1]! < 32 || name.includes("index")) continue;
      try {
        found.push(
          inflateRawSync(bytes.subarray(at, at + 2048), { finishFlush: constants.Z_SYNC_FLUSH }).toString("latin1"),
        );
      } catch {}
    }
    return found;
  });
  const all = texts.join("\n").toLowerCase();
  return strings.filter((string) => all.includes(string.toLowerCase()));
}

export const ids = (rows: { id: string }[]) => rows.map(({ id }) => id);
