import { remembered } from "../../text/remembered.ts";
import { isStopWord, type Token, tokenize } from "../../text/tokens.ts";
import { HashIndex, hashOf, type Pack, Records, type Sections } from "../pack.ts";
import { lazily, termSet } from "../words/lists.ts";

/** One way to write a skill. */
export interface Name {
  text: string;
  /** Its place among the skill records. */
  skill: number;
  /** It is also an ordinary word. */
  ambiguous?: true;
  /** It names a product, so it does not inflect. */
  proper?: true;
}

/** A name found in tokens `first` to `last`, both included. */
export interface NameMatch {
  name: Name;
  first: number;
  last: number;
}

const articles = termSet("articles");
const conjunctions = termSet("conjunctions");
const plurals = termSet("plurals");
const alternatives = (list: Parameters<typeof termSet>[0]) => [...termSet(list)()].join("|");
const tail = lazily(() => new RegExp(`(?<=.{3})(?:s?(?:${alternatives("compoundTails")})|(?<=[a-z]{3})\\d{1,2})$`));
const inflection = lazily(() => new RegExp(`(?<=.{3})(?:${alternatives("inflections")}){1,2}$`));

/** The term without a version number or a tail such as -kenntnisse. */
const bare = (term: string) => term.replace(tail(), "");

/** What the inflected forms and both English spellings of a term share. It errs towards merging. */
export const rootOf = remembered((term) =>
  bare(term)
    .replace(inflection(), "")
    .replace(/(?<=..[iy])z(?=ation|$)/, "s")
    .replace(/(?<=...)our/, "or")
    .replace(/(?<=..)([lnp])\1$/, "$1"),
);

const extend = (hash: number, term: string) => hashOf(rootOf(term), hash ^ 0x20);
const START = 0;
/** Filed under the hash of every beginning of a longer name. */
const GOES_ON = -1;
const LONGEST_NAME = 8;
const BREAK = /[,;:|•·()[\]\n\t!?█]|\.\s|\s[-–—]\s/;

/** "Node.js" is also written NodeJS, and "Power BI" PowerBI. */
const canJoin = (terms: readonly string[]) => terms.length === 2 && terms.join("").length >= 4;

export function nameSections(names: readonly Name[]): Sections {
  const pairs: [number, number][] = [];
  const beginnings = new Set<number>();
  for (const [index, { text, ambiguous }] of names.entries()) {
    const terms = tokenize(text).map(({ term }) => term);
    if (terms.length === 0 || terms.length > LONGEST_NAME) continue;
    let hash = extend(START, terms[0]!);
    for (let at = 1; at < terms.length; at++) {
      beginnings.add(hash);
      if (at === terms.length - 1 || !isStopWord(terms[at]!)) hash = extend(hash, terms[at]!);
    }
    pairs.push([hash, index]);
    if (canJoin(terms) && !ambiguous) pairs.push([extend(START, terms.join("")), index]);
  }
  for (const hash of beginnings) pairs.push([hash, GOES_ON]);
  return { ...Records.sections("names", names), ...HashIndex.sections("names.index", pairs) };
}

function sameWord(written: string, named: string, proper?: boolean): boolean {
  const word = bare(written);
  if (written === named || word === named) return true;
  if (proper || named.length < 4) return named.length > 2 && word === `${named}s`;
  // "Accounts" is no "accounting", and the singular of a field is often something else: electronic, logistic.
  if (word.startsWith(named)) return plurals().has(word.slice(named.length));
  return word.length === named.length && word.replace("z", "s") === named.replace("z", "s");
}

/** Finds skills' names among tokens, by a hash that grows word by word. */
export class NameIndex {
  readonly #names: Records<Name>;
  readonly #index: HashIndex;
  readonly #first: (term: string) => Int32Array;
  readonly #termsOf = remembered((text) => tokenize(text).map(({ term }) => term));

  constructor(pack: Pack) {
    this.#names = new Records(pack, "names");
    this.#index = new HashIndex(pack, "names.index");
    this.#first = remembered((term) => this.#index.find(extend(START, term)));
  }

  /** The names that start at token `first`: the longest first, and among equals the one that was compiled first. */
  at(text: string, tokens: readonly Token[], first: number): NameMatch[] | undefined {
    const { term, end } = tokens[first]!;
    const next = tokens[first + 1];
    const hyphenated = next?.start === end + 1 && text[end] === "-";
    let found = this.#first(term);
    if (found.length === 0 && !hyphenated) return undefined;
    const matches: NameMatch[] = [];
    const collect = (candidates: Int32Array, last: number) => {
      for (const index of candidates) {
        if (index === GOES_ON) continue;
        const name = this.#names.at(index);
        if (this.#fits(name, text, tokens.slice(first, last + 1))) matches.push({ name, first, last });
      }
    };
    collect(found, first);
    if (hyphenated) collect(this.#first(term + next.term), first + 1);
    let hash = found[0] === GOES_ON ? extend(START, term) : 0;
    for (let last = first + 1; found[0] === GOES_ON && last < Math.min(tokens.length, first + LONGEST_NAME); last++) {
      const longer = extend(hash, tokens[last]!.term);
      const candidates = this.#index.find(longer);
      collect(candidates, last);
      if (!isStopWord(tokens[last]!.term)) [hash, found] = [longer, candidates];
    }
    return matches.length > 1 ? matches.sort((a, b) => b.last - a.last) : matches;
  }

  #fits(name: Name, text: string, tokens: readonly Token[]): boolean {
    const named = this.#termsOf(name.text);
    const written = tokens.map(({ term }) => term);
    if (written.length === 1) return sameWord(written[0]!, named.join(""), name.proper || named.length > 1);
    if (!BREAK.test(name.text) && BREAK.test(text.slice(tokens[0]!.end, tokens.at(-1)!.start))) return false;
    if (named.length === 1) return sameWord(written.join(""), named[0]!, name.proper);
    const content = (terms: string[]) => terms.filter((term, at) => at % (terms.length - 1) === 0 || !isStopWord(term));
    const [own, theirs] = [content(named), content(written)];
    if (own.length !== theirs.length) return false;
    // "Gestión del proyecto" is "gestión de proyectos", but "data and analysis" is no "data analysis".
    const fillers = written.slice(1, -1).filter((term) => isStopWord(term) && !articles().has(term));
    if (fillers.length > 0 && own.length === named.length && !/[&/]/.test(name.text)) return false;
    if (
      fillers.some((term) => conjunctions().has(term)) &&
      !/[&/]/.test(name.text) &&
      !named.some((term) => conjunctions().has(term))
    )
      return false;
    return own.every((term, at) =>
      name.proper ? sameWord(theirs[at]!, term, true) : rootOf(theirs[at]!) === rootOf(term),
    );
  }
}
