import type { Preset } from "../preset.ts";
import { experience, MATCH_CEILINGS, role, skills } from "./match.ts";
import { education, history, QUALITY_CEILING, type Tiers } from "./quality.ts";

const CEILINGS = { ...MATCH_CEILINGS, education: QUALITY_CEILING, history: QUALITY_CEILING };

/** TEAC adds up its five scores. Each factor weighs what it can reach, which makes the score order people as that sum does. */
export const teacPreset = (tiers: Tiers = {}): Preset => ({
  name: "teac",
  scorers: [skills, role, experience, education(tiers), history(tiers)],
  weights: CEILINGS,
  ceilings: CEILINGS,
  usesBackground: Object.keys({ ...tiers.employers, ...tiers.schools }).length > 0,
});
