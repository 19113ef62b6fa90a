import { BACKGROUND } from "../retrieval/indexed.ts";
import type { Probe } from "../retrieval/search-index.ts";
import type { Language } from "../text/language.ts";
import type { Span } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { type Token, tokenize } from "../text/tokens.ts";

/** A verbatim piece of a document. `marks` are the words that were looked for, as offsets into `quote`. */
export interface Snippet extends Span {
  quote: string;
  marks: Span[];
}

const WIDTH = 160;
const LEAD = 40;

/** Finds the line of a text that says most of what a probe looks for, and cuts it to length. */
export function snippetsFor(
  { stems }: Probe,
  prefixes: readonly string[],
): (text: string, language: Language) => Snippet | undefined {
  const weights = new Map(
    stems.filter(({ stem }) => !stem.startsWith(BACKGROUND)).map(({ stem, weight }) => [stem, weight]),
  );
  return (text, language) => {
    const weightOf = ({ term }: Token) =>
      weights.get(stem(term, language)) ?? +prefixes.some((prefix) => term.startsWith(prefix));
    let best: (Span & { found: Token[]; weight: number }) | undefined;
    for (const { 0: line, index: start } of text.matchAll(/[^\n]+/g)) {
      const span = { start, end: start + line.length };
      const found = tokenize(text, span).filter(weightOf);
      const weight = [...new Map(found.map((token) => [token.term, weightOf(token)])).values()].reduce(
        (a, b) => a + b,
        0,
      );
      if (weight > (best?.weight ?? 0)) best = { ...span, found, weight };
    }
    if (!best) return undefined;
    const first = best.found[0]!.start;
    const start =
      best.end - best.start <= WIDTH || first - LEAD <= best.start
        ? best.start
        : Math.min(first, text.indexOf(" ", first - LEAD) + 1 || first);
    const end =
      best.end - start <= WIDTH ? best.end : Math.max(text.lastIndexOf(" ", start + WIDTH), best.found[0]!.end);
    const marks = best.found
      .filter((token) => token.end <= end)
      .map((token) => ({ start: token.start - start, end: token.end - start }));
    return { start, end, quote: text.slice(start, end), marks };
  };
}
