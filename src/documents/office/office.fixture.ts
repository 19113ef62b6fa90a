import CFB from "cfb";
import { strToU8, zipSync } from "fflate";

export const zipOf = (files: Record<string, string | Uint8Array>): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
    ),
  );

export const docxOf = (body: string, parts: Record<string, string | Uint8Array> = {}): Uint8Array =>
  zipOf({ "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`, ...parts });

export const wordParagraph = (text: string, run = "", paragraph = ""): string =>
  `<w:p><w:pPr>${paragraph}</w:pPr><w:r><w:rPr>${run}</w:rPr><w:t>${text.replaceAll("\t", "</w:t><w:tab/><w:t>")}</w:t></w:r></w:p>`;

/** How a paragraph is set. The last three are ways to hide it. */
type Look = "plain" | "bold" | "item" | "vanished" | "white" | "tiny";
export type Paragraphs = [text: string, look: Look][];

export const paragraphsOf = (markdown: string): Paragraphs =>
  markdown
    .split("\n")
    .map((line) => [line.replace(/^(?:#+|-) /, ""), line[0] === "#" ? "bold" : line[0] === "-" ? "item" : "plain"]);

function docx(paragraphs: Paragraphs): Uint8Array {
  const runs: Partial<Record<Look, string>> = {
    bold: "<w:b/>",
    vanished: "<w:vanish/>",
    white: '<w:color w:val="FFFFFF"/>',
    tiny: '<w:sz w:val="2"/>',
  };
  const list = '<w:numPr><w:numId w:val="1"/></w:numPr>';
  return docxOf(
    paragraphs.map(([text, look]) => wordParagraph(text, runs[look], look === "item" ? list : "")).join(""),
  );
}

function odt(paragraphs: Paragraphs): Uint8Array {
  const looks = {
    bold: 'fo:font-weight="bold"',
    vanished: 'text:display="none"',
    white: 'fo:color="#ffffff"',
    tiny: 'fo:font-size="1pt"',
  };
  const styles = Object.entries(looks).map(
    ([name, set]) =>
      `<style:style style:name="${name}" style:family="paragraph"><style:text-properties ${set}/></style:style>`,
  );
  const body = paragraphs.map(([text, look]) => {
    const paragraph = `<text:p text:style-name="${look}">${text.replaceAll("\t", "<text:tab/>")}</text:p>`;
    return look === "item" ? `<text:list><text:list-item>${paragraph}</text:list-item></text:list>` : paragraph;
  });
  return zipOf({
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": `<office:document-content><office:automatic-styles>${styles.join("")}</office:automatic-styles>
      <office:body><office:text>${body.join("")}</office:text></office:body></office:document-content>`,
  });
}

function rtf(paragraphs: Paragraphs): Uint8Array {
  const looks = { plain: "", bold: "\\b", item: "\\ls1", vanished: "\\v", white: "\\cf1", tiny: "\\fs2" };
  const escaped = (text: string) =>
    text.replaceAll("\t", "\\tab ").replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0)}?`);
  const body = paragraphs.map(([text, look]) => `\\pard\\plain${looks[look]} ${escaped(text)}\\par\n`);
  return strToU8(`{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}{\\colortbl;\\red255\\green255\\blue255;}${body.join("")}}`);
}

/** The least that [MS-DOC] asks for: a header, the text in one piece, and one page each of run and paragraph formats. */
function doc(paragraphs: Paragraphs): Uint8Array {
  const [TEXT, RUNS, PARAGRAPHS] = [2048, 1024, 1536];
  const text = paragraphs.map(([line]) => `${line}\r`).join("");
  const main = Buffer.concat([Buffer.alloc(TEXT), Buffer.from(text, "utf16le")]);
  const runs: Partial<Record<Look, string>> = {
    bold: "350801",
    vanished: "3c0801",
    white: "7068ffffff00",
    tiny: "434a0200",
  };
  for (const page of [RUNS, PARAGRAPHS]) {
    main[page + 511] = paragraphs.length;
    let end = main.writeUInt32LE(TEXT, page) && TEXT;
    for (const [index, [line, look]] of paragraphs.entries()) {
      end += 2 * (line.length + 1);
      main.writeUInt32LE(end, page + 4 * index + 4);
      const modifiers = Buffer.from(
        page === RUNS ? (runs[look] ?? "") : look === "item" ? "00000b46010000" : "000000",
        "hex",
      );
      const at = 500 - 10 * index;
      main[page + 4 * (paragraphs.length + 1) + index * (page === RUNS ? 1 : 13)] = at / 2;
      main[page + at] = page === RUNS ? modifiers.length : (modifiers.length + 1) / 2;
      modifiers.copy(main, page + at + 1);
    }
  }
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const structures: [number, Buffer][] = [
    [0xa2, Buffer.from("040000000a00", "hex")],
    [0xfa, numbers(TEXT, main.length, RUNS / 512)],
    [0x102, numbers(TEXT, main.length, PARAGRAPHS / 512)],
    [
      0x1a2,
      Buffer.concat([Buffer.of(2), numbers(16, 0, text.length), Buffer.alloc(2), numbers(TEXT), Buffer.alloc(2)]),
    ],
  ];
  let offset = 0;
  for (const [at, structure] of structures) {
    numbers(offset, structure.length).copy(main, at);
    offset += structure.length;
  }
  main.write("eca5c100", "hex");
  main.writeUInt32LE(text.length, 0x4c);
  return oleOf({ WordDocument: main, "0Table": Buffer.concat(structures.map(([, structure]) => structure)) });
}

export function oleOf(streams: Record<string, Buffer>): Uint8Array {
  const container = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(container, `/${name}`, content);
  return CFB.write(container, { type: "buffer" });
}

function html(paragraphs: Paragraphs): Uint8Array {
  const css = ".bold{font-weight:700} .vanished{display:none} div.white{color:#fff} .tiny{font-size:1px}";
  const body = paragraphs.map(([text, look]) =>
    look === "item"
      ? `<ul><li>${text}</ul>`
      : `<div class="${look}">${text.replace(/\t(.*)/, '<span style="float:right">$1</span>')}</div>`,
  );
  return strToU8(`<!doctype html><style>${css}</style>${body.join("\n")}`);
}

export const WRITERS = { docx, doc, odt, rtf, html };
