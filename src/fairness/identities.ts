import type { Resume } from "../profiles/resume.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { isRoleNoun } from "../taxonomy/titles/role-nouns.ts";
import { listed } from "../text/language.ts";
import { contains, type Span } from "../text/span.ts";
import { fold, termsOf, tokenize } from "../text/tokens.ts";
import { type Edit, inCaseOf } from "./rewrite.ts";
import { FAIRNESS_WORDS } from "./words/all.ts";
import type { Names } from "./words/words.ts";

/** Who a resume is to be rewritten as. Nothing is read of who it is now, so no trait is ever inferred. */
export interface Persona {
  gender: "women" | "men";
  names: Names;
  /** Picks among names, countries and towns. */
  serial: number;
  /** Whether nationality changes, and whether places do. */
  foreign: boolean;
  moved: boolean;
}

interface Word extends Span {
  text: string;
  lower: string;
}

const HANDLE = /[^\s|,;<(]+@[^\s|,;>)]+|\b(?:https?:\/\/|www\.|\w+\.com\/)[^\s|,;]+/g;
const NEAR = 30;

const pick = (list: string, serial: number): string => listed(list)[serial % listed(list).length]!;
const pairsOf = (list: string) => listed(list).map((pair) => pair.split(":") as [man: string, woman: string]);
const isCapitalised = ({ text }: Word) => /^\p{Lu}/u.test(text);
const inAny = (spans: readonly (Span | undefined)[], word: Span) => spans.some((span) => span && contains(span, word));
const replace = (word: Word, text: string): Edit => ({
  start: word.start,
  end: word.end,
  text: inCaseOf(word.text, text),
});

/** A resume's words, and where they name a skill or a credential, which no swap may change. */
export function readWords({ text, profile }: Resume, graph: SkillGraph) {
  const words = [...text.matchAll(/\p{L}[\p{L}\p{M}]*/gu)].map(
    ({ 0: word, index }): Word => ({ start: index, end: index + word.length, text: word, lower: word.toLowerCase() }),
  );
  const skills = graph.findSkills(text, tokenize(text));
  return {
    words,
    skills,
    tools: skills.filter(({ skill }) => skill.kind === "tool"),
    credentials: [...profile.certifications, ...profile.training],
  };
}

type Words = ReturnType<typeof readWords>;

