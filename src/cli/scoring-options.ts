import { type Command, InvalidArgumentError } from "commander";
import type { RankOptions } from "../ranking/shortlist.ts";
import type { Weights } from "../scoring/explanation.ts";
import { asOfOption } from "./options.ts";

export interface ScoringFlags {
  asOf: string;
  preset?: string;
  weights?: Weights;
}

function weights(value: string): Weights {
  const pairs = value.split(/[,;](?!\d)/).filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, weight] = /^\s*([\w-]+)\s*[=:]\s*(-?\d*[.,]?\d+)\s*$/.exec(pair) ?? [];
      if (!name || !weight) throw new InvalidArgumentError("Write it as skills=2,role=1.");
      return [name.toLowerCase(), Number(weight.replace(",", "."))];
    }),
  );
}

/** The flags of every command that scores. */
export const addScoringOptions = (command: Command): Command =>
  command
    .addOption(asOfOption())
    .option("--preset <name>", "which factors are scored, and their weights")
    .option("--weights <pairs>", "replace weights of the preset, as in skills=0.5,role=0.1", weights);

export async function scoringOf({ asOf, weights }: ScoringFlags): Promise<RankOptions> {
  const { RECRUITER, weightsOf } = await import("../scoring/preset.ts");
  return { asOf, preset: RECRUITER, weights: weightsOf(RECRUITER, weights) };
}
