import { anyCue, cuePattern } from "../text/cues.ts";
import { classifier, countWords, inAll, onlyCues } from "./grammar.ts";
import { type Statement, withText } from "./statements.ts";
import type { Label, Topic } from "./words/words.ts";

/** A statement with what the heading above it says that it is about. `open` is under no heading that we know. */
export interface Placed extends Statement {
  topic: Topic | "open";
  /** Counts the headings above it. */
  section: number;
  /** What it is the value of, as in "Location: Leeds". */
  label?: Label;
}

const HEADINGS = inAll((words) => words.headings);
const LABELS = inAll((words) => words.labels);
const topicOf = classifier(...HEADINGS);
const isAllHeading = onlyCues(...HEADINGS.flatMap(Object.values), ...inAll((words) => words.headingFillers));
const LABEL_PATTERNS = (Object.keys(LABELS[0]!) as Label[]).map(
  (label) => [label, new RegExp(`^${anyCue(...LABELS.map((labels) => labels[label]))}\\W{0,2}$`)] as const,
);
const labelOf = (flat: string) => LABEL_PATTERNS.find(([, pattern]) => pattern.test(flat))?.[0];
/** "The duties include, but are not limited to:" and "The ideal candidate will have:" lead into a list. */
const leadInTopic = classifier(...HEADINGS.map(({ nice, must, duties }) => ({ nice, duties, must })));
const ASKS = cuePattern(inAll((words) => words.demands));

const HEADING_WORDS = 8;
const LABEL_WORDS = 5;
const CAPITALS = /^(?:\p{Lu}[\p{Lu}/&'’-]* ){1,6}(?=\p{Lu}\p{Ll}|A \p{Ll})/u;

/** The topic of words that are a heading and nothing else. */
const plainHeading = (flat: string) =>
  countWords(flat) <= HEADING_WORDS && isAllHeading(flat) ? topicOf(flat) : undefined;

/** The topic that a statement opens, `open` for a heading that we do not know, and nothing for any other statement. */
function headingOf({ text, flat, bullet, opens, prominent }: Statement): Placed["topic"] | undefined {
  const leadsIn = text.endsWith(":");
  if (bullet && opens && !prominent) return leadsIn ? plainHeading(flat) : undefined;
  const short = countWords(text) <= HEADING_WORDS;
  if (leadsIn && !short)
    return ASKS.test(flat) && leadInTopic(flat) !== "nice" ? "must" : (leadInTopic(flat) ?? topicOf(flat.slice(-30)));
  const plain = opens || leadsIn ? plainHeading(flat) : undefined;
  if (plain || !short) return plain;
  if (leadsIn) return ASKS.test(flat) && topicOf(flat) !== "nice" ? "must" : topicOf(flat);
  if (!opens || text.endsWith(".")) return undefined;
  if (/^(?:about|acerca de|uber) /.test(flat) || prominent || text.endsWith("?")) return topicOf(flat) ?? "open";
  return undefined;
}

/** A heading that shares its line with what follows: "Requirements: a forklift licence", "THE ROLE You will". */
function inlineHeading({ text, flat }: Statement): { topic?: Topic; label?: Label; rest: string } | undefined {
  const colon = text.indexOf(":");
  const labelled = colon > 0 && countWords(text.slice(0, colon)) <= LABEL_WORDS;
  const end = labelled ? colon + 1 : (CAPITALS.exec(text)?.[0].length ?? 0);
  if (end < LABEL_WORDS || end === text.length) return undefined;
  const [topic, label] = [plainHeading(flat.slice(0, end)), labelOf(flat.slice(0, end))];
  return topic || label ? { topic, label, rest: text.slice(end) } : undefined;
}

const isList = (topic: Placed["topic"]) => topic === "must" || topic === "nice" || topic === "duties";

/** Gives each statement its topic and drops the headings. `topics` holds those that a feed states, by block. */
export function placeStatements(statements: readonly Statement[], topics?: ReadonlyMap<number, Topic>): Placed[] {
  const placed: Placed[] = [];
  let topic: Placed["topic"] = "open";
  let section = 0;
  let label: Label | undefined;
  let listed = false;
  let stated: Topic | undefined;
  const enter = (next: Placed["topic"]) => {
    topic = next === "must" && (stated === "minimum" || stated === "nice") ? stated : next;
    section++;
    listed = false;
  };
  for (const [index, statement] of statements.entries()) {
    if (topics?.has(statement.block)) {
      stated = topics.get(statement.block)!;
      enter(stated);
      continue;
    }
    const heading = label && statement.opens && !statement.text.endsWith(":") ? undefined : headingOf(statement);
    const bareLabel = statement.opens && !label ? labelOf(statement.flat) : undefined;
    if (bareLabel && (heading === undefined || heading === "noise" || heading === "open" || bareLabel === "employer")) {
      label = bareLabel;
      enter(heading === "noise" ? heading : "open");
      continue;
    }
    if (heading && (index > 0 || plainHeading(statement.flat) || statement.text.endsWith(":"))) {
      enter(heading);
      continue;
    }
    const inline = inlineHeading(statement);
    if (inline) {
      const aside = inline.label || inline.topic === "noise";
      const own = aside ? "noise" : inline.topic!;
      if (!statement.bullet && !(isList(topic) && own === "must" && topic !== "duties")) enter(aside ? "open" : own);
      const within = !aside && own === "must" && topic === "nice" && statement.bullet;
      placed.push({ ...withText(statement, inline.rest), topic: within ? topic : own, section, label: inline.label });
    } else {
      // Prose after a list is no part of it.
      if (listed && !statement.bullet && isList(topic) && countWords(statement.text) > HEADING_WORDS && !stated)
        enter("open");
      placed.push({ ...statement, topic: label ? "noise" : topic, section, label });
    }
    listed ||= statement.bullet;
    label = undefined;
  }
  return placed;
}
