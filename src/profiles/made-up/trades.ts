import type { OccupationEntry, SkillEntry } from "../../taxonomy/sources/catalog.ts";
import { readLexicon } from "../../taxonomy/sources/lexicon.ts";

export interface Trade {
  occupation: OccupationEntry;
  /** The core skills come first, and twice. */
  skills: SkillEntry[];
  licences: SkillEntry[];
  /** Trades of the same ISCO minor group, itself included, which a career may have come from. */
  neighbours: Trade[];
}

let trades: Trade[] | undefined;

/** The occupations of the built-in lexicon that have a name in every language. */
export function allTrades(): Trade[] {
  if (trades) return trades;
  const lexicon = readLexicon();
  const byId = new Map(lexicon.skills.map((skill) => [skill.id, skill]));
  const groups = new Map<string | undefined, Trade[]>();
  trades = lexicon.occupations.flatMap((occupation) => {
    const { core, contextual, labels, isco } = occupation;
    const all = [...core, ...core, ...contextual].flatMap((id) => byId.get(id) ?? []);
    const skills = all.filter(({ kind }) => kind !== "licence");
    if (!labels.es || !labels.de || !skills.length) return [];
    const neighbours = groups.get(isco?.slice(0, 3)) ?? [];
    const trade = {
      occupation,
      skills,
      licences: [...new Set(all.filter(({ kind }) => kind === "licence"))],
      neighbours,
    };
    groups.set(isco?.slice(0, 3), neighbours);
    neighbours.push(trade);
    return trade;
  });
  return trades;
}
