import type { Span } from "../text/span.ts";

/** Something that a reader of the results should know about a document. It never changes a score. */
export interface Flag {
  /** Such as `hidden-text`, `ocr`, `pack` or `thin`. */
  code: string;
  message: string;
}

/** What a structured source (JSON Resume, Europass) states a block to be. */
export type BlockField = "name" | "headline" | "title" | "employer" | "place" | "dates" | "degree" | "school";

/** One line of the visible text: a paragraph, a list item, or a line as laid out. Cells on it are split by tabs. */
export interface Block extends Span {
  /** Type size as a multiple of the body text's; absent where the format has no type. */
  size?: number;
  bold?: boolean;
  /** The format itself marks it as a heading. */
  heading?: boolean;
  /** A list item. The span leaves out its marker. */
  bullet?: boolean;
  /** An empty line, a rule or a clear gap lies above it, or it opens a column. */
  gapAbove?: boolean;
  /** Counted from 1, where the format has pages. */
  page?: number;
  field?: BlockField;
}

/** What a person sees of a file, in reading order. A sentence that merely wraps is one block. */
export interface Document {
  text: string;
  blocks: Block[];
  format: string;
  /** Targets of hyperlinks, which the visible text may not spell out. */
  links: string[];
  flags: Flag[];
}
