import { titleLikeness } from "../taxonomy/clean-title.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { remembered } from "../text/remembered.ts";
import { contains, type Span } from "../text/span.ts";
import { isStopWord, tokenize } from "../text/tokens.ts";
import type { Draft } from "./draft.ts";
import type { Field } from "./resume.ts";
import { LISTS, Phrases, wordsOf } from "./vocabulary.ts";

/** A `person` is one word of the name, and a `short` name the first word of an employer's. */
type Kind = "name" | "person" | "organisation" | "short" | "place";

const CAPITALISED = /(?<![A-Za-zÀ-ɏ\d])[A-ZÀ-ÞĀ-ɏЀ-Я][A-Za-zÀ-ɏЀ-ӿ\d]*|\[[A-Z][A-Z_ ]{2,24}\]/g;
const WORD = /[A-Za-zÀ-ɏЀ-ӿ\d]+/g;
const MOST_WORDS = 10;
const PRONOUN = /\b(?:he|him|his|himself|she|her|hers|herself|ella|ihn|ihm|ihre[nmrs]?|seine[nmrs]?)\b/gi;

const folded = remembered((word) => wordsOf(word).join(""));

function ownNames({ identity, background }: Draft): [Kind, string][] {
  const lists: [Kind, string][] = [];
  const add = (kind: Kind, words: readonly string[]) => {
    if (words.length && words.length <= MOST_WORDS) lists.push([kind, words.join("_")]);
  };
  const name = wordsOf(identity.name?.value ?? "");
  if (name.length > 1) add("name", name);
  for (const word of name) if (word.length > 1 && !LISTS.nameParticles.word(word)) add("person", [word]);
  const entries: { employer?: Field; school?: Field; organisation?: Field; place?: Field }[] = [
    ...background.roles,
    ...background.education,
    ...background.projects,
  ];
  const organisations = entries.map((entry) =>
    wordsOf((entry.employer ?? entry.school ?? entry.organisation)?.value.split(/, | \(| [-–—/] /)[0] ?? ""),
  );
  for (const words of organisations) {
    if (
      LISTS.selfEmployed.find(words) ||
      (words.length === 1 && (LISTS.organisations.word(words[0]!) ?? LISTS.schools.word(words[0]!)))
    )
      continue;
    add("organisation", words);
    const form = words.findIndex(
      (word, at) => at > 0 && (LISTS.legalForms.word(word) ?? (word === "s" && words[at + 1]?.length === 1)),
    );
    if (form > 0) add("organisation", words.slice(0, form));
  }
  for (const place of [background.home, ...entries.map((entry) => entry.place)]) {
    for (const part of place?.value.split(/[,(/]/) ?? []) {
      const words = wordsOf(part);
      if (part.trim().length > 3 && !LISTS.placeless.find(words)) add("place", words);
    }
  }
  for (const words of organisations) if (words.length > 1 && words[0]!.length > 2) add("short", words.slice(0, 1));
  return lists;
}

/** The words from an offset on, as far as a name could reach. */
function wordsFrom(text: string, start: number): { words: string[]; ends: number[] } {
  const found = [
    ...text
      .slice(start, start + 140)
      .split(/[\n\t;|]/, 1)[0]!
      .matchAll(WORD),
  ].slice(0, MOST_WORDS);
  return {
    words: found.map((word) => folded(word[0])),
    ends: found.map((word) => start + word.index + word[0].length),
  };
}

let graph: SkillGraph | undefined;

/** Whether a skill's name covers the span: Ruby, SAP, Texas Instruments. */
function isSkill(text: string, span: Span): boolean {
  const around = { start: Math.max(0, span.start - 30), end: Math.min(text.length, span.end + 30) };
  graph ??= loadSkillGraph();
  return graph.findSkills(text, tokenize(text, around)).some((mention) => contains(mention, span));
}

/** Whether the words at a span mean the person, employer or place, and are not a skill or an everyday word. */
function means(
  kind: Kind,
  text: string,
  span: Span,
  words: readonly string[],
  isEveryday: (word: string) => boolean,
): boolean {
  if (kind === "name") return true;
  const before = text.slice(Math.max(0, span.start - 16), span.start);
  const after = text.slice(span.end, span.end + 16);
  const previous = folded(/([A-Za-zÀ-ɏ]+)\.? $/.exec(before)?.[1] ?? "");
  const possessive = /^['’]s\b/.test(after);
  const opensSentence = /(?:^|\n|[.:•*-] )$/.test(before);
  const inLongerName = /^[ -][A-ZÀ-Þ]/.test(after) || (/[A-ZÀ-Þ][a-zß-ÿ]+ $/.test(before) && !isStopWord(previous));
  const [word = ""] = words;
  if (kind === "person") {
    const isSubject = opensSentence && LISTS.verbs.word(/^ ([a-zß-ÿ]+)/.exec(after)?.[1] ?? "");
    if (
      possessive ||
      isSubject ||
      LISTS.honorifics.word(previous) ||
      /^, [A-Z]\./.test(after) ||
      /\b[A-Z]\. $/.test(before)
    )
      return true;
    return !inLongerName && !isEveryday(word) && !isSkill(text, span);
  }
  const isWorkplace = previous !== "en" && previous !== "para" && LISTS.at.word(previous) === true;
  if (kind === "short")
    return !inLongerName && (isWorkplace || possessive || !opensSentence) && !isEveryday(word) && !isSkill(text, span);
  if (kind === "organisation" && isWorkplace) return true;
  if (words.length === 1 && isEveryday(word) && (opensSentence || inLongerName || kind === "organisation"))
    return false;
  return !isSkill(text, span);
}

/**
 * Finds the person, their employers and schools, and places wherever they recur within `passages`. Every country and
 * large city counts, and not only the person's own, so that moving house changes nothing. `jurisdictions` are passages
 * in which a place is kept: a licence is for a state.
 */
export function findMentions(
  draft: Draft,
  passages: readonly Span[],
  jurisdictions: readonly Span[],
): { identity: Span[]; background: Span[] } {
  const { text } = draft;
  const own = new Phrases(ownNames(draft));
  const found = { identity: [] as Span[], background: [] as Span[] };
  let lowerCase: Set<string> | undefined;
  const isEveryday = (word: string): boolean => {
    if (
      LISTS.everydayNames.word(word) ||
      LISTS.organisations.word(word) ||
      LISTS.schools.word(word) ||
      isStopWord(word) ||
      titleLikeness(word) > 0.5
    )
      return true;
    lowerCase ??= new Set(text.match(/(?<= )[a-zß-ÿ]+(?=[ ,]|\.\s)/g)?.map(folded));
    return lowerCase.has(word);
  };

  function search({ start, end }: Span, places: boolean): void {
    const part = text.slice(start, end);
    CAPITALISED.lastIndex = 0;
    for (let match = CAPITALISED.exec(part); match; match = CAPITALISED.exec(part)) {
      const at = start + match.index;
      // What an anonymiser left in a name's place: [COMPANY].
      if (match[0][0] === "[") found.background.push({ start: at, end: at + match[0].length });
      const first = folded(match[0]);
      if (
        match[0][0] === "[" ||
        !(own.starts(first) || (places && (LISTS.countries.starts(first) || LISTS.places.starts(first))))
      )
        continue;
      const { words, ends } = wordsFrom(text, at);
      const mine = own.at(words, 0);
      const known = LISTS.countries.at(words, 0) ?? LISTS.places.at(words, 0);
      const kind =
        known && known.length >= (mine?.length ?? 0) && (mine?.value !== "person" || places) ? "place" : mine?.value;
      const length = (kind === "place" ? (known ?? mine) : mine)?.length;
      if (!kind || !length || (kind === "place" && !places)) continue;
      const span = { start: at, end: Math.min(end, ends[length - 1]!) };
      if (!means(kind, text, span, words.slice(0, length), isEveryday)) continue;
      found[mine?.value === "name" || mine?.value === "person" ? "identity" : "background"].push(span);
      CAPITALISED.lastIndex = span.end - start;
    }
  }

  for (const passage of passages) search(passage, true);
  for (const passage of jurisdictions) search(passage, false);
  for (const { 0: word, index } of text.matchAll(PRONOUN)) {
    if (word !== word.toUpperCase()) found.identity.push({ start: index, end: index + word.length });
  }
  return found;
}
