import type { Random } from "../random.ts";
import { listed } from "../text/language.ts";

const IRREGULAR = new Map(
  listed(`lead:led oversee:oversaw build:built write:wrote teach:taught sell:sold drive:drove run:ran make:made keep:kept
    buy:bought give:gave take:took meet:met hold:held draw:drew grow:grew speak:spoke find:found feed:fed lay:laid
    undertake:undertook send:sent set:set cut:cut put:put read:read plan:planned control:controlled ship:shipped
    submit:submitted refer:referred transfer:transferred program:programmed debug:debugged scan:scanned map:mapped`).map(
    (pair) => pair.split(":") as [string, string],
  ),
);

const pastOf = (verb: string) => IRREGULAR.get(verb) ?? `${verb.replace(/e$/, "").replace(/(?<=[^aeiou])y$/, "i")}ed`;

/** A verb opens at least this many duties. Rarer first words are mostly nouns. */
const VERB_USES = 4;

const firstWord = (duty: string) => /^[A-Za-z]+(?=[ ,])/.exec(duty)?.[0].toLowerCase() ?? "";

/**
 * Taxonomies say "manage budgets" where resumes say "managed budgets". Given all English duties, this returns a
 * function that puts one in the past with the given chance, so that both forms are learned.
 */
export function pastTense(duties: readonly string[], random: Random): (duty: string, chance: number) => string {
  const uses = new Map<string, number>();
  for (const verb of duties.map(firstWord)) uses.set(verb, (uses.get(verb) ?? 0) + 1);
  return (duty, chance) => {
    const verb = firstWord(duty);
    const isVerb = verb.length > 2 && uses.get(verb)! >= VERB_USES && !/(?:..ing|ed|tion|al|[^s]s)$/.test(verb);
    return isVerb && random() < chance ? pastOf(verb) + duty.slice(verb.length) : duty;
  };
}
