import { anyCue, cuePattern, flatten, matchAt, spanOfMatch } from "../../text/cues.ts";
import { DEGREE_LEVELS, type DegreeLevel } from "../../text/levels.ts";
import { type Span, textOf } from "../../text/span.ts";
import { inAll } from "./words/all.ts";

/** The span covers the degree together with its field: "BSc in Nursing". */
export interface DegreeMention extends Span {
  level: DegreeLevel;
  /** The degree alone: "BSc". */
  name: Span;
  /** Up to the first comma. Where the name implies it (BSN, MBA), the span is the name's. */
  field?: Span & { value: string };
}

const LONGEST_FIELD = 90;
const namesOf = (level: DegreeLevel) => inAll((words) => words.degrees[level]);

const NAME = new RegExp(
  `\\b(?:(${anyCue(...inAll((words) => words.notDegrees))})|${anyCue(...DEGREE_LEVELS.flatMap(namesOf))})(?![a-z0-9])`,
  "g",
);
const LEVELS = DEGREE_LEVELS.map((level) => ({
  level,
  name: new RegExp(`${anyCue(...namesOf(level))}(?![a-z0-9])`, "y"),
}));
const SUFFIX = new RegExp(`[ -]${anyCue(...inAll((words) => words.degreeSuffixes))}(?![a-z])`, "y");
const OPENER = new RegExp(`,? ${anyCue(...inAll((words) => words.fieldOpeners))}:? `, "y");
const FIELD_HEAD = new RegExp(anyCue(...inAll((words) => words.fieldHeads)), "y");
const MARK = /(?: ?[:,(]| -)? ?/y;
const FIELD_END = new RegExp(
  `[,;:()|•·\\t\\n\\d]|\\.(?: |$)| -|${cuePattern(inAll((words) => words.fieldEnds)).source}`,
);
const IMPLIED = inAll((words) => Object.entries(words.impliedFields))
  .flat()
  .map(([value, names]) => ({ value, name: new RegExp(`^${anyCue(names)}$`) }));

/** The level with the longest name at `at`: "grado superior" is no "grado". */
function longestName(flat: string, at: number): { level: DegreeLevel; end: number } {
  return LEVELS.map(({ level, name }) => ({ level, end: at + (matchAt(name, flat, at)?.[0].length ?? 0) })).reduce(
    (best, next) => (next.end > best.end ? next : best),
  );
}

/** Short names are words, units and states too: "eso", "60 mph", "Boston, MA". */
function isLookAlike(text: string, { start, end }: Span): boolean {
  const name = text.slice(start, end);
  const after = text.slice(end, end + 12);
  if (/^masters?$/.test(name)) return !/^(?: (?:degree|in|of|en|de|or|o|oder|level)\b|\/)/.test(after);
  if (!/^[a-z]{2,3}$/i.test(name)) return false;
  if (!/^[A-Z]{2}/.test(name) && !/^(?:phd|[bm]sc|mba)$/i.test(name)) return true;
  return (
    name.length === 2 &&
    /\p{L}, $/u.test(text.slice(Math.max(0, start - 3), start)) &&
    !/^(?: in | or |\/| degree|,? \p{Lu}\p{Ll}{4})/u.test(after)
  );
}

function fieldAfter(text: string, flat: string, at: number, limit: number): Span | undefined {
  const opener = matchAt(OPENER, flat, at);
  const start = at + (opener ?? matchAt(MARK, flat, at)!)[0].length;
  if (start === at || (!opener && !/\p{Lu}/u.test(text.charAt(start)))) return undefined;
  const rest = flat.slice(start, Math.min(limit, start + LONGEST_FIELD));
  const stop = FIELD_END.exec(rest);
  // Without "in" before them, the words that lead up to "University" are the school's name.
  if (!opener && stop && /^(?:universi|college|institut|school|academy)/.test(stop[0])) return undefined;
  const field = rest
    .slice(0, stop?.index)
    .replace(/(?:^| )(?:or|and|an?|o|y|oder|und)? ?(?:an? )?[/&]?$/, "")
    .trimEnd();
  return field.length > 1 ? { start, end: start + field.length } : undefined;
}

/** The degrees that a text, or one span of it, names in any of our languages, in order. */
export function findDegrees(text: string, span: Span = { start: 0, end: text.length }): DegreeMention[] {
  const part = textOf(text, span);
  const flat = flatten(part);
  const names: (Span & { level: DegreeLevel; implied?: string })[] = [];
  NAME.lastIndex = 0;
  for (let match = NAME.exec(flat); match; match = NAME.exec(flat)) {
    const { start } = spanOfMatch(match);
    if (match[1] || start < (names.at(-1)?.end ?? 0)) continue;
    let { level, end } = longestName(flat, start);
    if (isLookAlike(part, { start, end })) continue;
    const implied = IMPLIED.find(({ name }) => name.test(flat.slice(start, end)))?.value;
    for (let suffix = matchAt(SUFFIX, flat, end); suffix; suffix = matchAt(SUFFIX, flat, end)) end += suffix[0].length;
    names.push({ start, end, level, implied });
  }
  const moved = ({ start, end }: Span): Span => ({ start: span.start + start, end: span.start + end });
  return names.map((name, index) => {
    const after = fieldAfter(part, flat, name.end, names[index + 1]?.start ?? flat.length);
    const stated = after && matchAt(FIELD_HEAD, flat, name.start) ? { start: name.start, end: after.end } : after;
    const mention = {
      ...moved({ start: name.start, end: (stated ?? name).end }),
      level: name.level,
      name: moved(name),
    };
    if (stated) return { ...mention, field: { ...moved(stated), value: textOf(part, stated) } };
    return name.implied ? { ...mention, field: { ...moved(name), value: name.implied } } : mention;
  });
}
