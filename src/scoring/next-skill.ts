import type { Job, Need } from "../jobs/job.ts";
import { type Leaf, leavesOf } from "../jobs/need.ts";
import { mean } from "../numbers.ts";
import type { Profile } from "../profiles/resume.ts";
import type { Skill, SkillGraph } from "../taxonomy/taxonomy.ts";
import { remembered } from "../text/remembered.ts";
import { isStopWord, termsOf, tokenize } from "../text/tokens.ts";
import type { Explanation } from "./explanation.ts";
import { bandOf } from "./weigh.ts";

/** A skill that a seeker lacks, and what having it would do. */
export interface NextSkill {
  skill: string;
  /** The ids of the jobs that it would lift into a higher band, or whose last unmet must-have it is. */
  opens: string[];
  /** How many jobs ask for it. */
  asked: number;
  /** What it would add to those jobs' scores, on average. */
  points: number;
}

/** The credit for a skill that has just been used in a role. */
const NEWLY_USED = 0.75;
/** A subject that the graph lacks counts as a skill if it reads like a name, of at most this many words. */
const NAME_WORDS = 2;

/** Counts, job by job, what each missing skill would open. It reads the trees, and scores nothing again. */
export function skillTally(profile: Profile, graph: SkillGraph) {
  const skillsIn = (text: string) =>
    graph
      .findSkills(text, tokenize(text))
      .filter(({ negated }) => !negated)
      .map(({ skill }) => skill);
  const held = skillsIn(profile.text).map(({ id }) => id);
  const isHeld = remembered((id) => {
    const links = graph.linksTo(id);
    return held.some((own) => links.has(own) && links.get(own)!.relation !== "related");
  });
  const said = new Set(termsOf(profile.text));
  const lackedIn = remembered((text): Pick<Skill, "id" | "label">[] | null => {
    const named = skillsIn(text);
    const skills = named.filter(({ kind }) => kind !== "soft");
    if (skills.length > 0) return skills.filter(({ id }) => !isHeld(id));
    const terms = termsOf(text);
    const isName = named.length === 0 && /^\p{Lu}/u.test(text) && terms.length <= NAME_WORDS && !terms.some(isStopWord);
    if (!isName) return null;
    return terms.every((term) => said.has(term)) ? [] : [{ id: terms.join(" "), label: text }];
  });
  const lackedBy = (leaf: Leaf) => (leaf.type === "skill" || leaf.type === "licence" ? lackedIn(leaf.text) : null);

  /** The share of a need that the skills held, and one more, would cover. */
  function covered(need: Need, gained?: string): number {
    if (!("of" in need)) return Number(lackedBy(need)?.every(({ id }) => id === gained) ?? false);
    const shares = need.of.map((part) => covered(part, gained));
    return need.type === "any" ? Math.max(0, ...shares) : mean(shares);
  }

  const tally = new Map<string, NextSkill & { promise: number }>();

  function add(id: string, job: Job, { score, band, factors, requirements }: Explanation): void {
    const unmet = job.requirements.filter(({ use }, at) => use === "fit" && requirements[at]!.status !== "met");
    const gains = new Map<string, { label: string; points: number; musts: number }>();
    for (const { text, level, need } of unmet) {
      const factor = factors.find(({ parts }) => parts.some(({ label }) => label === text));
      const part = factor?.parts.find(({ label }) => label === text);
      for (const [skill, label] of new Map(
        leavesOf(need)
          .flatMap((leaf) => lackedBy(leaf) ?? [])
          .map(({ id, label }) => [id, label]),
      )) {
        // The capital of "Supervisory experience" marks a sentence, and no name.
        if (text.startsWith(`${label} `) && !graph.skill(skill)) continue;
        const gain = gains.get(skill) ?? { label, points: 0, musts: 0 };
        const after = covered(need, skill);
        const rise = after === 1 ? NEWLY_USED - (part?.value ?? 0) : NEWLY_USED * (after - covered(need));
        if (factor && part) gain.points += 100 * factor.weight * part.share * Math.max(0, rise);
        if (after === 1 && level === "must") gain.musts++;
        gains.set(skill, gain);
      }
    }
    const musts = unmet.filter(({ level }) => level === "must").length;
    for (const [skill, { label, points, musts: settled }] of gains) {
      const entry = tally.get(skill) ?? { skill: label, opens: [], asked: 0, points: 0, promise: 0 };
      const reached = bandOf(score + points);
      if (reached !== band || (musts > 0 && settled === musts && reached !== "weak")) entry.opens.push(id);
      entry.asked++;
      entry.points += points;
      // Points count for more on a job that is already near.
      entry.promise += points * score ** 2;
      tally.set(skill, entry);
    }
  }

  const best = (most = 5): NextSkill[] =>
    [...tally.values()]
      .filter(({ points, opens }) => points > 0 || opens.length > 0)
      .sort((a, b) => b.opens.length - a.opens.length || b.promise - a.promise || (a.skill < b.skill ? -1 : 1))
      .slice(0, most)
      .map(({ skill, opens, asked, points }) => ({ skill, opens, asked, points: points / asked }));

  return { add, best };
}
