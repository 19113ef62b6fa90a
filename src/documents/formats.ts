/** What a file's first bytes say it is. A zip may be an archive or an office document; `text` is whatever is left. */
export type Container = "pdf" | "zip" | "ole" | "rtf" | "image" | "binary" | "text";

const IMAGE = /^(?:\x89PNG|\xFF\xD8\xFF|II\*\0|MM\0\*|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4})/s;

export function containerOf(bytes: Uint8Array): Container {
  const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, 1024)).toString("latin1");
  if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06")) return "zip";
  if (head.startsWith("\xD0\xCF\x11\xE0")) return "ole";
  if (IMAGE.test(head)) return "image";
  if (/^(?:\xEF\xBB\xBF)?\s*%PDF-/.test(head) || /%PDF-\d\.\d[\s\S]*\d \d obj/.test(head)) return "pdf";
  if (/^(?:\xEF\xBB\xBF)?\s*\{\\rtf/.test(head)) return "rtf";
  if (/^(?:\xFF\xFE|\xFE\xFF)/.test(head)) return "text";
  const controls = head.replaceAll("\x1B[", "").match(/[^\t-\r\x20-\xFF]/g)?.length ?? 0;
  return controls > 0.02 * head.length + 1 ? "binary" : "text";
}

/** Which office document a zip is, by the names in it. None, for an archive of files. */
export function officeFormatOf(names: readonly string[]): "docx" | "odf" | "other" | undefined {
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return "docx";
  if (names.includes("mimetype") && names.includes("content.xml")) return "odf";
  const marks = ["[Content_Types].xml", "Index/Document.iwa", "META-INF/container.xml"];
  return marks.some((mark) => names.includes(mark)) ? "other" : undefined;
}

const HTML_TAG = /<(?:!doctype html|html|head|body|div|p|table|h[1-3]|ul|section|span|br)[\s>/]/i;

/** What a text file is written in. Markdown counts as plain, also where it opens with a tag. */
export function dialectOf(text: string): "plain" | "html" | "mhtml" | "xml" | "word-xml" | "json" {
  const head = text.slice(0, 4096).trimStart();
  if (/^(?:(?:```|\/\/).*\s+)?(?:\{\s*["}/]|\[\s*\{)/.test(head)) return "json";
  if (/^[\w-]+: /.test(head) && /^MIME-Version: /im.test(head)) return "mhtml";
  if (!head.startsWith("<")) return "plain";
  if (head.includes("<w:wordDocument")) return "word-xml";
  if (/<(?:!doctype html|html)[\s>]/i.test(head)) return "html";
  if (/^<(?:\?xml|(?:\w+:)?(?:SkillsPassport|Candidate)\b)/.test(head)) return "xml";
  return HTML_TAG.test(head) && !/^#{1,6} \S/m.test(head) ? "html" : "plain";
}
