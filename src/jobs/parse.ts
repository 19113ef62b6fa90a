import type { Document, Flag } from "../documents/document.ts";
import { MetierError } from "../errors.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import { flatten } from "../text/cues.ts";
import type { Language } from "../text/language.ts";
import { detectLanguage, tokenize } from "../text/tokens.ts";
import type { Job, Requirement } from "./job.ts";
import { leastYears } from "./need.ts";
import { outlineOf } from "./outline.ts";
import { type Trait, titleWithoutTraits, withoutTraits } from "./protected.ts";
import { requirementsOf } from "./requirement.ts";
import { placeStatements } from "./sections.ts";
import { statementsOf } from "./statements.ts";
import { type Terms, termsOf } from "./terms.ts";
import { findTitle } from "./title.ts";
import type { Topic } from "./words/words.ts";
import { findYears } from "./years.ts";

/** What a feed states apart from the ad's prose. It outranks what is read from the prose. */
export interface Stated extends Partial<Terms> {
  title?: string;
  minYears?: number;
  /** The topic that a block opens, by the block's index. */
  topics?: ReadonlyMap<number, Topic>;
}

/** An ad with more than this is a catalogue. The rest is left out, with a flag. */
export const MOST_ITEMS = 200;
const LANGUAGE_SAMPLE = 1500;

function yearsAsked(requirements: readonly Requirement[], language: Language): Pick<Job, "minYears" | "maxYears"> {
  const ranges = requirements
    .filter(({ level, use }) => level === "must" && use === "fit")
    .map(({ text, need }) => ({ min: leastYears(need), stated: findYears(text, language) }))
    .flatMap(({ min, stated }) => stated.filter((years) => years.min === min && (min > 0 || years.max)).slice(0, 1))
    .sort((a, b) => b.min - a.min);
  return { minYears: ranges[0]?.min ?? null, maxYears: ranges[0]?.max ?? null };
}

const flagIf = (applies: boolean, code: string, message: string): Flag[] => (applies ? [{ code, message }] : []);

export const thinFlags = (duties: readonly string[], requirements: readonly Requirement[]): Flag[] =>
  flagIf(
    duties.length === 0 && !requirements.some(({ use }) => use === "fit"),
    "thin",
    "The ad names no duties and no skills, so only its title can be matched.",
  );

/** Reads an ad. Its cost is linear in its length. */
export function parseJob(
  document: Document,
  { title: statedTitle, topics, ...stated }: Stated = {},
  graph = loadSkillGraph(),
): Job {
  if (!/\p{L}/u.test(document.text)) throw new MetierError("empty-job", "The ad holds no words.");
  const language = detectLanguage(tokenize(document.text.slice(0, LANGUAGE_SAMPLE)));
  const statements = placeStatements(statementsOf(document), topics);
  const heading = statedTitle ? { title: statedTitle } : findTitle(statements, language);
  const body = statements.filter((statement) => statement !== heading.line && !(statedTitle && statement.block === 0));
  const outline = outlineOf(body, language);

  const traits = new Set<Trait>();
  const lawful = (reading: { text: string; traits: Trait[] }) => {
    for (const trait of reading.traits) traits.add(trait);
    return reading.text;
  };
  const title = lawful(titleWithoutTraits(heading.title, language));
  const duties = outline.duties.slice(0, MOST_ITEMS).flatMap((duty) => lawful(withoutTraits(duty, language)) || []);
  const found = outline.asks
    .slice(0, MOST_ITEMS)
    .flatMap(({ text, topic }) =>
      requirementsOf(lawful(withoutTraits(text, language)), topic, { language, graph, title }),
    );
  const requirements = [...new Map(found.toReversed().map((item) => [flatten(item.text), item])).values()]
    .reverse()
    .slice(0, MOST_ITEMS);

  const cut = Math.max(outline.duties.length, outline.asks.length, found.length) > MOST_ITEMS;
  return {
    title,
    language,
    text: document.text,
    duties,
    requirements,
    ...yearsAsked(requirements, language),
    ...termsOf(title, body, document, language),
    ...Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined && value !== null)),
    flags: [
      ...document.flags,
      ...flagIf(
        traits.size > 0,
        "protected-criterion",
        `The ad has a criterion on ${[...traits].join(" and ")}. It is ignored: people are never scored on protected traits.`,
      ),
      ...flagIf(cut, "long-ad", `Only the first ${MOST_ITEMS} duties and requirements are read.`),
      ...thinFlags(duties, requirements),
    ],
  };
}
