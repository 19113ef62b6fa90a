import { SEGMENT_DOCUMENTS, type SegmentEntry } from "./format.ts";

/** This many segments of about one size become one, so each document is rewritten a handful of times in all. */
const FAN_IN = 8;
/** A segment is rewritten once this share of it is deleted. */
const WASTE = 0.25;

export const liveSize = ({ size, deleted }: SegmentEntry): number => size - deleted.length;

/** Segments to rewrite as one, or none when all is well. */
export function nextMerge(segments: readonly SegmentEntry[]): SegmentEntry[] {
  const wasteful = segments.find(({ size, deleted }) => deleted.length > WASTE * size);
  if (wasteful) return [wasteful];
  const tiers = new Map<string, SegmentEntry[]>();
  for (const segment of segments.filter((segment) => 2 * liveSize(segment) <= SEGMENT_DOCUMENTS)) {
    const name = `${segment.kind} ${Math.floor(Math.log2(liveSize(segment)) / Math.log2(FAN_IN))}`;
    const tier = tiers.get(name) ?? [];
    const room = SEGMENT_DOCUMENTS - tier.reduce((size, member) => size + liveSize(member), 0);
    if (liveSize(segment) > room) return tier;
    tiers.set(name, [...tier, segment]);
    if (tier.length + 1 === FAN_IN) return tiers.get(name)!;
  }
  return [];
}
