import { type Command, InvalidArgumentError } from "commander";
import type { Core } from "../pool/core.ts";
import type { RankOptions } from "../ranking/shortlist.ts";
import type { Weights } from "../scoring/explanation.ts";
import type { Steering } from "../scoring/steering.ts";
import { asOfOption, count } from "./options.ts";

export interface WishFlags {
  wishes?: string;
  home?: string;
  commute?: number;
  want?: string[];
  wantPay?: string;
  like?: string[];
  avoid?: string[];
}

export interface SteeringFlags extends WishFlags {
  preset?: string;
  weights?: Weights;
  criteria?: string;
  must?: string[];
  nice?: string[];
  exclude?: string[];
  tiers?: string;
}

export interface ScoringFlags extends SteeringFlags {
  asOf: string;
}

function weights(value: string, earlier: Weights = {}): Weights {
  const pairs = value.split(/[,;](?!\d)/).filter((pair) => pair.trim());
  const given = pairs.map((pair) => {
    const [, name, weight] = /^\s*([\w-]+)\s*[=:]\s*(-?\d*[.,]?\d+)\s*$/.exec(pair) ?? [];
    if (!name || !weight) throw new InvalidArgumentError("Write it as skills=2,role=1.");
    return [name.toLowerCase(), Number(weight.replace(",", "."))];
  });
  return { ...earlier, ...Object.fromEntries(given) };
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags that a saved preset can hold. */
export const addSteeringOptions = (command: Command): Command =>
  command
    .optionsGroup("Scoring:")
    .option("--preset <name>", "recruiter (the default), seeker, teac or a saved one")
    .option("--weights <pairs>", "replace weights of the preset, as in skills=0.5,role=0.1", weights)
    .option("--must <text>", "make a requirement a must-have, or add one (repeatable)", repeated)
    .option("--nice <text>", "make a requirement nice to have, or add one (repeatable)", repeated)
    .option("--exclude <text>", "leave a requirement out of the score (repeatable)", repeated)
    .option("--criteria <file>", "criteria and weights as JSON, or a table of criterion and level")
    .option("--tiers <file>", "for teac: your own table of name, kind (employer or school) and tier")
    .optionsGroup("A seeker's wishes, which choose the preset seeker:")
    .option("--home <place>", "the town to work near (default: the resume's)")
    .option("--commute <km>", "how far to travel (default: 40)", count)
    .option("--want <terms>", "what would do, as in remote,hybrid,part-time,permanent", repeated)
    .option("--want-pay <pay>", 'the least pay, as in "52000 EUR a year" or "$30/hour"')
    .option("--like <name>", "an employer or industry to prefer (repeatable)", repeated)
    .option("--avoid <name>", "an employer or industry to avoid (repeatable)", repeated)
    .option("--wishes <file>", "the same as JSON")
    .optionsGroup("Options:");

/** The flags of every command that scores. */
export const addScoringOptions = (command: Command): Command => addSteeringOptions(command.addOption(asOfOption()));

/** Files first, and flags over them. What reads files and wishes is loaded only when one is given. */
export async function steeringOf(flags: SteeringFlags): Promise<Steering> {
  const { preset, weights, must, nice, exclude, criteria, tiers } = flags;
  const { mergeSteering } = await import("../scoring/steering.ts");
  const { wishes, home, commute, want, wantPay, like, avoid } = flags;
  const hasWishes = [wishes, home, commute, want, wantPay, like, avoid].some((flag) => flag !== undefined);
  const files = () => import("./steering-files.ts");
  return mergeSteering(
    criteria ? await (await files()).readCriteria(criteria) : {},
    tiers ? { tiers: await (await files()).readTiers(tiers) } : {},
    hasWishes ? { wishes: (await files()).wishesOf(flags) } : {},
    { preset, weights, must, nice, excluded: exclude },
  );
}

/** With a pool, its accepted learned weights apply, and so does what is saved for the `job` with that id. */
export async function scoringOf(flags: ScoringFlags, pool?: Core, job?: string): Promise<RankOptions> {
  const steering = await steeringOf(flags);
  const scoring = pool
    ? await (await import("../pool/steering.ts")).scoringFor(pool, steering, job)
    : await (await import("../scoring/steering.ts")).steer(steering);
  return { asOf: flags.asOf, ...scoring };
}
