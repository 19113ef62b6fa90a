import { MetierError } from "../errors.ts";
import { fold, tokenize } from "../text/tokens.ts";
import { and, type Expression, not, or } from "./search-index.ts";

export const QUERY_LIMITS = { characters: 20_000, operands: 500, nesting: 40, prefixLetters: 2 };

/** A fault in a query. `at` is the UTF-16 offset of the place. */
export class QueryError extends MetierError {
  readonly at: number;

  constructor(query: string, at: number, cause: string, remedy: string) {
    const before = `${at > 30 ? "…" : ""}${query.slice(Math.max(0, at - 30), at)}`;
    const after = `${query.slice(at, at + 30)}${query.length > at + 30 ? "…" : ""}`;
    super("bad-query", `${cause} at column ${at + 1} (position marked: ${before}▶${after}).`, remedy);
    this.at = at;
  }
}

interface Piece {
  type: "(" | ")" | "AND" | "OR" | "NOT" | "words" | "end";
  at: number;
  text: string;
}

const QUOTES = '"“”„«»';
const PIECE = new RegExp(
  `[()]|[${QUOTES}][^${QUOTES}]*(?:[${QUOTES}]\\*?)?|[-!](?=[\\p{L}\\p{N}(${QUOTES}])|[^\\s()${QUOTES}]+`,
  "gu",
);
const OPERATORS = new Map<string, Piece["type"]>(
  Object.entries({
    "(": "(",
    ")": ")",
    AND: "AND",
    "&&": "AND",
    OR: "OR",
    "||": "OR",
    "|": "OR",
    NOT: "NOT",
    "-": "NOT",
    "!": "NOT",
  } as const),
);

/** Past this many words, brackets, quotes and stars alone are the punctuation of a pasted text. */
const PROSE_WORDS = 30;

/** Whether a query uses the boolean syntax. Operators are upper case, as on job boards. */
export function isBoolean(query: string): boolean {
  const words = query.trim().split(/\s+/);
  const operators = query.match(/(?<![^\s()"“”])(?:AND|OR|NOT|&&|\|\|)(?![^\s()"“”])/g)?.length ?? 0;
  if (words.length > PROSE_WORDS) return (operators * PROSE_WORDS) / 3 > words.length;
  return operators > 0 || new RegExp(`[()*${QUOTES}]|(?:^|\\s)[-!]\\p{L}|\\s\\|\\s`, "u").test(query);
}

function piecesOf(query: string): Piece[] {
  // Among brackets, quotes and stars, "nurse or midwife" cannot mean the word "or", unless upper case is used as well.
  const anyCase = !/\b(?:AND|OR|NOT)\b/.test(query);
  const pieces = [...query.matchAll(PIECE)].flatMap(({ 0: text, index: at }): Piece[] => {
    const isDash = /^[-!]$/.test(text) && /\s|^$/.test(query.charAt(at + 1));
    const type = (isDash ? undefined : OPERATORS.get(anyCase ? text.toUpperCase() : text)) ?? "words";
    return type === "words" && /^[-–,;&/!]$/.test(text) ? [] : [{ type, at, text }];
  });
  return [...pieces, { type: "end", at: query.trimEnd().length, text: "" }];
}

export interface BooleanQuery {
  match: Expression;
  /** The phrases that are wanted and not excluded, as written, for ranking the matches. */
  wanted: string[];
}

/** NOT binds tightest, then AND, which may be left out, then OR. */
export function parseBoolean(query: string): BooleanQuery {
  const pieces = piecesOf(query);
  const wanted: string[] = [];
  let next = 0;
  let operands = 0;
  const fault = (at: number, cause: string, remedy: string) => new QueryError(query, at, cause, remedy);
  const take = (type: Piece["type"]) => pieces[next]!.type === type && pieces[next++];

  function phrase({ text, at }: Piece, negated: boolean): Expression {
    const quoted = QUOTES.includes(text[0]!);
    if (quoted && !new RegExp(`.[${QUOTES}]\\*?$`, "s").test(text))
      throw fault(at, "A quotation mark is never closed", "Close it, or remove it.");
    if (++operands > QUERY_LIMITS.operands)
      throw fault(at, `The query passes ${QUERY_LIMITS.operands} terms`, "Split it.");
    const star = text.indexOf("*");
    const tokens = tokenize(text);
    const last = tokens.at(-1);
    if (star >= 0 && (!last || star < last.end))
      throw fault(at + star, "A * can only end a word, but stands", "Write it as in account*.");
    if (!last) throw fault(at, "There is no word to search for", "Remove it, or put a word there.");
    if (!negated) wanted.push(text.slice(tokens[0]!.start, last.end));
    const terms = tokens.map(({ term }) => term);
    if (star < 0) return { type: "phrase", terms };
    const begun = fold(text.slice(last.start, last.end));
    if (begun.length < QUERY_LIMITS.prefixLetters)
      throw fault(at + star, "A * has only one letter before it", "Give two or more.");
    // Terms are gender-neutral, so `enfermera*` must find what `enfermera` does.
    const forms = [...new Set([begun, last.term])];
    return or(
      ...forms.map((form): Expression => ({ type: "phrase", terms: [...terms.slice(0, -1), form], prefix: true })),
    );
  }

  function operand(negated: boolean, depth: number): Expression {
    const piece = pieces[next]!;
    if (depth > QUERY_LIMITS.nesting)
      throw fault(piece.at, `The query nests deeper than ${QUERY_LIMITS.nesting}`, "Flatten it.");
    if (take("NOT")) return not(operand(!negated, depth + 1));
    if (take("words")) return phrase(piece, negated);
    if (take("(")) {
      const inner = alternatives(negated, depth + 1);
      if (!take(")")) throw fault(piece.at, "A bracket is never closed", "Close it, or remove it.");
      return inner;
    }
    const previous = pieces[next - 1];
    if (previous && previous.type !== "(")
      throw fault(previous.at, `A term is missing after ${previous.text}`, "Add one, or remove the operator.");
    if (piece.type === "end")
      throw fault(previous?.at ?? 0, previous ? "A bracket is never closed" : "The query is empty", "Complete it.");
    if (piece.type === ")")
      throw fault(previous?.at ?? piece.at, previous ? "Brackets are empty" : "A bracket closes nothing", "Remove it.");
    throw fault(piece.at, `A term is missing before ${piece.text}`, "Add one, or remove the operator.");
  }

  function conjunction(negated: boolean, depth: number): Expression {
    const parts = [operand(negated, depth)];
    while (take("AND") || ["NOT", "words", "("].includes(pieces[next]!.type)) parts.push(operand(negated, depth));
    return parts.length > 1 ? and(...parts) : parts[0]!;
  }

  function alternatives(negated: boolean, depth: number): Expression {
    const parts = [conjunction(negated, depth)];
    while (take("OR")) parts.push(conjunction(negated, depth));
    return parts.length > 1 ? or(...parts) : parts[0]!;
  }

  const match = alternatives(false, 0);
  if (!take("end")) throw fault(pieces[next]!.at, "A bracket closes nothing", "Open it, or remove it.");
  return { match, wanted };
}
