import { expect, it } from "vitest";
import { Glossary } from "./glossary.ts";
import { pastTense } from "./inflection.ts";
import { written } from "./material.ts";

const glossary = new Glossary([
  { en: ["accounts payable"], de: ["Kreditoren"], es: ["cuentas por pagar"] },
  { en: ["accounts"], de: ["Konten"] },
  { en: ["clerk"], de: ["Sachbearbeiter"], es: ["administrativo"] },
]);

it("translates the longest phrase first, and compounds only German", () => {
  expect(glossary.translate("Accounts Payable Clerk", "de", () => 0)).toBe("KreditorenSachbearbeiter");
  expect(glossary.translate("Accounts Payable Clerk", "es", () => 0)).toBe("cuentas por pagar administrativo");
});

it("keeps a name, and gives up on a title that is mostly unknown", () => {
  expect(glossary.translate("SAP accounts clerk", "de", () => 0.9)).toBe("sap Konten Sachbearbeiter");
  expect(glossary.translate("Zoo clerk", "de", () => 0.9)).toBeUndefined();
});

it("puts verbs in the past, and leaves nouns", () => {
  const duties = ["Manage budgets", "lead teams", "apply rules", "electrical wiring"];
  const past = pastTense([...Array(4).fill(duties).flat(), "labour law"], () => 0);
  expect([...duties, "labour law"].map((duty) => past(duty, 1))).toEqual([
    "managed budgets",
    "led teams",
    "applied rules",
    "electrical wiring",
    "labour law",
  ]);
});

it.each(["glossary", "paraphrases", "fields"])("has Spanish and German in every row of the %s", (folder) => {
  expect(written(folder).filter(({ es, de }) => !es.length || !de.length)).toEqual([]);
});
