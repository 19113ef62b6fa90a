import { remembered } from "../../text/remembered.ts";
import { isStopWord, type Token, termsOf } from "../../text/tokens.ts";
import { HashIndex, hashOf, type Pack, Records, type Sections } from "../pack.ts";
import { termSet } from "../words/lists.ts";
import { rootOf, sameStem, sameWord } from "./roots.ts";

/** One way to write a skill. */
export interface Name {
  text: string;
  /** Its place among the skill records. */
  skill: number;
  /** It is also an ordinary word. */
  ambiguous?: true;
  /** The language by whose endings it inflects. A product's name has none. */
  language?: string;
  /** It has no plural. */
  exact?: true;
  /** One of ESCO's or O*NET's. */
  imported?: true;
}

interface StoredName extends Name {
  /** Its terms without the stop words inside it. */
  terms: string[];
  /** What it has between its words beside spaces and hyphens: other stop words, "and", or punctuation. */
  inside?: ("filler" | "conjunction" | "break")[];
  /** The sign that tells it from a plain word and is no part of any token, as in Security+. */
  sign?: string;
}

/** A name found in tokens `first` to `last`, both included. `end` takes in a sign after the last. */
export interface NameMatch {
  name: Name;
  first: number;
  last: number;
  end: number;
}

const articles = termSet("articles");
const conjunctions = termSet("conjunctions");

/** Filed under the hash of every beginning of a longer name. */
const GOES_ON = -1;
const LONGEST_NAME = 8;
const BREAK = /[,;:|•·()[\]\n\t!?█]|\.\s|\s[-–—]\s/;
const SIGN = /(?<![+\s])\+(?!\+)/;

const hashOfTerm = (term: string) => hashOf(rootOf(term));
const extend = (hash: number, next: number) => (Math.imul(hash, 0x01000193) + next) >> 1;

function stored(name: Name): StoredName {
  const all = termsOf(name.text);
  const terms = all.filter((term, at) => at === 0 || at === all.length - 1 || !isStopWord(term));
  const joined = /[&/]/.test(name.text) || all.some((term) => conjunctions().has(term));
  const inside = (["filler", "conjunction", "break"] as const).filter(
    (_, at) => [joined || terms.length < all.length, joined, BREAK.test(name.text)][at],
  );
  return { ...name, terms, inside: inside.length > 0 ? inside : undefined, sign: SIGN.exec(name.text)?.[0] };
}

export function nameSections(given: readonly Name[]): Sections {
  const names = given.map(stored).filter(({ terms }) => terms.length > 0 && terms.length <= LONGEST_NAME);
  const pairs: [number, number][] = [];
  const beginnings = new Set<number>();
  for (const [index, { terms, ambiguous, inside, sign, imported }] of names.entries()) {
    const hash = terms.map(hashOfTerm).reduce((before, next) => {
      beginnings.add(before);
      return extend(before, next);
    });
    pairs.push([hash, index]);
    // "Node.js" is also written NodeJS, and "Power BI" PowerBI.
    const joined = terms.join("");
    if (terms.length === 2 && joined.length > 4 && !ambiguous && !inside && !sign && !imported)
      pairs.push([hashOfTerm(joined), index]);
  }
  for (const hash of beginnings) pairs.push([hash, GOES_ON]);
  return { ...Records.sections("names", names), ...HashIndex.sections("names.index", pairs) };
}

/** What is worked out once for each distinct term. */
interface Word {
  hash: number;
  stop: boolean;
  /** The names that it is by itself. */
  names: StoredName[];
  goesOn: boolean;
}

const isCapital = (code: number) => code >= 65 && code <= 90;

/** Finds skills' names among tokens, by a hash that grows word by word. */
export class NameIndex {
  readonly #names: Records<StoredName>;
  readonly #index: HashIndex;

  constructor(pack: Pack) {
    this.#names = new Records(pack, "names");
    this.#index = new HashIndex(pack, "names.index");
  }

