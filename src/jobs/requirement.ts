import { MetierError } from "../errors.ts";
import { loadSkillGraph } from "../taxonomy/skill-graph.ts";
import { anyCue, cuePattern, flatten } from "../text/cues.ts";
import type { Language } from "../text/language.ts";
import { blank, END, perLanguage } from "./grammar.ts";
import type { Need, Requirement } from "./job.ts";
import { type Leaf, leavesOf, mapLeaves } from "./need.ts";
import type { Ask } from "./outline.ts";
import { protectedTrait, refuseProtected } from "./protected.ts";
import { needOf } from "./routes.ts";
import { LONGEST_STATEMENT } from "./statements.ts";
import { type Context, isSoft, knows } from "./subject.ts";

const cuesOf = perLanguage((words) => ({
  demand: cuePattern(words.demands),
  wish: cuePattern(words.wishes),
  levelWords: cuePattern([words.demands, words.wishes, words.waivers], "g"),
  preferably: new RegExp(`(?<=\\S)(?:,? | ?\\()(?=${anyCue(words.preferably)}${END})`),
  waiver: cuePattern(words.waivers),
  condition: cuePattern(words.conditions),
  ability: new RegExp(`^(?:${anyCue(words.leading)} ){0,3}${anyCue(words.abilities)}${END}`),
  soft: cuePattern(words.softSkills),
  driving: cuePattern(words.drivingLicences),
  heavy: cuePattern(words.heavyVehicles),
}));

const tidy = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/^[\s,;:*-]+|(?:[,;] (?:and|or)|[\s,;:*]|(?<!\b\p{L}|etc)\.)+$/gu, "");

/** The parts of a statement that differ in level: "BSc required, MSc preferred", "sales, ideally in retail". */
function splitLevels(text: string, language: Language): string[] {
  const cues = cuesOf(language);
  const flat = flatten(text);
  if (!cues.wish.test(flat)) return [text];
  const aside = [...flat.matchAll(/ ?\(([^()]+)\)/g)].find(
    ({ 1: inner }) => cues.wish.test(inner!) && /[a-z]/.test(inner!.replace(cues.levelWords, "")),
  );
  if (aside) {
    const end = aside.index + aside[0].length;
    return [
      ...splitLevels(text.slice(0, aside.index) + text.slice(end), language),
      text.slice(end - 1 - aside[1]!.length, end - 1),
    ];
  }
  const wishAt = cues.wish.exec(flat)!.index;
  const lead = cues.preferably.exec(flat);
  const demandAt = cues.demand.exec(flat)?.index ?? Number.POSITIVE_INFINITY;
  const [from, to] = [Math.min(wishAt, demandAt), Math.max(wishAt, demandAt)];
  const between = to < flat.length ? flat.slice(from, to).search(/[,;]/) : -1;
  const cut = lead ? lead.index : between >= 0 ? from + between : flat.lastIndexOf(";", wishAt);
  if (cut <= 0 || !/[a-z]{3}/.test(flat.slice(0, cut).replace(cues.levelWords, ""))) return [text];
  return [text.slice(0, cut), text.slice(cut + 1)];
}

/** What of a need a resume can show. Soft skills and a licence for a car are for the interview. */
function showable(need: Need | undefined, flat: string, context: Context): Need | undefined {
  const cues = cuesOf(context.language);
  const conditional = cues.condition.test(flat);
  const personal = cues.ability.test(flat) && cues.soft.test(flat);
  const softly = leavesOf(need).some((leaf) => leaf.type === "skill" && isSoft(leaf.text, context));
  const shows = (leaf: Leaf) => {
    if (leaf.type === "licence") return !cues.driving.test(flatten(leaf.text)) || cues.heavy.test(flat);
    if (leaf.type !== "skill")
      return !(leaf.type === "experience" && leaf.years === 0 && !leaf.text && (conditional || personal));
    if (personal || isSoft(leaf.text, context) || cues.condition.test(flatten(leaf.text)) || protectedTrait(leaf.text))
      return false;
    // Beside soft skills and terms of work, only what the graph knows is a skill.
    return leaf.years !== undefined || !(conditional || softly) || knows(leaf.text, context);
  };
  return mapLeaves(need, (leaf) => (shows(leaf) ? leaf : undefined));
}

function readClause(clause: string, topic: Ask["topic"], context: Context): Requirement | undefined {
  const cues = cuesOf(context.language);
  const text = tidy(clause);
  const flat = flatten(text);
  const wished = cues.wish.test(flat);
  if (!wished && cues.waiver.test(flat)) return undefined;
  const level = wished || (topic === "nice" && !cues.demand.test(flat)) ? "nice" : "must";
  let bare = text;
  for (const { index, 0: cue } of flat.matchAll(cues.levelWords)) bare = blank(bare, index, index + cue.length);
  const need = topic === "conditions" ? undefined : needOf(bare, context);
  const shown = showable(need, flatten(bare).trim(), context);
  if (shown) return { text, level, use: topic === "minimum" ? "eligibility" : "fit", need: shown };
  if (!need && !cues.condition.test(flat) && !cues.soft.test(flat)) return undefined;
  const licence = leavesOf(need).find(({ type }) => type === "licence");
  return { text, level, use: "question", need: licence ?? { type: "skill", text } };
}

/** The requirements in one statement: none if it names no subject, two if only a part of it is a wish. */
export const requirementsOf = (text: string, topic: Ask["topic"], context: Context): Requirement[] =>
  splitLevels(text, context.language).flatMap((clause) => readClause(clause, topic, context) ?? []);

/** One criterion as a user types it, such as "3+ years of Tableau or Power BI". One on a protected trait is refused. */
export function parseRequirement(text: string, language: Language, graph = loadSkillGraph()): Requirement {
  const typed = tidy(text.slice(0, LONGEST_STATEMENT));
  if (!/[\p{L}\p{N}]/u.test(typed))
    throw new MetierError("bad-job", "A requirement is empty.", "Say what is required.");
  refuseProtected(typed);
  return (
    readClause(typed, "must", { language, graph }) ?? {
      text: typed,
      level: "must",
      use: "fit",
      need: { type: "skill", text: typed },
    }
  );
}
