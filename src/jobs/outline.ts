import { findDegrees } from "../taxonomy/qualifications.ts";
import { anyCue, cuePattern } from "../text/cues.ts";
import { textOf } from "../text/span.ts";
import { contentTerms } from "../text/tokens.ts";
import { countWords, END, opening, perLanguage } from "./grammar.ts";
import type { Placed } from "./sections.ts";
import { withText } from "./statements.ts";
import { type Context, findSkills } from "./subject.ts";
import type { Topic } from "./words/words.ts";
import { findYears } from "./years.ts";

/** A statement that asks for something. */
export interface Ask extends Placed {
  topic: "must" | "nice" | "minimum" | "conditions";
}

export interface Outline {
  duties: string[];
  asks: Ask[];
}

const cuesOf = perLanguage((words) => ({
  noise: cuePattern([words.noise, words.equality]),
  boast: opening(words.boasts),
  work: cuePattern(words.work),
  task: opening(words.tasks),
  asks: cuePattern([words.demands, words.wishes]),
  candidate: cuePattern(words.candidates),
  seeking: cuePattern(words.seeking),
  having: cuePattern(words.having),
  opener: new RegExp(`^\\W{0,3}(?:${anyCue(words.leading)},? ){0,4}${anyCue(words.openers)}${END}`),
  substance: cuePattern([words.frames, words.experience, words.softSkills, words.conditions, words.licences]),
  condition: cuePattern(words.conditions),
  licence: cuePattern(words.licences),
  finePrint: cuePattern(words.finePrint),
}));

const CONTACT = /https?:|www\.|\S@\S/;
const KEYWORD_WORDS = 4;
const SHORTEST_LIST = 3;
const SHORTEST_SENTENCE = 5;
/** Longer than this, a line that is no list item is prose, and the heading above it does not vouch for it. */
const LONGEST_ITEM = 10;
/** From this share of items that can only be requirements, all of a list is requirements. */
const ASKING_SHARE = 0.4;

/** Whether a degree or a length of experience stands within the first words. */
function opensFormally(text: string, words: number, { language }: Context): boolean {
  const start =
    text
      .split(" ", words + 1)
      .slice(0, -1)
      .join(" ").length + 1;
  const head = text.slice(0, start + 80);
  const early = (span: { start: number }) => span.start <= (text.includes(" ") ? start : 0);
  return (
    findYears(head, language).some((years) => early(years) && (years.ofExperience || years.start === 0)) ||
    findDegrees(head).some(early)
  );
}

/** Whether a statement is a requirement by its own words. */
function asks({ text, flat, bullet }: Placed, context: Context): boolean {
  const cues = cuesOf(context.language);
  return cues.asks.test(flat) || cues.opener.test(flat) || opensFormally(text, bullet ? 3 : 1, context);
}

/** Whether a short line is mostly names of skills: "Tableau or Power BI". */
function namesSkills({ text, opens }: Placed, context: Context): boolean {
  if (!opens || countWords(text) > LONGEST_ITEM) return false;
  const named = findSkills(text, context).flatMap((name) => contentTerms(textOf(text, name)));
  return named.length > 0.6 * contentTerms(text).length;
}

/** Runs of list items under one heading that we do not know. */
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
 * Judges lists by their shape: bare keywords are skills, and sentences are duties. In an ad whose language we do not
 * know, the usual order has to do: the work, then what it takes, then what is offered.
 */
function judgeLists(statements: readonly Placed[], context: Context, headed: boolean): Map<Placed, Topic> {
  const lists = listsOf(statements);
  const share = (list: Placed[], test: (item: Placed) => boolean) => list.filter(test).length / list.length;
  const topics = lists.map((list): Topic => {
    if (share(list, (item) => asks(item, context)) >= ASKING_SHARE) return "must";
    if (share(list, ({ flat }) => cuesOf(context.language).noise.test(flat)) >= ASKING_SHARE) return "noise";
    const keywords = share(list, ({ text }) => countWords(text) <= KEYWORD_WORDS) > 0.7;
    return !keywords ? "duties" : headed ? "noise" : list.length >= SHORTEST_LIST ? "must" : "open";
  });
  if (context.foreign) {
    const work = topics.indexOf("duties");
    if (!topics.includes("must") && topics[work + 1]) topics[work + 1] = "must";
    for (const index of topics.keys()) if (topics[index] === "duties" && index > work) topics[index] = "noise";
  }
  return new Map(lists.flatMap((list, index) => list.map((item) => [item, topics[index]!] as const)));
}

