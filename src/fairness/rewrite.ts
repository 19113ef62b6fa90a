import type { Document } from "../documents/document.ts";
import type { Span } from "../text/span.ts";

export interface Edit extends Span {
  text: string;
}

/** The document with the edits made and its layout kept. Of edits that overlap, the one that starts first is made. */
export function rewrite(document: Document, wanted: readonly Edit[]): { document: Document; edits: number } {
  const edits: Edit[] = [];
  for (const edit of wanted.toSorted((a, b) => a.start - b.start))
    if (edit.start >= (edits.at(-1)?.end ?? 0)) edits.push(edit);
  const pieces = edits.map(({ start, text }, at) => document.text.slice(edits[at - 1]?.end ?? 0, start) + text);
  const text = pieces.join("") + document.text.slice(edits.at(-1)?.end ?? 0);

  let next = 0;
  let shift = 0;
  /** Offsets must be asked for in rising order. */
  function moved(offset: number): number {
    for (let edit = edits[next]; edit && edit.end <= offset; edit = edits[++next])
      shift += edit.text.length - (edit.end - edit.start);
    return offset + shift;
  }
  const blocks = document.blocks.map((block) => ({ ...block, start: moved(block.start), end: moved(block.end) }));
  return {
    document: { ...document, text, blocks },
    edits: edits.filter((edit) => edit.text !== document.text.slice(edit.start, edit.end)).length,
  };
}

/** `word` in capitals, with a capital or in lower case, as `model` is. */
export function inCaseOf(model: string, word: string): string {
  if (model.length > 1 && model === model.toUpperCase()) return word.toUpperCase();
  return model[0] === model[0]!.toLowerCase() ? word.toLowerCase() : word[0]!.toUpperCase() + word.slice(1);
}
