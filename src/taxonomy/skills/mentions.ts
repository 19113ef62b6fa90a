import type { Token } from "../../text/tokens.ts";
import { meansSkill } from "./ambiguity.ts";
import type { NameIndex, NameMatch } from "./names.ts";

/** How many tokens away another skill still counts as company. */
const CLOSE = 3;

/** The longest of our own names. Of several as long, the one in this very case: two skills may differ only in that. */
function choose(matches: readonly NameMatch[], text: string, start: number, preferred: number): NameMatch {
  const longest = matches.find(({ name }) => name.skill < preferred) ?? matches[0]!;
  const exact = ({ name, end }: NameMatch) =>
    end === longest.end && name.skill < preferred && text.startsWith(name.text, start);
  return matches.find(exact) ?? longest;
}

/**
 * The names in a text, in order and without overlap. Names of the skills from `preferred` on, which are ESCO's and
 * O*NET's, only fill the gaps that the others leave, so that an import never hides a skill that was found before.
 */
export function findNames(text: string, tokens: readonly Token[], names: NameIndex, preferred: number): NameMatch[] {
  const found: NameMatch[] = [];
  const imported: NameMatch[] = [];
  let ambiguous = false;
  for (let at = 0; at < tokens.length; at++) {
    const matches = names.at(text, tokens, at);
    if (!matches) continue;
    const match = matches.length === 1 ? matches[0]! : choose(matches, text, tokens[at]!.start, preferred);
    if (match.name.skill >= preferred) imported.push(match);
    else {
      found.push(match);
      ambiguous ||= match.name.ambiguous === true;
      at = match.last;
    }
  }
  if (!ambiguous && imported.length === 0) return found;
  const vouched = (match: NameMatch, neighbours: (NameMatch | undefined)[]) => {
    const near = (other?: NameMatch) =>
      other !== undefined &&
      Math.max(other.first - match.last, match.first - other.last) <= CLOSE &&
      (!other.name.ambiguous ||
        text.startsWith(other.name.text, tokens[other.first]!.start) ||
        other.name.text.length > 2);
    return !match.name.ambiguous || meansSkill(text, tokens, match, neighbours.some(near));
  };
  const kept = ambiguous ? found.filter((match, at) => vouched(match, [found[at - 1], found[at + 1]])) : found;
  if (imported.length === 0) return kept;

  const merged: NameMatch[] = [];
  let next = 0;
  for (const match of imported) {
    while (next < kept.length && kept[next]!.first < match.first) merged.push(kept[next++]!);
    const fits = (merged.at(-1)?.last ?? -1) < match.first && match.last < (kept[next]?.first ?? tokens.length);
    if (fits && vouched(match, [merged.at(-1), kept[next]])) merged.push(match);
  }
  return merged.concat(kept.slice(next));
}
