import { MetierError } from "../errors.ts";
import { fold } from "../text/tokens.ts";
import { FAIRNESS_WORDS } from "./words/all.ts";

export type Dimension = "sex" | "race";

/** More than this are free text or a wrong column. */
const MOST_CATEGORIES = 50;

const keyOf = (answer: string): string =>
  fold(answer)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const languages = Object.values(FAIRNESS_WORDS);
const UNKNOWN = new RegExp(`^(?:|${languages.flatMap(({ unknown }) => unknown.split(/,\s+/)).join("|")})$`);

const synonymsOf = (dimension: Dimension) =>
  new Map(
    languages.flatMap((words) =>
      Object.entries(words.categories[dimension]).flatMap(([name, others]) =>
        [name, ...others.split(/,\s+/)].map((word) => [keyOf(word), name] as const),
      ),
    ),
  );
const SYNONYMS = { sex: synonymsOf("sex"), race: synonymsOf("race") };

/**
 * The category of each answer, in lower case, or null where none was given. Answers that mean the same become one
 * category, which keeps their own wording where they all share it. Nothing is ever inferred.
 */
export function categorise(answers: readonly (string | null | undefined)[], dimension: Dimension): (string | null)[] {
  const keys = new Map([...new Set(answers)].map((answer) => [answer, keyOf(answer ?? "")]));
  const given = [...keys].filter(([, key]) => !UNKNOWN.test(key));
  // Beside an H for hombre, an M is for mujer.
  const isSpanish =
    dimension === "sex" && given.some(([, key]) => key === "h") && !given.some(([, key]) => key === "f");
  const meaningOf = (key: string) =>
    isSpanish && key === "m" ? "female" : (SYNONYMS[dimension].get(key.replace(/ not hispanic or latino$/, "")) ?? key);
  const spellings = new Map<string, { key: string; name: string }[]>();
  for (const [answer, key] of given) {
    const name = answer!.trim().replace(/\s+/g, " ").normalize().toLowerCase();
    spellings.set(meaningOf(key), [...(spellings.get(meaningOf(key)) ?? []), { key, name }]);
  }
  if (spellings.size > MOST_CATEGORIES) {
    throw new MetierError(
      "bad-table",
      `There are ${spellings.size} different answers for ${dimension}.`,
      `Give at most ${MOST_CATEGORIES} categories.`,
    );
  }
  const nameOf = (meaning: string) => {
    const all = spellings.get(meaning)!;
    return all.every(({ key }) => key === all[0]!.key) ? all.map(({ name }) => name).sort()[0]! : meaning;
  };
  const names = new Map(given.map(([answer, key]) => [answer, nameOf(meaningOf(key))]));
  return answers.map((answer) => names.get(answer) ?? null);
}
