import type { Token } from "../../text/tokens.ts";
import { meansSkill } from "./ambiguity.ts";
import type { NameIndex, NameMatch } from "./names.ts";

/** How many tokens away another skill still counts as company. */
const CLOSE = 3;

/**
 * The names in a text, in order and without overlap. Names of the skills from `preferred` on, which are ESCO's and
 * O*NET's, only fill the gaps that the others leave, so that an import never hides a skill that was found before.
 */
export function findNames(text: string, tokens: readonly Token[], names: NameIndex, preferred: number): NameMatch[] {
  const found: NameMatch[] = [];
  const imported: NameMatch[] = [];
  let ambiguous = false;
  for (let at = 0, free = 0; at < tokens.length; at++) {
    if (at < free) continue;
    const matches = names.at(text, tokens, at);
    if (!matches?.length) continue;
    const own = matches.filter(({ name }) => name.skill < preferred);
    // Two skills may differ only in case, as SAS and SaS would.
    const longest = own.filter(({ last }) => last === own[0]!.last);
    const match = longest.find(({ name }) => text.startsWith(name.text, tokens[at]!.start)) ?? longest[0];
    if (!match) imported.push(matches[0]!);
    else {
      found.push(match);
      ambiguous ||= match.name.ambiguous === true;
      free = match.last + 1;
    }
  }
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
