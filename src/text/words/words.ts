/** What tokenising needs to know of a language. Every word is folded: lower case, without accents. */
export interface Words {
  /** Function words, space-separated. They include every pronoun and form of address, which give gender away. */
  stop: string;
  /** The word for "and", which no running text does without. */
  and: string;
  /** Irregular gendered words as `from:to`, space-separated. */
  genderedWords: string;
  /** Gendered endings as `from:to`, space-separated. The longest ending that leaves two letters applies. */
  genderedEndings: string;
  /** Nouns whose feminine form alone has an umlaut, space-separated. */
  umlautedFeminines: string;
  /** Words that only look gendered, space-separated. */
  ungendered: string;
}