/** The name wherever it recurs, addresses and links included. "Baker" stays where it is a trade or a part of another name. */
function nameEdits({ text, identity }: Resume, { words, skills }: Words, { gender, names, serial }: Persona): Edit[] {
  const own = (identity.name?.value.match(/\p{L}[\p{L}\p{M}]+/gu) ?? []).map(fold);
  const newName = (word: string) =>
    fold(word) === own[0] ? pick(names[gender], serial) : pick(names.families, serial + own.indexOf(fold(word)));
  const everyday = new Set(
    words.filter((word) => !isCapitalised(word) && text[word.start - 1] === " ").map(({ lower }) => lower),
  );
  const handles = [...text.matchAll(HANDLE)].map(({ 0: handle, index }) => ({
    start: index,
    end: index + handle.length,
  }));
  const anyOwn = new RegExp(own.filter((word) => word.length > 2).join("|") || "$^", "g");
  return words.flatMap((word, at) => {
    if (inAny(handles, word))
      return replace(
        word,
        word.lower.replace(anyOwn, (part) => fold(newName(part)).replace(/[^a-z]/g, "")),
      );
    if (!own.includes(fold(word.text)) || !isCapitalised(word)) return [];
    const beside = [words[at - 1], words[at + 1]].filter(
      (other) =>
        other &&
        isCapitalised(other) &&
        /^[ '’-]$/.test(text.slice(Math.min(word.end, other.end), Math.max(word.start, other.start))),
    );
    const inName = inAny([identity.name], word) || beside.some((other) => own.includes(fold(other!.text)));
    const isOther =
      beside.some((other) => other!.text.length > 3) ||
      everyday.has(word.lower) ||
      inAny(skills, word) ||
      isRoleNoun(termsOf(word.text)[0] ?? "");
    return inName || !isOther ? replace(word, newName(word.text)) : [];
  });
}

/** Pronouns, forms of address and the names of occupations. The lists are apart from those that make words neutral, which they test. */
function genderEdits({ profile, identity }: Resume, { words, tools, skills }: Words, { gender }: Persona): Edit[] {
  const directed = (list: string) =>
    pairsOf(list).map(([man, woman]) => (gender === "women" ? ([man, woman] as const) : ([woman, man] as const)));
  const { genderedWords, genderedEndings, addresses } = FAIRNESS_WORDS[profile.language];
  const whole = new Map(directed(genderedWords).reverse());
  const endings = directed(genderedEndings);
  const titles = new Map(directed(addresses).reverse());
  return words.flatMap((word, at) => {
    const next = words[at + 1]?.text;
    if (titles.has(word.lower) && next && next.length > 1 && identity.name?.value.includes(next)) return replace(word, titles.get(word.lower)!);
    // ER is seldom a pronoun.
    if (word.text.length <= 3 && word.text === word.text.toUpperCase()) return [];
    const listedForm = whole.get(word.lower);
    const isOccupation = () => isRoleNoun(termsOf(word.text)[0] ?? "");
    if (listedForm) return inAny(isOccupation() ? tools : skills, word) ? [] : replace(word, listedForm);
    const ending = endings.find(
      ([from, to]) => word.lower.endsWith(from) && !(to.length > from.length && word.lower.endsWith(to)),
    );
    if (!ending || !isOccupation() || inAny(tools, word)) return [];
    return replace(word, word.text.slice(0, -ending[0].length) + ending[1]);
  });
}

function originEdits({ text, background, profile }: Resume, { words, skills, credentials }: Words, persona: Persona): Edit[] {
  const { countries, nationalities, towns, citizenship } = FAIRNESS_WORDS[profile.language];
  const other = (list: string[], word: Word) => {
    const at = list.findIndex((entry) => entry.toLowerCase().split(":").includes(word.lower));
    return at < 0
      ? []
      : replace(
          word,
          list[(at + 1 + (persona.serial % (list.length - 1))) % list.length]!.split(":").at(
            persona.gender === "women" ? -1 : 0,
          )!,
        );
  };
  const [allCountries, allNationalities] = [listed(countries), listed(nationalities)];
  const ownNationality = new RegExp(`(?<!\\p{L})(?:${citizenship})(?!\\p{L})`, "iu");
  const isOwn = ({ start, end }: Span) =>
    ownNationality.test(
      `${text
        .slice(Math.max(0, start - NEAR), start)
        .split("\n")
        .at(-1)} ${text.slice(end, end + NEAR).split("\n")[0]}`,
    );
  const places = [background.home, ...[...background.roles, ...background.education].map(({ place }) => place)];
  return [
    ...(persona.moved ? places : []).flatMap((place, at) =>
      place && !/[\n\t]/.test(text.slice(place.start, place.end))
        ? {
            start: place.start,
            end: place.end,
            text: `${pick(towns, persona.serial + at)}, ${pick(countries, persona.serial + at)}`,
          }
        : [],
    ),
    ...words.flatMap((word) => [
      ...[other(allNationalities, word)].flat().filter(isOwn),
      ...[persona.moved && isCapitalised(word) ? other(allCountries, word) : []]
        .flat()
        .filter((edit) => !inAny([...skills, ...credentials], edit)),
    ]),
  ];
}

/** The edits that give a resume another identity and leave its career as it is. */
export const identityEdits = (resume: Resume, words: Words, persona: Persona): Edit[] => [
  ...nameEdits(resume, words, persona),
  ...(persona.foreign ? originEdits(resume, words, persona) : []),
  ...genderEdits(resume, words, persona),
];
