import { MetierError } from "../../errors.ts";
import type { Taxonomy } from "../load.ts";
import { type Candidate, matchOccupations } from "../occupations/match.ts";
import type { Occupation } from "../occupations/occupation.ts";
import type { Occupations } from "../occupations/occupations.ts";
import { rounded } from "../order.ts";
import type { Scheme } from "../sources/catalog.ts";
import { type Reading, readTitle } from "./reading.ts";
import { isRoleNoun } from "./role-nouns.ts";

export interface OccupationMatch extends Occupation {
  /** The chance that this is the occupation meant. Those of one title add up to less than 1. */
  confidence: number;
  /** The label that came nearest to the title. */
  matched: string;
  /** The same occupation in the other schemes. */
  equivalents: Occupation[];
}

export interface NormalizedTitle {
  title: string;
  role: string;
  level: string;
  seniority: number;
  /** The best first, and none if the title names no occupation that the taxonomy knows. */
  matches: OccupationMatch[];
}

export interface NormalizeOptions {
  top?: number;
  /** Without it: the company's occupations where one fits, else ESCO's, O*NET's or the lexicon's, in that order. */
  scheme?: Scheme;
  /** Of the labels; English without it. */
  language?: string;
}

const CONFIDENCE = {
  /** Below this score there is no match. A text with no noun for a role, such as "banana bread", must come closer. */
  least: 0.56,
  leastWithoutRole: 0.74,
  temperature: 0.04,
  /** The score at which "none of these" is as likely as the best, and how quickly that changes. */
  doubt: 0.7,
  slope: 0.1,
};

const WIDTH = 8;
/** How alike two occupations must be for one to stand in for the other, and to be called the same. */
const STANDS_IN = 0.45;
const EQUIVALENT = 0.8;
const OWN_FIRST = 0.05;
const NEGLIGIBLE = 0.005;

function mainScheme({ present }: Occupations, wanted?: Scheme): Scheme {
  if (wanted && !present.has(wanted)) {
    throw new MetierError(
      "bad-argument",
      `No occupations of the scheme "${wanted}" are imported.`,
      "Run `metier taxonomy import` first.",
    );
  }
  return wanted ?? (["esco", "onet"] as const).find((scheme) => present.has(scheme)) ?? "metier";
}

export interface Choice extends Candidate {
  /** The occupation whose name matched: this one, or its counterpart in another scheme. */
  source: number;
  confidence: number;
}

/** The names of all schemes speak for the occupations of the one that is wanted. */
export function chooseOccupations(title: Reading, occupations: Occupations, wanted?: Scheme): Choice[] {
  const scheme = mainScheme(occupations, wanted);
  const choices: Choice[] = [];
  for (const { place: source, name, score: own } of matchOccupations(title, occupations, wanted ? 4 * WIDTH : WIDTH)) {
    let [place, score] = [source, own];
    const standIn = (other: Scheme, least: number) => {
      const [counterpart, likeness] = occupations.counterparts[place]![other] ?? [place, 0];
      if (likeness >= least) [place, score] = [counterpart, score * likeness ** 0.3];
    };
    if (wanted || occupations.schemes[place] !== "custom") standIn(scheme, STANDS_IN);
    if (!wanted) standIn("custom", EQUIVALENT);
    if (wanted && occupations.schemes[place] !== wanted) continue;
    if (occupations.schemes[place] === "custom") score += OWN_FIRST;
    const known = choices.find((choice) => choice.place === place);
    if (!known) choices.push({ place, source, name, score, confidence: 0 });
    else if (score > known.score) Object.assign(known, { source, name, score });
  }
  choices.sort((a, b) => b.score - a.score);
  const best = choices[0]?.score ?? 0;
  const foreign = choices[0] && choices[0].name >= occupations.wordings.at(choices[0].source).familiar!;
  const namesRole = foreign || title.named.length > 0 || title.wording.split(" ").some(isRoleNoun);
  if (best < (namesRole ? CONFIDENCE.least : CONFIDENCE.leastWithoutRole)) return [];
  let total = Math.exp((CONFIDENCE.doubt - best) / CONFIDENCE.slope);
  for (const choice of choices) {
    choice.confidence = Math.exp((choice.score - best) / CONFIDENCE.temperature);
    total += choice.confidence;
  }
  for (const choice of choices) choice.confidence /= total;
  return choices.filter(({ confidence }, at) => at === 0 || confidence >= NEGLIGIBLE);
}

/** The occupations that a job title stands for, in any of the taxonomy's languages. */
export function normalizeTitle(title: string, taxonomy: Taxonomy, options: NormalizeOptions = {}): NormalizedTitle {
  const { top = 5, scheme, language } = options;
  const occupations = taxonomy.occupations();
  const reading = readTitle(title, occupations);
  const matches = chooseOccupations(reading, occupations, scheme)
    .slice(0, top)
    .map(({ place, source, name, confidence }) => ({
      ...occupations.at(place, language),
      confidence: rounded(confidence),
      matched: occupations.wordings.at(source).labels[name]![0],
      equivalents: Object.values(occupations.counterparts[place]!)
        .filter(([, likeness]) => likeness >= EQUIVALENT)
        .map(([other]) => occupations.at(other, language)),
    }));
  return { title, role: reading.role, level: reading.level, seniority: reading.seniority, matches };
}
