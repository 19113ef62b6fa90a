import { MetierError } from "../errors.ts";
import { sum } from "../numbers.ts";
import type { Factor, Weights } from "./explanation.ts";
import { duties } from "./factors/duties.ts";
import { experience } from "./factors/experience.ts";
import { education, languages, licences, skills } from "./factors/requirements.ts";
import { role } from "./factors/role.ts";
import type { Scorer } from "./match.ts";

/** Which factors are scored, and what each weighs. */
export interface Preset {
  name: string;
  scorers: readonly Scorer[];
  /** One for each factor that the scorers can return. */
  weights: Weights;
  /** Whether its factors may see places, employers and schools. */
  usesBackground?: boolean;
  /** For a published scale: what a value of 1 is worth on it, by factor. */
  ceilings?: Weights;
}

export const rawTotal = (factors: readonly Pick<Factor, "name" | "value">[], ceilings: Weights): number =>
  sum(factors.map(({ name, value }) => value * ceilings[name]!));

export const RECRUITER: Preset = {
  name: "recruiter",
  scorers: [role, duties, skills, experience, licences, education, languages],
  weights: { role: 0.3, duties: 0.3, skills: 0.2, experience: 0.07, licences: 0.07, education: 0.03, languages: 0.03 },
};

/** The preset's weights with the user's laid over them. */
export function weightsOf(preset: Preset, changes: Weights = {}): Weights {
  for (const [name, weight] of Object.entries(changes)) {
    if (!Object.hasOwn(preset.weights, name)) {
      throw new MetierError(
        "bad-argument",
        `There is no factor "${name}".`,
        `Use ${Object.keys(preset.weights).join(", ")}.`,
      );
    }
    if (!Number.isFinite(weight) || weight < 0) {
      throw new MetierError("bad-argument", `The weight of ${name} is ${weight}.`, "Give a number of 0 or more.");
    }
  }
  const weights = { ...preset.weights, ...changes };
  if (!Object.values(weights).some(Boolean)) throw new MetierError("bad-argument", "Every weight is 0.", "Raise one.");
  return weights;
}
