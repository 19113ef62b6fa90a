import { seededRandom } from "../random.ts";
import type { Example } from "./example.ts";

/** The decisions on one job, as preferences between two people. */
export interface Contest {
  examples: Example[];
  /** The positions, among the factors learned, of those that this job has. */
  present: number[];
  /** A row of factor values for each example. */
  values: Float64Array;
  /** Indexes of a selected and a rejected example, in turn. */
  pairs: Uint32Array;
  /** What each pair counts for. */
  weight: number;
}

/** Beyond this many pairs a decision, a sample of them says as much. */
const PAIRS_EACH = 10;

function contestOf(examples: Example[], names: readonly string[]): Contest {
  const side = (selected: boolean) => examples.flatMap((example, at) => (example.selected === selected ? at : []));
  const [winners, losers] = [side(true), side(false)];
  const all = winners.length * losers.length;
  const count = Math.min(all, PAIRS_EACH * examples.length);
  const random = seededRandom(1);
  const pairs = new Uint32Array(2 * count);
  for (let at = 0; at < count; at++) {
    pairs[2 * at] = winners[at % winners.length]!;
    pairs[2 * at + 1] = losers[count === all ? Math.floor(at / winners.length) : Math.floor(random() * losers.length)]!;
  }
  const valueIn = ({ factors }: Example, name: string) => factors.find((factor) => factor.name === name)?.value;
  return {
    examples,
    present: names.flatMap((name, at) => (valueIn(examples[0]!, name) === undefined ? [] : at)),
    values: Float64Array.from(examples.flatMap((example) => names.map((name) => valueIn(example, name) ?? 0))),
    pairs,
    // Pairs share their people. At 2/n each they carry as much information as the n decisions do, and no more.
    weight: ((2 / examples.length) * all) / count,
  };
}

/** One for each job on which someone was selected and someone rejected. The order given does not matter. */
export function contestsOf(examples: readonly Example[], names: readonly string[]): Contest[] {
  const byJob = new Map<string, Map<string, Example>>();
  for (const example of examples)
    byJob.set(example.job, (byJob.get(example.job) ?? new Map()).set(example.person, example));
  const inOrder = <T>(map: Map<string, T>) => [...map.keys()].sort().map((key) => map.get(key)!);
  return inOrder(byJob)
    .map((people) => contestOf(inOrder(people), names))
    .filter(({ pairs }) => pairs.length > 0);
}
