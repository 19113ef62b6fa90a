import type { Span } from "../../src/text/span.ts";

export interface Segment extends Span {
  marked: boolean;
  focused: boolean;
}

/** Cuts a text wherever a mark or the focus starts or ends. Marks may overlap, and the pieces always make up the text. */
export function segmentsOf(length: number, marks: readonly Span[], focus?: Span): Segment[] {
  const edges = [...marks, ...(focus ? [focus] : [])].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, length, ...edges.filter((edge) => edge > 0 && edge < length)])].sort((a, b) => a - b);
  const segments: Segment[] = [];
  for (const [at, end] of cuts.slice(1).entries()) {
    const start = cuts[at]!;
    const covers = (span: Span) => span.start <= start && end <= span.end;
    const [marked, focused] = [marks.some(covers), !!focus && covers(focus)];
    const last = segments.at(-1);
    if (last && last.focused === focused && (focused || last.marked === marked)) last.end = end;
    else segments.push({ start, end, marked, focused });
  }
  return segments;
}
