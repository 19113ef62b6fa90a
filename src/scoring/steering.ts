import { MetierError } from "../errors.ts";
import type { Criteria } from "./criteria.ts";
import type { Weights } from "./explanation.ts";
import { type Preset, RECRUITER, weightsOf } from "./preset.ts";
import type { Tiers } from "./teac/quality.ts";
import type { Wishes } from "./wishes.ts";

/** All that a user can set about scoring, as plain JSON. A saved preset is one of these under a name. */
export interface Steering extends Criteria {
  /** A built-in preset or a saved one. By default `recruiter`, or the one that `wishes` or `tiers` are for. */
  preset?: string;
  weights?: Weights;
  wishes?: Wishes;
  tiers?: Tiers;
}

/** Options for any ranking function. */
export interface Scoring {
  preset: Preset;
  weights: Weights;
  criteria?: Criteria;
  /** The version of the learned weights in effect. */
  learned?: number;
}

/** The accepted weights for a preset, by its name. */
export type Learned = (preset: string) => Promise<{ version: number; weights: Weights } | undefined>;

export const BUILT_IN_PRESETS: Record<string, (steering: Steering) => Promise<Preset>> = {
  recruiter: async () => RECRUITER,
  seeker: async ({ wishes }) => (await import("./seeker.ts")).seekerPreset(wishes),
  teac: async ({ tiers }) => (await import("./teac/preset.ts")).teacPreset(tiers),
};

/** Lays later steering over earlier. */
export async function mergeSteering(...layers: Steering[]): Promise<Steering> {
  const merged: Steering = {};
  for (const { preset, weights, wishes, tiers } of layers) {
    if (preset) merged.preset = preset.trim().toLowerCase();
    if (weights) merged.weights = { ...merged.weights, ...weights };
    if (wishes) merged.wishes = { ...merged.wishes, ...wishes };
    if (tiers) merged.tiers = { ...merged.tiers, ...tiers };
  }
  if (!layers.some(({ must, nice, excluded }) => must?.length || nice?.length || excluded?.length)) return merged;
  const criteria = (await import("./criteria.ts")).mergeCriteria(...layers);
  const { refuseProtected } = await import("../jobs/protected.ts");
  for (const text of Object.values(criteria).flat()) refuseProtected(text);
  return { ...merged, ...criteria };
}

/** The built-in preset that steering without a saved preset comes to. */
function baseOf({ preset, wishes, tiers }: Steering): string {
  const base = preset ?? (wishes ? "seeker" : tiers ? "teac" : "recruiter");
  const unused =
    wishes && base !== "seeker" ? ["Wishes", "seeker"] : tiers && base !== "teac" ? ["Tiers", "teac"] : undefined;
  if (unused)
    throw new MetierError(
      "bad-argument",
      `${unused[0]} are not scored by the preset ${base}.`,
      `Use the preset ${unused[1]}.`,
    );
  return base;
}

/** The saved preset that steering names, or nothing to lay under it if it names a built-in one. */
export const savedUnder = async ({ preset }: Steering): Promise<Steering | undefined> =>
  preset && !Object.hasOwn(BUILT_IN_PRESETS, preset)
    ? (await import("./saved-presets.ts")).readPreset(preset)
    : undefined;

/** Turns steering into options for ranking. Weights are the preset's, then the learned ones, then those given. */
export async function steer(steering: Steering = {}, learnedFor?: Learned): Promise<Scoring> {
  const given = await mergeSteering(steering);
  const saved = await savedUnder(given);
  const all = saved ? await mergeSteering(saved, { ...given, preset: undefined }) : given;
  const base = await BUILT_IN_PRESETS[baseOf(all)]!(all);
  const preset = saved ? { ...base, name: given.preset!, weights: weightsOf(base, saved.weights) } : base;
  const learned = await learnedFor?.(preset.name);
  const known = Object.entries(learned?.weights ?? {}).filter(([name]) => Object.hasOwn(preset.weights, name));
  const { must, nice, excluded } = all;
  return {
    preset,
    weights: weightsOf(preset, { ...Object.fromEntries(known), ...given.weights }),
    ...(must && { criteria: { must, nice, excluded } }),
    ...(learned && { learned: learned.version }),
  };
}
