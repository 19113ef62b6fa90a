import { MetierError } from "../../errors.ts";
import { labelOf } from "../../taxonomy/sources/catalog.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { type Month, monthOf } from "../../text/month.ts";
import { choicesOf } from "./choices.ts";
import { writeResume } from "./layout.ts";
import { type MadeUpPerson, makePerson } from "./person.ts";
import { allTrades } from "./trades.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";

export interface MadeUpOptions {
  language?: Language;
  /** An occupation's English name in the lexicon, in any case: "Registered nurse". */
  occupation?: string;
  /** The month that careers run up to. The default is fixed, so that a seed always gives the same text. */
  asOf?: Month;
  gender?: MadeUpPerson["gender"];
  /** Another seed for the name, employers, schools and places: the same career, lived by a twin. */
  identity?: number;
  /** Another seed for headings, order, bullets and the spelling of dates. */
  layout?: number;
}

export interface MadeUpResume {
  text: string;
  truth: MadeUpPerson;
}

const WORDS = { en, es, de };
const AS_OF = monthOf(2026, 12);

/** A resume of someone who does not exist, as plain text, with what a parser should find in it. */
export function generateResume(seed: number, options: MadeUpOptions = {}): MadeUpResume {
  const career = choicesOf(seed, 0);
  const identity = choicesOf(options.identity ?? seed, 1);
  const drawn = {
    language: career.one(LANGUAGES),
    trade: career.one(allTrades()),
    gender: identity.one(["man", "woman"] as const),
  };
  const { language = drawn.language, gender = drawn.gender, asOf = AS_OF } = options;
  const wanted = options.occupation?.toLowerCase();
  const trade = wanted
    ? allTrades().find(({ occupation }) => labelOf(occupation).toLowerCase() === wanted)
    : drawn.trade;
  if (!trade) {
    throw new MetierError(
      "bad-argument",
      `The lexicon has no occupation "${options.occupation}".`,
      "Use a name from model/lexicon/occupations.",
    );
  }
  const words = WORDS[language];
  const truth = makePerson({ trade, language, words, asOf, gender, career, identity }, options.identity ?? seed);
  return { text: writeResume(truth, words, choicesOf(options.layout ?? seed, 2)), truth };
}
