import type { Part } from "../explanation.ts";
import { unknownPart } from "../weigh.ts";

/** A part that rests on what the ad states, which `detail` repeats. */
export const statedPart = (label: string, value: number, detail: string, share = 1): Part => ({
  label,
  share,
  value,
  known: true,
  evidence: [],
  detail,
});

/** Whether a term of the ad is among those accepted. With no wish there is no part. */
export function termParts(label: string, stated: string | null, accepted: readonly string[] = [], share = 1): Part[] {
  if (accepted.length === 0) return [];
  return [stated ? statedPart(label, Number(accepted.includes(stated)), stated, share) : unknownPart(label, share)];
}
