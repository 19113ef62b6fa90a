import { MetierError } from "../errors.ts";
import { cuePattern, flatten } from "../text/cues.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { blank, classifier, onlyCues, perLanguage } from "./grammar.ts";
import type { Job, Requirement } from "./job.ts";
import { textsOf } from "./need.ts";
import type { Trait } from "./words/words.ts";

export type { Trait } from "./words/words.ts";

const cuesOf = perLanguage((words) => ({
  demanded: classifier(words.traitDemands),
  anyTrait: cuePattern([...Object.values(words.traitDemands), ...Object.values(words.traits)]),
  equality: cuePattern(words.equality),
  served: cuePattern(words.served),
  addressed: cuePattern([words.candidates, words.demands]),
  anyDemand: cuePattern(Object.values(words.traitDemands)),
  named: classifier(words.traits),
  isBare: onlyCues(...Object.values(words.traits), words.persons),
  inTitle: new RegExp(`^(?:${cuePattern(words.traitsInTitles).source}[ ,]+)+`),
}));

const ADDRESS_REACH = 4;
const CLAUSE = /[^,;()]+(?:[,;)] ?|\(|$)/g;

function traitOfClause(clause: string, language: Language): Trait | undefined {
  const cues = cuesOf(language);
  const flat = flatten(clause).trim();
  return cues.demanded(flat) ?? (cues.isBare(flat) ? cues.named(flat) : undefined);
}

/** A text without its clauses that ask for a protected trait, and the traits asked for. Work *with* a group stays. */
export function withoutTraits(text: string, language: Language): { text: string; traits: Trait[] } {
  const cues = cuesOf(language);
  const flat = flatten(text);
  const traits: Trait[] = [];
  if (!cues.anyTrait.test(flat) || cues.equality.test(flat)) return { text, traits };
  const servedAt = flat.search(cues.served) >>> 0;
  let kept = "";
  for (const { index, 0: clause } of text.matchAll(CLAUSE)) {
    const own = flat.slice(index, index + clause.length).trim();
    const at = index + Math.max(0, own.search(cues.anyTrait));
    // In "care of children, women and men" the traits are those of others, unless the applicant is addressed again.
    const theirs = servedAt < at && !cues.addressed.test(own.slice(0, at - index + ADDRESS_REACH));
    // A bare word in the middle of a longer list is a subject: "law on race, sex, age and pay".
    const listed = index > 0 && traits.length === 0 && !cues.demanded(own) && index + clause.length < text.length;
    const trait = theirs || listed ? undefined : traitOfClause(clause, language);
    if (trait) traits.push(trait);
    else kept += clause;
  }
  return { text: traits.length ? kept.replace(/[,;( ]+$/, "") : text, traits };
}

/** "Young female receptionist (under 30)" is a receptionist. */
export function titleWithoutTraits(title: string, language: Language): { text: string; traits: Trait[] } {
  const cues = cuesOf(language);
  const opener = cues.inTitle.exec(flatten(title))?.[0] ?? "";
  const traits = opener.split(/[ ,]+/).flatMap((word) => cues.named(word) ?? []);
  const text = blank(title, 0, opener.length).replace(/ [-–|] [^-–|]+$|\([^()]+\)/g, (aside) => {
    const trait = /[/|]\s?\w/.test(aside.slice(3))
      ? undefined
      : traitOfClause(aside.replace(/^\W+|\)$/g, ""), language);
    if (trait) traits.push(trait);
    return trait ? "" : aside;
  });
  const demand = cues.anyDemand.exec(flatten(text));
  if (!demand || cues.served.test(flatten(text))) return { text: text.trim(), traits };
  const rest = text.slice(0, demand.index) + text.slice(demand.index + demand[0].length);
  return { text: rest.replace(/ +/g, " ").trim(), traits: [...traits, cues.demanded(flatten(text))!] };
}

/** The protected trait that a criterion asks for. */
export const protectedTrait = (text: string, languages = LANGUAGES): Trait | undefined =>
  languages.flatMap((language) => withoutTraits(text, language).traits)[0];

function refuse(text: string, trait: Trait | undefined): void {
  if (trait)
    throw new MetierError("protected-criterion", `${JSON.stringify(text.slice(0, 80))} is a criterion on ${trait}.`);
}

/** Refuses a criterion that a user wrote or edited, if its wording or any part of its need is on a protected trait. */
export function refuseProtected(criterion: string | Requirement, languages = LANGUAGES): void {
  const texts = typeof criterion === "string" ? [criterion] : [criterion.text, ...textsOf(criterion.need)];
  for (const text of texts) refuse(text, protectedTrait(text, languages));
}

/** The same for all that is scored of an edited job: its title, duties and requirements. */
export function refuseProtectedJob({ title, duties, requirements, language }: Job): void {
  refuse(title, titleWithoutTraits(title, language).traits[0]);
  for (const criterion of [...duties, ...requirements]) refuseProtected(criterion, [language]);
}
