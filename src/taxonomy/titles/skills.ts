import type { Taxonomy } from "../load.ts";
import { rounded } from "../order.ts";
import { BY_NAME_ONLY, taxonomySkills } from "../skills/list.ts";
import type { Skill } from "../taxonomy.ts";
import { NEEDING, type Need, SkillRanker } from "./needs.ts";
import { chooseOccupations } from "./normalize.ts";
import { readTitle } from "./reading.ts";

export interface TitleSkill extends Skill {
  /** A core skill belongs to the occupation wherever it is practised; a contextual one depends on the post. */
  relevance: "core" | "contextual";
  score: number;
}

/** Among all skills of a taxonomy, near-duplicates abound, so what the occupations list counts for more. */
export const OWN_SKILLS = { ...NEEDING, general: 0, breadth: 0, listed: 1, neighbours: 0 };

export const relevanceOf = ({ core, contextual }: Need): TitleSkill["relevance"] =>
  core > contextual ? "core" : "contextual";

const SPARE = 10;
const LISTED = 0.01;
const rankers = new WeakMap<Taxonomy, SkillRanker>();

/** The skills that a job title takes, the most telling first. A title that names no occupation has none. */
export function skillsOfTitle(title: string, taxonomy: Taxonomy, top = 20): TitleSkill[] {
  if (chooseOccupations(readTitle(title, taxonomy.occupations()), taxonomy.occupations()).length === 0) return [];
  if (!rankers.has(taxonomy)) rankers.set(taxonomy, new SkillRanker(taxonomySkills(taxonomy), taxonomy, OWN_SKILLS));
  return (
    rankers
      .get(taxonomy)!
      .rank(title, SPARE * top)
      // A product or a licence that merely sounds like the title is none that it takes.
      .filter(
        ({ at, core, contextual }) =>
          core + contextual > LISTED || !BY_NAME_ONLY.has(taxonomy.graph().records.at(at).skill.kind),
      )
      .slice(0, top)
      .map((need) => ({
        ...taxonomy.graph().records.at(need.at).skill,
        relevance: relevanceOf(need),
        score: rounded(need.score),
      }))
  );
}