  readonly #word = remembered((term): Word => {
    const hash = hashOfTerm(term);
    const found = this.#index.find(hash);
    const names: StoredName[] = [];
    for (let at = Number(found[0] === GOES_ON); at < found.length; at++) {
      const name = this.#names.at(found[at]!);
      const named = name.terms.join("");
      if (name.exact ? term === named : sameWord(term, named, name.terms.length > 1 ? undefined : name.language))
        names.push(name);
    }
    return { hash, stop: isStopWord(term), names, goesOn: found[0] === GOES_ON };
  });

  /** The names that start at token `first`: the longest first, and among equals the one that was compiled first. */
  at(text: string, tokens: readonly Token[], first: number): NameMatch[] | undefined {
    const token = tokens[first]!;
    const word = this.#word(token.term);
    let matches: NameMatch[] | undefined;
    if (word.names.length > 0) matches = matchesOf(word.names, text, tokens, first, first, matches);

    // One word written as two: Projekt-Management, Power Point.
    const next = tokens[first + 1];
    if (next?.start === token.end + 1) {
      const gap = text[token.end];
      const capitals = gap === " " && isCapital(text.charCodeAt(token.start)) && isCapital(text.charCodeAt(next.start));
      if (gap === "-" || (capitals && word.goesOn)) {
        const { names } = this.#word(token.term + next.term);
        const fitting = names.filter(
          (name) => name.terms.length === 1 && (gap === "-" || !(name.language || name.ambiguous)),
        );
        if (fitting.length > 0) matches = matchesOf(fitting, text, tokens, first, first + 1, matches);
      }
    }

    let { hash, goesOn } = word;
    for (let last = first + 1; goesOn && last < tokens.length && last - first <= LONGEST_NAME; last++) {
      const added = this.#word(tokens[last]!.term);
      const longer = extend(hash, added.hash);
      const found = this.#index.find(longer);
      if (found.length > Number(found[0] === GOES_ON)) {
        matches = matchesOf(this.#fitting(found, text, tokens, first, last), text, tokens, first, last, matches);
      }
      if (added.stop) continue;
      hash = longer;
      goesOn = found[0] === GOES_ON;
    }
    return matches;
  }

  #fitting(found: Int32Array, text: string, tokens: readonly Token[], first: number, last: number): StoredName[] {
    const written: string[] = [];
    let inside: NonNullable<StoredName["inside"]>[number] | undefined;
    for (let at = first; at <= last; at++) {
      const { term } = tokens[at]!;
      if (at === first || at === last || !isStopWord(term)) written.push(term);
      // "Gestión del proyecto" is "gestión de proyectos", but "data and analysis" is no "data analysis".
      else if (conjunctions().has(term)) inside = "conjunction";
      else if (!articles().has(term)) inside ??= "filler";
    }
    if (BREAK.test(text.slice(tokens[first]!.end, tokens[last]!.start))) inside = "break";
    const fitting: StoredName[] = [];
    for (let at = Number(found[0] === GOES_ON); at < found.length; at++) {
      const name = this.#names.at(found[at]!);
      if (name.terms.length !== written.length || (inside && !name.inside?.includes(inside))) continue;
      const same = (term: string, index: number) =>
        (name.language ? sameStem : sameWord)(written[index]!, term, name.language);
      if (name.terms.every(same)) fitting.push(name);
    }
    return fitting;
  }
}

function matchesOf(
  names: readonly StoredName[],
  text: string,
  tokens: readonly Token[],
  first: number,
  last: number,
  shorter?: NameMatch[],
): NameMatch[] | undefined {
  const matches: NameMatch[] = [];
  const { end } = tokens[last]!;
  for (const name of names) {
    if (!name.sign) matches.push({ name, first, last, end });
    else if (text[end] === name.sign) matches.unshift({ name, first, last, end: end + 1 });
    else if (text.slice(tokens[first]!.end, end).includes(name.sign)) matches.unshift({ name, first, last, end });
  }
  return matches.length === 0 ? shorter : shorter ? matches.concat(shorter) : matches;
}
