import type { Scorer } from "../match.ts";
import { nameFinder } from "../named.ts";
import { factorOf, unknownPart } from "../weigh.ts";
import type { Wishes } from "../wishes.ts";
import { statedPart } from "./wish.ts";

const INDIFFERENT = 0.5;

/** The employer, or failing that its industry, among those liked and avoided. A name in both lists is avoided. */
export function company({ liked = [], avoided = [] }: Wishes): Scorer {
  const feelingFor = nameFinder([
    ...liked.map((name) => [name, 1] as const),
    ...avoided.map((name) => [name, 0] as const),
  ]);
  return ({ brief: { job } }) => {
    if (liked.length + avoided.length === 0) return undefined;
    const stated = (["employer", "industry"] as const).flatMap((label) => {
      const name = job[label];
      return name ? [statedPart(label, feelingFor(name) ?? INDIFFERENT, name)] : [];
    });
    return factorOf("company", [
      stated.find(({ value }) => value !== INDIFFERENT) ?? stated[0] ?? unknownPart("employer"),
    ]);
  };
}
