import { addTo, normalize } from "../encoder/vectors.ts";
import { MetierError } from "../errors.ts";
import type { Candidate } from "../intake/batch.ts";
import type { Job, Requirement } from "../jobs/job.ts";
import { mean } from "../numbers.ts";
import type { RequirementMatch } from "../scoring/explanation.ts";
import { loadTaxonomy, type Taxonomy } from "../taxonomy/load.ts";
import type { Occupation } from "../taxonomy/occupations/occupation.ts";
import { rounded } from "../taxonomy/order.ts";
import type { Skill } from "../taxonomy/taxonomy.ts";
import { skillsOfTitle } from "../taxonomy/titles/skills.ts";
import { textOf } from "../text/span.ts";
import { createRanker } from "./rank.ts";

export interface Reachable extends Occupation {
  /** The credit earned on its core skills, from 0 to 1. */
  coverage: number;
  missing: string[];
}

export interface SkillGap {
  title: string;
  /** `related` ones are partly there, and `missing` includes those that the resume cannot answer. */
  met: RequirementMatch[];
  related: RequirementMatch[];
  missing: RequirementMatch[];
  /** The occupations near the resume whose core skills it covers best. */
  withinReach: Reachable[];
}

const TITLE_SKILLS = 15;
const NEAR_OCCUPATIONS = 40;
/** What an occupation gains from being near the person's work, against covering its skills. */
const NEARNESS = 0.7;

const requirementOf = ({ label, kind }: Skill, level: Requirement["level"]): Requirement => ({
  text: label,
  level,
  use: kind === "soft" ? "question" : "fit",
  need: { type: kind === "licence" ? "licence" : "skill", text: label },
});

const jobOf = (title: string, requirements: Requirement[]): Job => ({
  title,
  language: "en",
  text: title,
  duties: [],
  requirements,
  minYears: null,
  maxYears: null,
  salary: null,
  employer: null,
  industry: null,
  place: null,
  remote: null,
  hours: null,
  contract: null,
  closes: null,
  url: null,
  flags: [],
});

function jobOfTitle(title: string, taxonomy: Taxonomy): Job {
  const skills = skillsOfTitle(title, taxonomy, TITLE_SKILLS);
  if (skills.length === 0) {
    throw new MetierError(
      "not-found",
      `"${title}" names no occupation that the taxonomy knows.`,
      "Give a job ad, or another title.",
    );
  }
  return jobOf(
    title,
    skills.map((skill) => requirementOf(skill, skill.relevance === "core" ? "must" : "nice")),
  );
}

/** What a resume lacks for a job, or for a title's usual skills. The statuses are the very ones that ranking gives. */
export function skillGap(
  candidate: Candidate,
  target: Job | string,
  { top = 5, asOf, taxonomy = loadTaxonomy() }: { top?: number; asOf?: string; taxonomy?: Taxonomy } = {},
): SkillGap {
  const encoder = taxonomy.encoder();
  const graph = taxonomy.graph();
  const ranker = createRanker({ asOf, knowledge: { encoder, graph } });
  const { explain } = ranker.open(candidate);
  const check = (job: Job) => explain(ranker.brief(job)).requirements.filter(({ use }) => use !== "question");
  const lacks = ({ status }: RequirementMatch) => status === "missing" || status === "unknown";
  const job = typeof target === "string" ? jobOfTitle(target, taxonomy) : target;
  const requirements = check(job);

  const { text, roles } = candidate.resume.profile;
  const titles = roles.flatMap(({ title }) => (title ? textOf(text, title) : []));
  const work = normalize(addTo(encoder.embed(text), encoder.embed(titles.join("\n"))));
  const occupations = taxonomy.occupations();
  const reachable = occupations.vectors.nearest(work, NEAR_OCCUPATIONS).flatMap(({ row, score }) => {
    // O*NET lists only software, which says little of what an occupation takes.
    const core = occupations.schemes[row] === "onet" ? [] : occupations.records.at(row).core;
    const occupation = occupations.at(row);
    const checked = check(
      jobOf(
        occupation.label,
        core.map((place) => requirementOf(graph.records.at(place).skill, "must")),
      ),
    );
    const coverage = rounded(mean(checked.map((match) => (lacks(match) ? 0 : match.value))));
    const missing = checked.filter(lacks).map((match) => match.text);
    return coverage > 0 ? { reach: coverage + NEARNESS * score, found: { ...occupation, coverage, missing } } : [];
  });
  return {
    title: job.title,
    met: requirements.filter(({ status }) => status === "met"),
    related: requirements.filter(({ status }) => status === "related"),
    missing: requirements.filter(lacks),
    withinReach: reachable
      .sort((a, b) => b.reach - a.reach)
      .slice(0, top)
      .map(({ found }) => found),
  };
}
