import { findDegrees } from "../taxonomy/qualifications.ts";
import { cuePattern } from "../text/cues.ts";
import type { Language } from "../text/language.ts";
import { countWords, opening, perLanguage } from "./grammar.ts";
import type { Placed } from "./sections.ts";
import { withText } from "./statements.ts";
import { findYears } from "./years.ts";

/** A statement that asks for something. It is `listed` when it stands under a heading that says so. */
export interface Ask extends Placed {
  topic: "must" | "nice" | "minimum" | "conditions";
  listed: boolean;
}

export interface Outline {
  duties: string[];
  asks: Ask[];
}

const cuesOf = perLanguage((words) => ({
  noise: cuePattern(words.noise),
  boast: opening(words.boasts),
  condition: cuePattern(words.conditions),
  work: cuePattern(words.work),
  asks: cuePattern([words.demands, words.wishes]),
  opener: opening(words.openers),
  endsInOr: new RegExp(`[;,.] ?${cuePattern(words.or).source}[,:]?$`),
  startsWithOr: opening(words.or),
}));

const CONTACT = /https?:|www\.|\S@\S/;
const KEYWORD_WORDS = 4;
const SHORTEST_LIST = 3;
const SHORTEST_SENTENCE = 5;
/** From this share of items that can only be requirements, all of a list is requirements. */
const ASKING_SHARE = 0.4;

/** Whether a statement is a requirement by its own words. */
function asks({ text, flat, bullet }: Placed, language: Language): boolean {
  const cues = cuesOf(language);
  if (cues.asks.test(flat) || cues.opener.test(flat)) return true;
  const early = ({ start }: { start: number }) => countWords(text.slice(0, start)) <= (bullet ? 3 : 1);
  return (
    findYears(text, language).some((years) => years.ofExperience && early(years)) ||
    findDegrees(text.slice(0, 60)).some(early)
  );
}

/** Runs of list items under one heading. */
function listsOf(statements: readonly Placed[]): Placed[][] {
  const lists: Placed[][] = [];
  for (const [index, statement] of statements.entries()) {
    if (!statement.bullet || statement.topic !== "open") continue;
    const above = statements[index - 1];
    if (above && above === lists.at(-1)?.at(-1) && above.section === statement.section) lists.at(-1)!.push(statement);
    else lists.push([statement]);
  }
  return lists;
}

/**
 * Judges lists under no heading that we know by their shape: bare keywords are skills, and sentences are duties. In an
 * ad whose language we do not know, the usual order has to do: the work, then what it takes, then what is offered.
 */
function judgeLists(statements: readonly Placed[], language: Language, foreign: boolean): Map<Placed, Placed["topic"]> {
  const lists = listsOf(statements);
  const share = (list: Placed[], test: (item: Placed) => boolean) => list.filter(test).length / list.length;
  const hasRequirements = statements.some(({ topic }) => topic === "must" || topic === "nice");
  const topics = lists.map((list): Placed["topic"] => {
    if (share(list, (item) => asks(item, language)) >= ASKING_SHARE) return "must";
    const keywords = list.length >= SHORTEST_LIST && share(list, ({ text }) => countWords(text) <= KEYWORD_WORDS) > 0.7;
    if (share(list, ({ flat }) => cuesOf(language).noise.test(flat)) >= ASKING_SHARE) return "noise";
    return !keywords ? "duties" : hasRequirements ? "noise" : "must";
  });
  if (foreign) {
    const work = topics.indexOf("duties");
    if (!topics.includes("must") && topics[work + 1]) topics[work + 1] = "must";
    for (const index of topics.keys()) if (topics[index] === "duties" && index > work) topics[index] = "noise";
  }
  return new Map(lists.flatMap((list, index) => list.map((item) => [item, topics[index]!] as const)));
}

/** Joins "1. A degree; or" to "2. Six years", whatever notes stand between them. */
function joinRoutes(statements: readonly Ask[], language: Language): Ask[] {
  const { endsInOr, startsWithOr } = cuesOf(language);
  const joined: Ask[] = [];
  let route = -1;
  for (const [index, statement] of statements.entries()) {
    const above = statements[index - 1];
    const continues =
      above?.section === statement.section && (endsInOr.test(above.flat) || startsWithOr.test(statement.flat));
    const target = statement.numbered && joined[route]?.section === statement.section ? route : joined.length - 1;
    if (continues) {
      const { text, flat } = joined[target]!;
      const link =
        endsInOr.test(flat) || startsWithOr.test(statement.flat)
          ? ""
          : `;${endsInOr.exec(above.flat)?.[0].slice(1) ?? ""}`;
      joined[target] = withText(joined[target]!, `${link ? text.replace(/\.$/, "") : text}${link} ${statement.text}`);
    } else {
      if (statement.numbered) route = joined.length;
      joined.push(statement);
    }
  }
  return joined;
}

/** Sorts an ad's statements into duties and asks, and leaves out the rest. */
export function outlineOf(statements: readonly Placed[], language: Language): Outline {
  const cues = cuesOf(language);
  const firstList = statements.findIndex(({ bullet }) => bullet);
  const foreign =
    statements.every(({ topic }) => topic === "open") &&
    !statements.some(({ flat }) => cues.work.test(flat) || cues.asks.test(flat));
  const judged = judgeLists(statements, language, foreign);
  const duties: string[] = [];
  const found: Ask[] = [];
  for (const [index, statement] of statements.entries()) {
    const { text, flat, bullet } = statement;
    const topic = judged.get(statement) ?? statement.topic;
    if (topic === "noise" || cues.noise.test(flat) || CONTACT.test(flat)) continue;
    if (topic === "conditions") {
      if (cues.condition.test(flat) && (statement.opens || cues.asks.test(flat)))
        found.push({ ...statement, topic, listed: true });
      continue;
    }
    const sentence = countWords(text) >= SHORTEST_SENTENCE;
    if (topic === "must" || topic === "nice" || topic === "minimum") {
      if (!cues.boast.test(flat)) found.push({ ...statement, topic, listed: true });
    } else if (cues.boast.test(flat)) continue;
    else if (topic !== "company" && asks(statement, language))
      found.push({ ...statement, topic: "must", listed: false });
    else if (topic === "duties" || (topic === "role" && (bullet || sentence))) duties.push(text);
    else if (sentence && (foreign ? firstList < 0 || index < firstList : cues.work.test(flat))) duties.push(text);
  }
  return { duties: [...new Set(duties.filter((duty) => !duty.endsWith(":")))], asks: joinRoutes(found, language) };
}
