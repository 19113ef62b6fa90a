import { expect, test } from "vitest";
import { withoutApplying } from "./redact.ts";

// The people here are made up.
test.each([
  ["You will report to Ines van der Broek and lead the lab.", "You will report to and lead the lab."],
  ["Our clinic is led by Dr. Omar K. Tilbury.", "Our clinic is led by."],
  ["Ihre Ansprechpartnerin ist Frau Öztürk.", "Ihre Ansprechpartnerin ist."],
  ["Preguntar por Nuria Casalta en recepción.", "Preguntar por en recepción."],
  ["Ask our recruiter, Tove Lindgate.", "Ask our recruiter,."],
  ["Project Manager SAP for a Call Center.", "Project Manager SAP for a Call Center."],
  ["Reports to Finance Director, and uses MS Excel.", "Reports to Finance Director, and uses MS Excel."],
])("an ad is sent without its people: %s", (ad, sent) => expect(withoutApplying(ad)).toBe(sent));
