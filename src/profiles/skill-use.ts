import type { Skill, SkillGraph } from "../taxonomy/taxonomy.ts";
import type { Month } from "../text/month.ts";
import { type Span, textOf } from "../text/span.ts";
import { tokenize } from "../text/tokens.ts";
import { closePeriod, monthsCovered } from "./experience.ts";
import type { Field, Profile, Project, Role } from "./resume.ts";
import { LISTS, wordsOf } from "./vocabulary.ts";

/** Familiar, beginner, competent, advanced and expert. */
export type Proficiency = "E0" | "E1" | "E2" | "E3" | "E4";

/** What a resume shows of one skill. Use of a skill that implies it counts too: PostgreSQL is use of SQL. */
export interface SkillUse {
  skill: Skill;
  /** In dated roles, overlaps counted once. Absent if no dated role names it, which is not the same as never used. */
  months?: number;
  /** The end of the latest role or project that names it. */
  lastUsed?: Month;
  roles: number;
  projects: number;
  certificates: Field[];
  proficiency: Proficiency;
  confidence: number;
  /** Every place that names it. */
  mentions: Span[];
}

interface Sighting extends Span {
  role?: Role;
  project?: Project;
  certificate?: Field;
  /** The person's own word for their level: 1 for "expert", -1 for "basic". */
  claim?: number;
}

/** Months of use that make a person competent, advanced and an expert. */
const MONTHS_FOR = [12, 36, 72];
const STALE_MONTHS = 60;

function sightingsOf(profile: Profile, asOf: Month, graph: SkillGraph): Map<Skill["id"], Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  function look(span: Span | undefined, context: Omit<Sighting, keyof Span> = {}): void {
    for (const { skill, start, end, negated } of span
      ? graph.findSkills(profile.text, tokenize(profile.text, span))
      : []) {
      if (negated) continue;
      if (!sightings.has(skill.id)) sightings.set(skill.id, []);
      sightings.get(skill.id)!.push({ start, end, ...context });
    }
  }
  const hasBegun = ({ period }: Role | Project) => !period || period.value.from <= asOf;
  for (const role of profile.roles.filter(hasBegun))
    for (const span of [role.title, ...role.duties]) look(span, { role });
  for (const project of profile.projects.filter(hasBegun))
    for (const span of [project.name, ...project.duties]) look(span, { project });
  for (const certificate of profile.certifications) look(certificate, { certificate });
  for (const item of profile.skills) {
    const words = wordsOf(textOf(profile.text, item));
    look(item, { claim: LISTS.claimsBasic.find(words) ? -1 : LISTS.claimsExpert.find(words) ? 1 : 0 });
  }
  const { headline, summary, training, education, awards, publications, other } = profile;
  for (const span of [headline, ...summary, ...training, ...education, ...awards, ...publications, ...other])
    look(span);
  return sightings;
}

/**
 * Time in roles sets the level. A certificate or the person's own "expert" adds one step, short of expert; five idle
 * years take one away; and the person's own "basic" caps it at beginner.
 */
function levelOf(
  { months = 0, lastUsed, roles, projects, certificates }: Omit<SkillUse, "proficiency">,
  claims: number[],
  asOf: Month,
): number {
  let level = roles + projects === 0 ? 0 : 1 + MONTHS_FOR.filter((needed) => months >= needed).length;
  if (level < 3 && (certificates.length > 0 || claims.includes(1))) level++;
  if (level > 1 && lastUsed !== undefined && asOf - lastUsed > STALE_MONTHS) level--;
  return claims.includes(-1) ? Math.min(level, 1) : level;
}

/** Every skill that the profile names, the best shown first. */
export function skillUse(profile: Profile, asOf: Month, graph: SkillGraph): SkillUse[] {
  const sightings = sightingsOf(profile, asOf, graph);
  const uses = [...sightings].map(([id, own]): SkillUse => {
    const all = [...graph.linksTo(id)].flatMap(([held, { relation }]) =>
      relation === "related" ? [] : (sightings.get(held) ?? []),
    );
    const distinct = <T>(pick: (sighting: Sighting) => T | undefined) => [
      ...new Set(all.flatMap((sighting) => pick(sighting) ?? [])),
    ];
    const [roles, projects] = [distinct(({ role }) => role), distinct(({ project }) => project)];
    const periods = roles.flatMap(({ period }) => period?.value ?? []);
    const ends = [...roles, ...projects].flatMap(({ period }) => (period && closePeriod(period.value, asOf)?.to) ?? []);
    const use = {
      skill: graph.skill(id)!,
      months: periods.length ? monthsCovered(periods, asOf) : undefined,
      lastUsed: ends.length ? ends.reduce((a, b) => Math.max(a, b)) : undefined,
      roles: roles.length,
      projects: projects.length,
      certificates: distinct(({ certificate }) => certificate),
      confidence: periods.length > 1 ? 0.9 : periods.length ? 0.75 : 0.5,
      mentions: own.map(({ start, end }) => ({ start, end })),
    };
    return {
      ...use,
      proficiency: `E${levelOf(
        use,
        own.map(({ claim }) => claim ?? 0),
        asOf,
      )}` as Proficiency,
    };
  });
  return uses.sort((a, b) => b.proficiency.localeCompare(a.proficiency) || (b.months ?? 0) - (a.months ?? 0));
}
