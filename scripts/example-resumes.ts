// Prints the Markdown in scripts/example-resumes/ as the PDF and DOCX files of examples/resumes.
// Run it with `npx tsx scripts/example-resumes.ts`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Document, HeadingLevel, Packer, Paragraph, TabStopType, TextRun } from "docx";
import { printResume } from "../src/documents/pdf/print.fixture.ts";
import { packageFile } from "../src/paths.ts";

const RIGHT_MARGIN = [{ type: TabStopType.RIGHT, position: 9000 }];

function paragraphOf(line: string): Paragraph {
  const [, mark = "", text = ""] = /^(#+ |- |)(.*)$/.exec(line)!;
  if (mark === "# ") return new Paragraph({ text, heading: HeadingLevel.TITLE });
  if (mark === "## ") return new Paragraph({ text, heading: HeadingLevel.HEADING_1, spacing: { before: 240 } });
  if (mark === "- ") return new Paragraph({ text, bullet: { level: 0 } });
  const children = [new TextRun({ text, bold: mark === "### " })];
  return new Paragraph({ children, tabStops: RIGHT_MARGIN, spacing: { before: mark ? 120 : 0 } });
}

const wordResume = (markdown: string): Promise<Buffer> =>
  Packer.toBuffer(new Document({ sections: [{ children: markdown.split("\n").filter(Boolean).map(paragraphOf) }] }));

for (const name of readdirSync(packageFile("scripts/example-resumes"))) {
  const markdown = readFileSync(packageFile(`scripts/example-resumes/${name}`), "utf8");
  const file = name.replace(/\.md$/, "");
  const bytes = await (file.endsWith(".pdf") ? printResume(markdown) : wordResume(markdown));
  writeFileSync(packageFile(`examples/resumes/${file}`), bytes);
}
