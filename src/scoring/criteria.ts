import type { Flag } from "../documents/document.ts";
import { MetierError } from "../errors.ts";
import type { Job, Need, Requirement } from "../jobs/job.ts";
import { leastYears, leavesOf, mapLeaves } from "../jobs/need.ts";
import { parseRequirement } from "../jobs/requirement.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { termsOf, tokenize } from "../text/tokens.ts";

/**
 * Edits to what an ad requires. A text names one of the ad's requirements, or a subject within one, or else is added.
 * What is `excluded` is left out of the score; it never excludes a person.
 */
export interface Criteria {
  must?: string[];
  nice?: string[];
  excluded?: string[];
}

const LEVELS = ["must", "nice", "excluded"] as const;

const keyOf = (text: string): string => termsOf(text).join(" ");

/** Lays later criteria over earlier ones: a text has the last level that it was given. */
export function mergeCriteria(...layers: (Criteria | undefined)[]): Criteria {
  const edits = new Map<string, { text: string; level: keyof Criteria }>();
  for (const layer of layers) {
    const own = new Map<string, keyof Criteria>();
    for (const level of LEVELS) {
      for (const text of layer?.[level] ?? []) {
        const key = keyOf(text);
        if ((own.get(key) ?? level) !== level)
          throw new MetierError(
            "bad-argument",
            `"${text}" is both ${own.get(key)} and ${level}.`,
            "Give it one level.",
          );
        own.set(key, level);
        edits.set(key, { text, level });
      }
    }
  }
  return Object.fromEntries(
    LEVELS.map((level) => [level, [...edits.values()].flatMap((edit) => (edit.level === level ? edit.text : []))]),
  );
}

/** What a leaf is about, whatever its wording, years or level: "Postgres" and "PostgreSQL" are one subject. */
function subjectOf(leaf: Need, graph: SkillGraph): string {
  if (leaf.type === "language") return `language ${leaf.code}`;
  if (!("text" in leaf) || !leaf.text) return leaf.type;
  const tokens = tokenize(leaf.text);
  const [mention] = graph.findSkills(leaf.text, tokens);
  const whole = mention && mention.start <= tokens[0]!.start && mention.end >= tokens.at(-1)!.end;
  return whole ? mention.skill.id : keyOf(leaf.text);
}

const wordingOf = (need: Need, fallback: string): string => {
  const texts = leavesOf(need).map((leaf) => ("text" in leaf ? leaf.text : undefined));
  return texts.every(Boolean) ? texts.join(need.type === "any" ? " / " : ", ") : fallback;
};

/** The requirements without the subjects of `typed`. The rest of a list or a choice stays. */
function without(requirements: readonly Requirement[], typed: Requirement, graph: SkillGraph): Requirement[] {
  const subjects = new Set(leavesOf(typed.need).map((leaf) => subjectOf(leaf, graph)));
  return requirements.flatMap((requirement) => {
    const isNamed = (leaf: Need) => subjects.has(subjectOf(leaf, graph));
    if (requirement.use === "eligibility" || !leavesOf(requirement.need).some(isNamed)) return [requirement];
    const need = mapLeaves(requirement.need, (leaf) => (isNamed(leaf) ? undefined : leaf));
    return need ? [{ ...requirement, need, text: wordingOf(need, requirement.text) }] : [];
  });
}

const yearsOf = (requirements: readonly Requirement[]): number =>
  Math.max(
    0,
    ...requirements.map(({ level, use, need }) => (level === "must" && use === "fit" ? leastYears(need) : 0)),
  );

/** The job with the criteria applied. One on a protected trait is refused. */
export function applyCriteria(job: Job, criteria: Criteria, graph: SkillGraph): Job {
  let { requirements } = job;
  const flags: Flag[] = [];
  const merged = mergeCriteria(criteria);
  for (const level of LEVELS) {
    for (const text of merged[level]!) {
      const typed = parseRequirement(text, job.language, graph);
      const own = requirements.find((requirement) => keyOf(requirement.text) === keyOf(text));
      const rest = own
        ? requirements.filter((requirement) => requirement !== own)
        : without(requirements, typed, graph);
      if (level === "excluded") {
        if (requirements.every((requirement) => rest.includes(requirement)))
          flags.push({ code: "unused-criterion", message: `"${text}" is excluded, but the ad does not require it.` });
        requirements = rest;
      } else if (own) {
        const use = own.use === "question" ? own.use : "fit";
        requirements = requirements.map((requirement) => (requirement === own ? { ...own, level, use } : requirement));
      } else requirements = [...rest, { ...typed, level }];
    }
  }
  const years = yearsOf(requirements);
  const range = years === yearsOf(job.requirements) ? {} : { minYears: years || null, maxYears: null };
  return { ...job, ...range, requirements, flags: [...job.flags, ...flags] };
}
