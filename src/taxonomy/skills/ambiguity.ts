import { isStopWord, type Token } from "../../text/tokens.ts";
import { termSet } from "../words/lists.ts";
import type { NameMatch } from "./names.ts";

const conjunctions = termSet("conjunctions");
const beforeSkill = termSet("beforeSkill");
const afterSkill = termSet("afterSkill");
const everyday = termSet("everyday");
const beforeLabel = termSet("beforeLabel");

const SEPARATOR = /[,;:|/•·()[\]\n\t&+*]|\.\s|\s[-–—]\s|\s{2}/;
const SENTENCE_START = /[\n•!?]|\.\s/;
/** A name this short (R, C, Go) is an initial or a label more often than a skill. */
const SHORT = 2;

/**
 * Whether a name that is also an ordinary word means the skill here, judged by its case and its neighbours.
 * `inCompany` says that another skill is named close by.
 */
export function meansSkill(text: string, tokens: readonly Token[], match: NameMatch, inCompany: boolean): boolean {
  const name = match.name.text;
  const { start } = tokens[match.first]!;
  const { end } = match;
  const [previous, next] = [tokens[match.first - 1], tokens[match.last + 1]];
  const before = previous ? text.slice(previous.end, start) : "\n";
  const after = next ? text.slice(end, next.start) : "\n";
  const left = SEPARATOR.test(before) ? undefined : previous!.term;
  const right = SEPARATOR.test(after) ? undefined : next!.term;
  const listed = (!left || conjunctions().has(left)) && (!right || conjunctions().has(right));
  const cuedAfter = right !== undefined && afterSkill().has(right);
  const cued = cuedAfter || (left !== undefined && beforeSkill().has(left));
  const written = text.slice(start, end);
  const acronym = name.length > 1 && name === name.toUpperCase();

  if (left && beforeLabel().has(left)) return false;
  const alone = tokens.length === match.last - match.first + 1;
  if (everyday().has(tokens[match.first]!.term))
    return written.startsWith(name) && (listed ? inCompany || alone : cued && (!right || conjunctions().has(right)));
  if (!written.startsWith(name)) {
    if (listed) return inCompany || (alone && (name.length > SHORT || written === written.toUpperCase()));
    return name.length > SHORT && !acronym && cued && (!right || cuedAfter || isStopWord(right));
  }
  if (acronym) return true;
  if (name.length <= SHORT) {
    if (before === "-" || /[°º]$/.test(before) || (after === "-" && !cuedAfter)) return false;
    const initial = name.length === 1 && /^\. ?$/.test(after) && !cued && !inCompany;
    if (initial || cuedAfter) return !initial;
    return listed ? inCompany || cued || !previous : cued || (inCompany && right !== "to");
  }
  // "Spring 2019" is a season.
  if (right && /^(?:19|20)\d\d$/.test(right) && !cued && !inCompany)
    return /^(?:Excel|Word|Access|Outlook|Windows)/.test(name);
  if (listed || cued) return true;
  // At the start of a sentence the capital proves nothing: "Excel at sales".
  if (SENTENCE_START.test(before))
    return !right || conjunctions().has(right) || !isStopWord(right) || (inCompany && right === "for");
  return true;
}
