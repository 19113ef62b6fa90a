import { sum } from "../../numbers.ts";
import type { Language } from "../../text/language.ts";
import type { Explanation, Weights } from "../explanation.ts";
import { scoreOf } from "../weigh.ts";
import type { Statement } from "./explain.ts";
import { isWish, NOTICEABLE, type Point, pointsOf, roomOf, standingOf, type Voice, voiceOf } from "./voice.ts";

/** A result, and what to call it. */
export interface Named {
  name: string;
  explanation: Explanation;
}

export interface PlainComparison {
  summary: string;
  /** One for each factor that differs. `points` is the higher result's lead, and they add up to the whole lead. */
  reasons: (Statement & { points: number })[];
  /** What would reverse the order, with the weights that do where it is a weight. */
  changes: (Statement & { weights?: Weights })[];
}

const contributionOf = ({ factors }: Explanation, factor: string) =>
  factors.find(({ name }) => name === factor)?.contribution ?? 0;

/** The part of a factor in which one result leads another by most. */
function widestLead(ahead: readonly Point[], behind: readonly Point[], factor: string): Point | undefined {
  const theirs = new Map(
    behind.filter((point) => point.factor === factor).map(({ label, contribution }) => [label, contribution]),
  );
  const lead = ({ label, contribution }: Point) => contribution - (theirs.get(label) ?? 0);
  const own = ahead.filter((point) => point.factor === factor);
  return own.length > 1
    ? own.filter((point) => point.known && lead(point) > 0).sort((a, b) => lead(b) - lead(a))[0]
    : undefined;
}

function reasonsOf(first: Named, second: Named, voice: Voice): PlainComparison["reasons"] {
  const { words, say } = voice;
  const points = [pointsOf(first.explanation), pointsOf(second.explanation)] as const;
  const factors = new Set(points.flat().map(({ factor }) => factor));
  return [...factors]
    .map((factor) => ({
      factor,
      lead: contributionOf(first.explanation, factor) - contributionOf(second.explanation, factor),
    }))
    .filter(({ lead }) => Math.abs(lead) >= NOTICEABLE)
    .sort((a, b) => b.lead - a.lead)
    .map(({ factor, lead }) => {
      const widest = lead > 0 ? widestLead(points[0], points[1], factor) : widestLead(points[1], points[0], factor);
      const ahead = say(words.ahead, {
        name: (lead > 0 ? first : second).name,
        points: voice.number(Math.abs(lead)),
        factor: voice.factor(factor),
      });
      const text = widest ? `${ahead} ${say(words.mostly, { subject: voice.subject(widest) })}` : ahead;
      return { text, factor, points: lead, evidence: widest?.evidence[0] };
    });
}

/** The weights behind two trees, adding up to 1. Two jobs need not have the same factors. */
function sharedWeights(a: Explanation, b: Explanation): Weights {
  const [ours, theirs] = [a, b].map(({ factors }) =>
    Object.fromEntries(factors.map(({ name, weight }) => [name, weight])),
  ) as [Weights, Weights];
  const common = Object.keys(ours).find((name) => ours[name] && theirs[name]);
  const scale = common ? ours[common]! / theirs[common]! : 1;
  const all = Object.entries({
    ...Object.fromEntries(b.factors.map(({ name, weight }) => [name, weight * scale])),
    ...ours,
  });
  const whole = sum(all.map(([, weight]) => weight)) || 1;
  return Object.fromEntries(all.map(([name, weight]) => [name, weight / whole]));
}

/** The smallest move of one weight, in whole percent, that puts `second` first. The others keep their proportions. */
function reversal(first: Explanation, second: Explanation) {
  const weights = sharedWeights(first, second);
  for (let step = 1; step <= 100; step++) {
    for (const [factor, from] of Object.entries(weights)) {
      for (const percent of [Math.round(100 * from) + step, Math.round(100 * from) - step]) {
        if (percent < 0 || percent >= 100 || from === 1) continue;
        const moved = { ...weights, [factor]: ((1 - from) * percent) / (100 - percent) };
        if (scoreOf(second.factors, moved) > scoreOf(first.factors, moved))
          return { factor, from, to: percent / 100, weights: moved };
      }
    }
  }
  return undefined;
}

function changesOf(first: Named, second: Named, lead: number, voice: Voice): PlainComparison["changes"] {
  const { words, say, percent } = voice;
  const { name } = second;
  const [enough] = pointsOf(second.explanation)
    .filter((point) => standingOf(point) !== "good" && !isWish(point) && roomOf(point) > lead)
    .sort((a, b) => Number(!a.requirement) - Number(!b.requirement) || roomOf(b) - roomOf(a));
  const moved = reversal(first.explanation, second.explanation);
  return [
    ...(enough
      ? [{ text: say(words.overtakes, { name, subject: voice.subject(enough) }), factor: enough.factor }]
      : []),
    moved
      ? {
          text: say(words.reweighed, {
            name,
            factor: voice.factor(moved.factor),
            from: percent(moved.from),
            to: percent(moved.to),
          }),
          factor: moved.factor,
          weights: moved.weights,
        }
      : { text: words.unshakable },
  ];
}

/** Why one of two results ranks above the other, from their trees alone. They may come in either order. */
export function comparePlainly(a: Named, b: Named, language: Language = "en"): PlainComparison {
  const voice = voiceOf(language);
  const [first, second] = a.explanation.score >= b.explanation.score ? [a, b] : [b, a];
  const lead = first.explanation.score - second.explanation.score;
  const isLevel = lead < NOTICEABLE;
  return {
    summary: voice.say(isLevel ? voice.words.level : voice.words.above, {
      first: first.name,
      second: second.name,
      points: voice.number(lead),
    }),
    reasons: reasonsOf(first, second, voice),
    changes: isLevel ? [] : changesOf(first, second, lead, voice),
  };
}
