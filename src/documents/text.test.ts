import { expect, it } from "vitest";
import { flagsIn, linesIn } from "./blocks.fixture.ts";
import { documentFromHtml } from "./html.ts";
import { readDocument } from "./read.ts";
import { documentFromText } from "./text.ts";

it("gives plain words for ligatures, spaced letters and icons", () => {
  expect(linesIn(documentFromText("certi\uFB01ed\nE D U C A T I O N\n\uF0ADSkills"))).toEqual([
    "certified",
    "EDUCATION",
    "Skills",
  ]);
});

it("takes a number for a list marker, unless it is the day of a date", () => {
  expect(linesIn(documentFromText("1. Led the ward\n2. April 2020"))).toEqual(["Led the ward", "2. April 2020"]);
});

it("joins lines that were wrapped to a width, and no others", () => {
  const wrapped = "- Coordinated the admissions and discharges of the ward with\n  the bed manager\nTriage\nDialysis";
  expect(linesIn(documentFromText(wrapped))).toEqual([
    "Coordinated the admissions and discharges of the ward with the bed manager",
    "Triage",
    "Dialysis",
  ]);
});

it.each([
  ["UTF-8 with a mark", Buffer.from("\uFEFFInés Müller\r\n2016 – 2021")],
  ["colour codes and fixed spaces", Buffer.from("\x1B[32m#\u00A0Inés Müller\x1B[0m\n2016 – 2021")],
  ["UTF-16", Buffer.from("\uFEFFInés Müller\r\n2016 – 2021", "utf16le")],
  ["Windows-1252", Buffer.from("Inés Müller\r2016 \x96 2021", "latin1")],
])("reads %s", async (_, bytes) => {
  expect((await readDocument(bytes)).text).toBe("Inés Müller\n2016 – 2021");
});

it("renders Markdown, and counts its comments as hidden", () => {
  const document = documentFromText("# Ines\n**Nurse** at [Cedar Ridge](https://example.com)\n<!-- dialysis -->");
  expect(document).toMatchObject({ text: "Ines\nNurse at Cedar Ridge", links: ["https://example.com"] });
  expect(flagsIn(document)).toEqual(["hidden-text"]);
});

it("reads a page as a browser shows it", () => {
  const page = `<title>CV</title><style>aside{background:#123;color:white} .sr{position:absolute;left:-9999px}</style>
    <aside>Triage</aside><script>track()</script><table><tr><td>2016 &ndash; 2021<td>Nurse</table><p class="sr">Dialysis</p>`;
  expect(linesIn(documentFromHtml(page))).toEqual(["Triage", "2016 – 2021\tNurse"]);
  expect(flagsIn(documentFromHtml(page))).toEqual(["hidden-text"]);
});

it("refuses bytes that are no text", async () => {
  await expect(readDocument(Uint8Array.from({ length: 600 }, (_, at) => at * 7))).rejects.toMatchObject({
    code: "unsupported-format",
  });
});
