import { ramp } from "../numbers.ts";
import { CHANNELS, type Channel, type Found, type Probe } from "./search-index.ts";

export type ChannelWeights = Record<Channel, number>;

export interface Hit {
  key: number;
  /** The sum of `weight / (60 + rank)` over the channels. */
  score: number;
  /** From 1, in each channel that found it. Equal scores share a rank. */
  ranks: Partial<Record<Channel, number>>;
}

/** From Cormack, Clarke and Büttcher's reciprocal rank fusion (2009). */
export const RRF_OFFSET = 60;

/** A few words name skills, and the graph knows what stands in for them. A whole ad says more than its skills. */
const SHORT: ChannelWeights = { lexical: 0.35, dense: 0.2, graph: 0.45 };
const LONG: ChannelWeights = { lexical: 0.3, dense: 0.6, graph: 0.1 };
const STEMS = { short: 4, long: 40 };

export function adaptiveWeights({ stems }: Probe): ChannelWeights {
  const length = ramp(Math.log(stems.length), Math.log(STEMS.short), Math.log(STEMS.long));
  const blend = (channel: Channel) => SHORT[channel] + length * (LONG[channel] - SHORT[channel]);
  return { lexical: blend("lexical"), dense: blend("dense"), graph: blend("graph") };
}

/** Best first. A channel of weight 0 is left out. A run of equal scores earns what its middle rank would. */
export function fuse(channels: Found["channels"], weights: ChannelWeights): Hit[] {
  const hits = new Map<number, Hit>();
  for (const channel of CHANNELS.filter((channel) => weights[channel] > 0)) {
    const { keys, scores } = channels[channel];
    for (let first = 0, end = 0; first < keys.length; first = end) {
      while (end < keys.length && scores[end] === scores[first]) end++;
      const earned = weights[channel] / (RRF_OFFSET + (first + 1 + end) / 2);
      for (let at = first; at < end; at++) {
        const key = keys[at]!;
        const hit = hits.get(key) ?? { key, score: 0, ranks: {} };
        hits.set(key, hit);
        hit.score += earned;
        hit.ranks[channel] = first + 1;
      }
    }
  }
  return [...hits.values()].sort((a, b) => b.score - a.score || b.key - a.key);
}