/** Of a sentence that also offers or announces something, the clauses that ask: "Temporary post, licence required". */
function askingPart(statement: Placed, context: Context): Placed | undefined {
  const cues = cuesOf(context.language);
  const { text, flat } = statement;
  const sought = cues.seeking.exec(flat);
  const from = sought?.index ?? flat.search(cues.asks);
  const found = from < 0 ? null : cues.having.exec(flat.slice(from));
  const having = sought || found?.index === 0 ? found : null;
  const part = having ? withText(statement, text.slice(from + having.index)) : statement;
  if (!cues.noise.test(part.flat)) return having || asks(part, context) ? part : undefined;
  const clauses = part.text.split(/, | - /).map((clause) => withText(part, clause));
  return clauses.find(
    (clause) =>
      !cues.noise.test(clause.flat) &&
      countWords(clause.text) <= LONGEST_ITEM &&
      (cues.opener.test(clause.flat) || (cues.asks.test(clause.flat) && cues.substance.test(clause.flat))),
  );
}

/** Whether a statement under a heading of requirements is one. */
function belongs(statement: Placed, topic: Ask["topic"], context: Context): boolean {
  const cues = cuesOf(context.language);
  const { text, flat, bullet, opens } = statement;
  if (topic === "conditions") return cues.condition.test(flat) && (opens || cues.asks.test(flat));
  if (topic === "minimum") {
    const head = flat.slice(0, 120);
    return (
      !cues.finePrint.test(statement.number ? head : flat) &&
      (opensFormally(text, 5, context) ||
        cues.licence.test(head) ||
        cues.opener.test(flat) ||
        (cues.asks.test(flat) && !cues.noise.test(flat)))
    );
  }
  if (cues.noise.test(flat) || cues.boast.test(flat) || (cues.seeking.test(flat) && cues.having.test(flat)))
    return false;
  if (text.endsWith(":")) return opensFormally(text, LONGEST_ITEM, context);
  if (opens && (bullet || countWords(text) <= LONGEST_ITEM)) return true;
  return cues.substance.test(flat) || asks(statement, context) || namesSkills({ ...statement, opens: true }, context);
}

const isAsk = (topic: Topic): topic is Ask["topic"] => /^(?:must|nice|minimum|conditions)$/.test(topic);

function foreignOutline(statements: readonly Placed[], judged: ReadonlyMap<Placed, Topic>): Outline {
  const firstList = statements.findIndex(({ bullet }) => bullet);
  const prose = statements
    .slice(0, firstList < 0 ? undefined : firstList)
    .filter(({ text }) => countWords(text) >= SHORTEST_SENTENCE);
  const listed = (topic: Topic) =>
    statements.filter((statement) => (judged.get(statement) ?? statement.topic) === topic);
  return {
    duties: [...prose, ...listed("duties")].map(({ text }) => text),
    asks: listed("must").map((statement) => ({ ...statement, topic: "must" })),
  };
}

/** Sorts an ad's statements into duties and asks, and leaves out the rest. */
export function outlineOf(all: readonly Placed[], context: Context): Outline {
  const cues = cuesOf(context.language);
  const statements = all.filter(({ flat, topic }) => topic !== "noise" && !CONTACT.test(flat));
  const headed = statements.some(({ topic }) => topic === "must" || topic === "nice");
  const judged = judgeLists(statements, context, headed);
  if (context.foreign) return foreignOutline(statements, judged);
  const outline: Outline = { duties: [], asks: [] };
  let working = false;
  for (const statement of statements) {
    const { text, flat, bullet, opens } = statement;
    const topic = judged.get(statement) ?? statement.topic;
    if (isAsk(topic)) {
      const part = belongs(statement, topic, context)
        ? statement
        : topic === "must" && !cues.boast.test(flat) && askingPart(statement, context);
      if (part) outline.asks.push({ ...part, topic });
      continue;
    }
    if (topic === "noise" || (cues.boast.test(flat) && !cues.seeking.test(flat))) {
      working = false;
      continue;
    }
    const addressed = topic === "company" ? cues.candidate.test(flat) : !cues.task.test(flat);
    const part =
      addressed &&
      (askingPart(statement, context) ?? (topic === "open" && !headed && namesSkills(statement, context) && statement));
    if (part) outline.asks.push({ ...part, topic: "must" });
    if (part === statement || cues.noise.test(flat) || text.endsWith(":")) continue;
    // A paragraph that has turned to the work stays with it.
    const sentence = countWords(text) >= SHORTEST_SENTENCE;
    working = cues.work.test(flat)
      ? countWords(text) > 2
      : sentence && ((working && !opens) || (topic !== "company" && cues.task.test(flat)));
    if (working || topic === "duties" || (topic === "role" && (bullet || sentence))) outline.duties.push(text);
  }
  return outline;
}
