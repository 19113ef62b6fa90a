import type { Line, Reading } from "./lines.ts";

const HEADING = /^ {0,3}(#{1,6})[ \t]+/;
const HEADING_SIZES = [2, 1.5, 1.2, 1.1, 1, 1];
const LINK = /(!?)\[([^[\]]{0,300})\]\(([^()\s]{1,2000})(?: "[^"]{0,200}")?\)/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_`])([^*`]{0,300}?[^\s*_`\\])\1(?![\p{L}\p{N}])/gu;

export const isMarkdown = (text: string): boolean => /^#{1,6} +\S|\*\*[^\s*][^*\n]{0,200}\*\*|\]\(http/m.test(text);

function readLine(written: string, links: string[]): Line {
  const level = HEADING.exec(written)?.[1]?.length;
  const marked = written.replace(HEADING, "").replace(/^> ?/, "").trimEnd();
  const cells = marked.startsWith("|") ? marked.replaceAll("|", "\t") : marked;
  const text = cells
    .replace(LINK, (_, image: string, label: string, target: string) => {
      if (!image) links.push(target);
      return image ? "" : label;
    })
    .replace(/<((?:https?:|mailto:)[^<>\s]+|[^<>\s@]+@[^<>\s@]+)>/g, "$1")
    .replace(/<\/?(?:br|b|i|u|em|strong|span|div|p|a|img|center|su[bp]|small)\b[^<>]*>|&nbsp;/gi, " ")
    .replaceAll("**", "")
    .replace(EMPHASIS, "$2")
    .replace(/\\([^\p{L}\p{N}\s]|$)/gu, "$1")
    .replaceAll("&amp;", "&");
  if (level) return { text: text.replace(/ #{1,6}$/, ""), heading: true, bold: true, size: HEADING_SIZES[level - 1] };
  return { text, size: 1, bold: /^\s*\*\*[^*]+\*\*:?$/.test(marked) };
}

/** Markdown as it looks when rendered. Its comments are hidden text. */
export function readMarkdown(written: readonly string[]): Reading {
  const links: string[] = [];
  const [start = "", ...commented] = written.join("\n").split("<!--");
  let visible = start;
  let hidden = "";
  for (const part of commented) {
    const end = part.indexOf("-->");
    if (end >= 0) hidden += ` ${part.slice(0, end)}`;
    visible += end >= 0 ? part.slice(end + "-->".length) : part;
  }
  return { format: "markdown", lines: visible.split("\n").map((line) => readLine(line, links)), links, hidden };
}
