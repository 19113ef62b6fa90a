export type Header = "id" | "sex" | "race" | "selected" | "score" | "job" | "resume";

/** What audits need to know of a language. Lists are parted by a comma and a space, unless they say otherwise. */
export interface FairnessWords {
  headers: Record<Header, string>;
  /** Space-separated and folded, with a hyphen for a space. */
  verdicts: Record<"selected" | "rejected" | "open", string>;
  /** A pattern for what opens a row of totals, folded. */
  totals: string;
  /** Patterns for answers that give no category, folded and without punctuation. */
  unknown: string;
  /** Other words for each category. */
  categories: Record<"sex" | "race", Record<string, string>>;

  /** Names that are common where the language is spoken. */
  names: Names;
  /** Space-separated `man:woman` pairs of words, and of endings of the names of occupations, in lower case. */
  genderedWords: string;
  genderedEndings: string;
  /** The same for words that are gendered only before the person's name. */
  addresses: string;
  /** Space-separated. A swap puts a later one in the place of each. Nationalities are `man:woman` where they differ. */
  countries: string;
  nationalities: string;
  towns: string;
  /** A pattern for the words beside which a nationality is the person's own, and not a language or a market. */
  citizenship: string;
}

/** Each space-separated. */
export interface Names {
  women: string;
  men: string;
  families: string;
}
