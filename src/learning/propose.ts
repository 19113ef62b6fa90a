import { MetierError } from "../errors.ts";
import { perQuery } from "../evaluation/metrics.ts";
import { type ImpactReport, impactReport } from "../fairness/impact.ts";
import { mean, sum } from "../numbers.ts";
import { byScore } from "../ranking/order.ts";
import type { Weights } from "../scoring/explanation.ts";
import type { Preset } from "../scoring/preset.ts";
import { scoreOf } from "../scoring/weigh.ts";
import type { Example } from "./example.ts";
import { fit, lossOf, type Model } from "./fit.ts";
import { type Contest, contestsOf } from "./pairs.ts";

/** Means over jobs, each job ranked with weights learned without it. */
export interface Quality {
  precision: number;
  map: number;
}

export interface Proposal {
  preset: string;
  /** Whether the learned weights are worth accepting. */
  change: boolean;
  reason: keyof typeof MESSAGES;
  message: string;
  /** Counting only jobs on which someone was selected and someone rejected. */
  decisions: number;
  jobs: number;
  k: number;
  /** Both add up to what the preset's weights do. */
  current: Weights;
  learned: Weights;
  before: Quality;
  after: Quality;
  /** The log-likelihood that the learned weights gain on held-out decisions. */
  evidence: number;
  /** Where demographics exist. `selection` is a place in a job's first k. */
  impact?: { before: ImpactReport; after: ImpactReport };
  warnings: string[];
}

export interface LearnOptions {
  /** Its weights are what learning is held near. */
  preset: Pick<Preset, "name" | "weights">;
  /** The weights in effect, which the learned ones must beat. By default the preset's. */
  weights?: Weights;
  k?: number;
}

const MESSAGES = {
  better: "The learned weights predict decisions on held-out jobs better than the current ones.",
  "one-job": "No change is proposed: with decisions on one job only, nothing is left to check the weights on.",
  "no-evidence": "No change is proposed: the learned weights do not predict decisions on held-out jobs clearly better.",
  "worse-order": "No change is proposed: the learned weights do not improve the order of held-out jobs.",
};

const MOST_FOLDS = 10;
/** Held-out decisions must be about 20 times as likely under the learned weights. */
const ENOUGH_EVIDENCE = 3;
const FIXED = 1e-6;

type Ranked = { id: string; score: number; example: Example }[];

const rankedBy = ({ examples }: Contest, weights: Weights): Ranked =>
  examples.map((example) => ({ id: example.person, score: scoreOf(example.factors, weights), example })).sort(byScore);

function qualityOf(rankings: readonly Ranked[], k: number): Quality {
  const run = new Map(rankings.map((ranked, at) => [`${at}`, ranked]));
  const qrels = new Map(
    [...run].map(([job, ranked]) => [job, new Map(ranked.map(({ id, example }) => [id, Number(example.selected)]))]),
  );
  return { precision: mean(perQuery(qrels, run, `p@${k}`)), map: mean(perQuery(qrels, run, "map")) };
}

const impactOf = (rankings: readonly Ranked[], k: number): ImpactReport =>
  impactReport(
    rankings.flatMap((ranked) =>
      ranked.map(({ score, example }, at) => ({ ...example.demographics, score, selected: at < k })),
    ),
    { excludeSmall: true },
  );

/** Each category whose impact ratio would fall, and be under four fifths. */
const warningsOf = ({ before, after }: NonNullable<Proposal["impact"]>): string[] =>
  (["selection", "scoring"] as const).flatMap((table) =>
    after[table].flatMap(({ category, impactRatio, belowFourFifths, small }, at) => {
      const earlier = before[table][at]!.impactRatio ?? 1;
      return belowFourFifths && !small && impactRatio! < earlier - 0.005
        ? `The ${table} impact ratio of "${category}" would fall from ${earlier.toFixed(2)} to ${impactRatio!.toFixed(2)}.`
        : [];
    }),
  );

/** Learns weights from decisions, and checks them by cross-validation over jobs. It changes nothing. */
export function proposeWeights(
  examples: readonly Example[],
  { preset, weights = preset.weights, k = 10 }: LearnOptions,
): Proposal {
  const names = Object.keys(preset.weights);
  const contests = contestsOf(examples, names);
  if (contests.length === 0) {
    throw new MetierError(
      "not-enough-data",
      "No job has both a selected and a rejected candidate.",
      "Decide yes and no on some candidates of two jobs or more.",
    );
  }
  const [start, inEffect] = [preset.weights, weights].map((some) => names.map((name) => some[name] ?? 0)) as [
    number[],
    number[],
  ];
  const named = (values: Model["weights"]): Weights =>
    Object.fromEntries(
      names.map((name, at) => [name, Number(((values[at]! * sum(start)) / sum(values)).toPrecision(4))]),
    );

  const count = Math.min(MOST_FOLDS, contests.length);
  const folds = Array.from({ length: count }, (_, fold) => {
    const [held, rest] = [true, false].map((isHeld) =>
      contests.filter((_, at) => (at % count === fold) === isHeld),
    ) as [Contest[], Contest[]];
    const model = fit(rest, start);
    return {
      held,
      weights: named(model.weights),
      gain: lossOf(held, fit(rest, inEffect, FIXED)) - lossOf(held, model),
    };
  });
  const asNow = folds.flatMap(({ held }) => held.map((contest) => rankedBy(contest, weights)));
  const asLearned = folds.flatMap(({ held, weights }) => held.map((contest) => rankedBy(contest, weights)));
  const [before, after] = [qualityOf(asNow, k), qualityOf(asLearned, k)];
  const evidence = sum(folds.map(({ gain }) => gain));
  const improves = after.precision > before.precision - 1e-9 && after.map > before.map;
  const reason =
    count === 1 ? "one-job" : evidence < ENOUGH_EVIDENCE ? "no-evidence" : improves ? "better" : "worse-order";
  const impact = examples.some(({ demographics }) => demographics?.sex || demographics?.race)
    ? { before: impactOf(asNow, k), after: impactOf(asLearned, k) }
    : undefined;
  return {
    preset: preset.name,
    change: reason === "better",
    reason,
    message: MESSAGES[reason],
    decisions: sum(contests.map(({ examples }) => examples.length)),
    jobs: contests.length,
    k,
    current: named(inEffect),
    learned: named(fit(contests, start).weights),
    before,
    after,
    evidence,
    impact,
    warnings: impact ? warningsOf(impact) : [],
  };
}
