import { seededRandom } from "../../random.ts";

/** Seeded choices. Each takes one random number whatever it chooses from, so a seed means the same in any language. */
export function choicesOf(seed: number, stream: number) {
  const random = seededRandom(2 ** 32 * seededRandom(Math.imul(seed, 4) + stream)());
  const between = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));
  return {
    between,
    chance: (share: number): boolean => random() < share,
    one: <T>(options: readonly T[]): T => options[between(0, options.length - 1)]!,
  };
}

export type Choices = ReturnType<typeof choicesOf>;

/** Fills the `{gaps}` of a template. */
export const fill = (template: string, values: Record<string, string | number>): string =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
