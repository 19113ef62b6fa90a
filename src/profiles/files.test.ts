import { Document, Header, Packer, Paragraph, Table, TableCell, TableRow } from "docx";
import { PDFDocument, StandardFonts } from "pdf-lib";
import { expect, test } from "vitest";
import { readDocument } from "../documents/read.ts";
import { parseResume } from "./parse.ts";
import { rolesOf } from "./resume.fixture.ts";

// A made-up person, in the file formats that scramble other parsers.
const ROLES = ["Charge Nurse | Larkfield Hospital | 2021-04..now", "Staff Nurse | Quillon Care | 2016-01..2021-03"];
const read = async (bytes: Uint8Array) => parseResume(await readDocument(bytes));

test("a sidebar with lines at the same heights leaves the work history whole", async () => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([595, 842]);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const column = (x: number, lines: string[]) => {
    for (const [at, text] of lines.entries()) page.drawText(text, { x, y: 740 - 15 * at, size: 10, font });
  };
  page.drawText("Ada Whitlock", { x: 40, y: 780, size: 20, font });
  column(40, [
    "SKILLS",
    "Triage",
    "Wound care",
    "Phlebotomy",
    "Rostering",
    "",
    "LANGUAGES",
    "English (native)",
    "German (B2)",
  ]);
  column(220, [
    ...[
      "EXPERIENCE",
      "Charge Nurse",
      "Larkfield Hospital",
      "Apr 2021 - Present",
      "Ran a ward of thirty beds and trained the new staff.",
      "",
    ],
    ...["Staff Nurse", "Quillon Care", "Jan 2016 - Mar 2021", "Gave medication to residents on the night shift."],
  ]);
  const resume = await read(await pdf.save());
  expect(rolesOf(resume)).toEqual(ROLES);
  expect(resume.profile.skills.map(({ value }) => value)).toEqual(["Triage", "Wound care", "Phlebotomy", "Rostering"]);
  expect(resume.profile.languages).toHaveLength(2);
});

test("a name in the page header and roles in a table are each read once", async () => {
  const paragraphs = (...lines: string[]) => lines.map((line) => new Paragraph(line));
  const row = (dates: string, ...lines: string[]) =>
    new TableRow({
      children: [new TableCell({ children: paragraphs(dates) }), new TableCell({ children: paragraphs(...lines) })],
    });
  const rows = [
    row("04/2021 - present", "Charge Nurse", "Larkfield Hospital", "Ran a ward of thirty beds."),
    row("01/2016 - 03/2021", "Staff Nurse", "Quillon Care", "Gave medication at night."),
  ];
  const headers = { default: new Header({ children: paragraphs("Ada Whitlock", "ada@example.com") }) };
  const resume = await read(
    await Packer.toBuffer(
      new Document({ sections: [{ headers, children: [...paragraphs("Experience"), new Table({ rows })] }] }),
    ),
  );
  expect(resume.identity).toMatchObject({ name: { value: "Ada Whitlock" }, emails: [{ value: "ada@example.com" }] });
  expect(rolesOf(resume)).toEqual(ROLES);
});
