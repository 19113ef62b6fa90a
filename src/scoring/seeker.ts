import { company } from "./factors/company.ts";
import { duties } from "./factors/duties.ts";
import { experience } from "./factors/experience.ts";
import { location } from "./factors/location.ts";
import { pay } from "./factors/pay.ts";
import { education, languages, licences, skills } from "./factors/requirements.ts";
import { role } from "./factors/role.ts";
import type { Scorer } from "./match.ts";
import { type Preset, RECRUITER } from "./preset.ts";
import { factorOf, unknownPart } from "./weigh.ts";
import type { Wishes } from "./wishes.ts";

/** One factor out of several of the recruiter's, which keep their proportions within it. */
const folded =
  (name: string, ...scorers: Scorer[]): Scorer =>
  (match, requirements) => {
    const factors = scorers.flatMap((scorer) => scorer(match, requirements) ?? []);
    return factorOf(
      name,
      factors.flatMap(({ name, parts }) =>
        parts.map((part) => ({ ...part, share: part.share * RECRUITER.weights[name]! })),
      ),
    );
  };

/** An ad that names fewer skills than this has left the rest unsaid. */
const ENOUGH_SKILLS = 3;

/** Skills weigh most here, and an ad must not earn all of that by asking only for a degree, or for one common skill. */
const skillsAsked: Scorer = (match, requirements) => {
  const parts =
    skills(match, requirements)?.parts.filter(({ label }) => label !== "skills" && label !== "field of work") ?? [];
  const unsaid = Math.max(0, ENOUGH_SKILLS - parts.length);
  const said = parts.map((part) => ({ ...part, share: part.share * parts.length }));
  return factorOf("skills", unsaid ? [...said, unknownPart("skills", unsaid)] : said);
};

/** The six factors and default weights of JobMatchAI. */
export const seekerPreset = (wishes: Wishes = {}): Preset => ({
  name: "seeker",
  scorers: [
    folded("skills", skillsAsked, licences, education, languages),
    folded("experience", role, experience),
    location(wishes),
    pay(wishes),
    folded("meaning", duties),
    company(wishes),
  ],
  weights: { skills: 0.35, experience: 0.25, location: 0.15, pay: 0.1, meaning: 0.1, company: 0.05 },
  usesBackground: true,
});
