import fc from "fast-check";
import { degrees } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { linesIn, NURSE, NURSE_ROLES, rolesIn } from "../blocks.fixture.ts";
import { column, HEIGHT, NAVY, type Printer, print, printResume, WHITE } from "../pdf/print.fixture.ts";
import { readDocument } from "../read.ts";

const read = async (draw: (printer: Printer) => unknown) => readDocument(await print(draw));

/** Draws the cells of each row in turn, so that the order in the file is no help. */
function table({ text }: Printer, xs: number[], rows: string[][], top = 90, leading = 15) {
  for (const [row, cells] of rows.entries()) {
    for (const [at, cell] of cells.entries()) if (cell) text(cell, xs[at]!, top + leading * row);
  }
}

const SIDEBAR = ["SKILLS", "Triage", "Wound care", "Phlebotomy", "LANGUAGES", "English", "Spanish"];
const HISTORY = [
  ...["EXPERIENCE", "Charge Nurse", "Cedar Ridge Hospital", "Mar 2021 – Present"],
  ...["Staff Nurse", "Willow Creek Hospital", "Jun 2016 – Feb 2021"],
];

describe("columns", () => {
  it("keeps a sidebar and the history whole, on either side, at equal heights, in any order of drawing", async () => {
    const layouts = fc.record({
      right: fc.boolean(),
      byRow: fc.boolean(),
      gap: fc.integer({ min: 125, max: 330 }),
      leading: fc.integer({ min: 12, max: 20 }),
    });
    const property = fc.asyncProperty(layouts, async ({ right, byRow, gap, leading }) => {
      const sides = right ? [HISTORY, SIDEBAR] : [SIDEBAR, HISTORY];
      const document = await read((printer) => {
        printer.text("Ines Calloway", 40, 55, { size: 20 });
        if (byRow)
          table(
            printer,
            [40, 40 + gap],
            HISTORY.map((_, row) => sides.map((side) => side[row]!)),
            90,
            leading,
          );
        else
          for (const [at, side] of sides.entries())
            table(
              printer,
              [40 + at * gap],
              side.map((line) => [line]),
              90,
              leading,
            );
      });
      expect(linesIn(document)).toEqual(["Ines Calloway", ...sides.flat()]);
      expect(rolesIn(document)).toEqual(NURSE_ROLES);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it("keeps dates in a left margin, and dates at the right one, with their roles", async () => {
    const margin = await read((printer) =>
      table(
        printer,
        [40, 170],
        [
          ["Berufserfahrung"],
          ["04/2021 –", "Pflegefachkraft"],
          ["06/2024", "Klinikum Nord"],
          ["2016 – 2021", "Altenpfleger"],
          ["Potsdam", "Haus Abendsonne"],
        ],
      ),
    );
    expect(linesIn(margin).slice(1)).toEqual([
      "04/2021 – 06/2024\tPflegefachkraft",
      "Klinikum Nord",
      "2016 – 2021\tAltenpfleger",
      "Potsdam\tHaus Abendsonne",
    ]);
    expect(rolesIn(await readDocument(await printResume(NURSE)))).toEqual(NURSE_ROLES);
  });

  it("keeps an employer, a place and dates that are stacked in a margin with their title", async () => {
    const document = await read(({ text, bold }) => {
      text("Experience", 40, 60, { font: bold, size: 13 });
      const roles = [
        ["Charge Nurse", "Cedar Ridge", "Mar 2021 –", "Present"],
        ["Staff Nurse", "Willow Creek", "Jun 2016 – Feb", "2021"],
      ];
      for (const [index, [title, employer, ...dates]] of roles.entries()) {
        const top = 90 + 100 * index;
        for (const [row, line] of [employer!, "Hospital", "Leeds", ...dates].entries())
          text(line, 40, top + 13 * row, row < 2 ? { font: bold } : {});
        text(title!, 150, top, { font: bold });
        for (const row of [1, 2, 3, 4])
          text(`Cared for the patients of ward ${row} and kept their records.`, 150, top + 17 * row);
      }
    });
    expect(linesIn(document)[1]).toBe("Cedar Ridge Hospital\tCharge Nurse\tLeeds\tMar 2021 – Present");
    expect(rolesIn(document)).toEqual(NURSE_ROLES);
  });

  it("reads labels and their values row by row", async () => {
    const rows = [
      ["Name", "Ines Calloway"],
      ["Geburtsort", "Bremen"],
      ["Deutsch", "Muttersprache"],
      ["Englisch", "fließend"],
    ];
    expect(linesIn(await read((printer) => table(printer, [40, 160], rows)))).toEqual(
      rows.map((row) => row.join("\t")),
    );
  });

  it("does not let a list in two columns split the role below it", async () => {
    const rows = [
      ["SKILLS"],
      ["• Triage", "• Phlebotomy"],
      ["• Wound care", "• Dialysis"],
      ["• Telemetry", "• Sedation"],
      ["EXPERIENCE"],
      ["Charge Nurse, Cedar Ridge Hospital", "", "2021 – 2024"],
    ];
    expect(linesIn(await read((printer) => table(printer, [40, 300, 480], rows)))).toEqual([
      ...["SKILLS", "Triage", "Wound care", "Telemetry", "Phlebotomy", "Dialysis", "Sedation"],
      ...["EXPERIENCE", "Charge Nurse, Cedar Ridge Hospital\t2021 – 2024"],
    ]);
  });

  it("reads LinkedIn's export: the history runs on over the page, and the sidebar comes after it", async () => {
    const document = await read((printer) => {
      printer.page.drawRectangle({ x: 0, y: 0, width: 200, height: HEIGHT, color: NAVY });
      column(printer, "## Contact\nines@example.com\n## Top Skills\nTriage\nWound Care", 22, 180, { color: WHITE });
      column(
        printer,
        "# Ines Calloway\nNurse at Cedar Ridge\n## Experience\nCedar Ridge Hospital\nCharge Nurse\nMarch 2021 - Present (5 years 11 months)\nPortland, Oregon, United States\n### Willow Creek Hospital",
        224,
        570,
      );
      printer.text("Page 1 of 2", 370, 825, { size: 9 });
      printer.nextPage();
      column(
        printer,
        "Staff Nurse\nJune 2016 - February 2021 (4 years 9 months)\n## Education\nCascade Valley University",
        224,
        570,
      );
      printer.text("Page 2 of 2", 370, 825, { size: 9 });
    });
    expect(rolesIn(document)).toEqual(NURSE_ROLES);
    expect(linesIn(document)[0]).toBe("Ines Calloway");
    expect(linesIn(document).slice(-6)).toEqual([
      "Cascade Valley University",
      "Contact",
      "ines@example.com",
      "Top Skills",
      "Triage",
      "Wound Care",
    ]);
    expect(document.text).not.toContain("Page");
  });
});

describe("lines", () => {
  it("reads a running header and footer once, and joins a sentence across them", async () => {
    const document = await read((printer) => {
      for (const [page, line] of [
        "• Led the nurses of the intensive care unit and",
        "trained the new ones",
      ].entries()) {
        if (page) printer.nextPage();
        printer.text("Ines Calloway", 40, 30);
        printer.text(line, 40 + 6 * page, page ? 110 : 730);
        printer.text(`ines@example.com | ${page + 1}/2`, 40, 820);
      }
    });
    expect(linesIn(document)).toEqual([
      "Ines Calloway",
      "Led the nurses of the intensive care unit and trained the new ones",
      "ines@example.com",
    ]);
  });

  it("joins a word broken at the margin, and keeps the hyphen of a compound", async () => {
    const rows = [
      ["Planned the admission and discharge of patients with the hos-"],
      ["pital's managers, and worked every night shift with a cross-"],
      ["functional team."],
    ];
    expect((await read((printer) => table(printer, [40], rows, 90, 12))).text).toMatch(
      /the hospital's managers.* cross-functional team\.$/,
    );
  });

  it("closes spaced-out letters, and marks size, weight and drawn bullets", async () => {
    const document = await read(({ text, bold, page }) => {
      text("W O R K   H I S T O R Y", 40, 60, { size: 15, font: bold });
      page.drawCircle({ x: 44, y: HEIGHT - 87, size: 1.6 });
      text("Cared for patients on ventilators", 52, 90);
    });
    expect(linesIn(document)).toEqual(["WORK HISTORY", "Cared for patients on ventilators"]);
    expect(document.blocks).toMatchObject([
      { size: 1.5, bold: true, page: 1 },
      { size: 1, bullet: true },
    ]);
  });

  it("reads a page that is drawn on its side", async () => {
    const document = await read(({ page, text }) => {
      page.setRotation(degrees(90));
      for (const [at, line] of HISTORY.entries()) text(line, 100 + 15 * at, 780, { rotate: degrees(90) });
    });
    expect(linesIn(document)).toEqual(HISTORY);
  });
});
