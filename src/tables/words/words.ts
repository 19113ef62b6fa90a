/** How a language spells cells. Every word is folded, and lists are space-separated. */
export interface CellWords {
  yes: string;
  no: string;
  /** The twelve months in order. A cell may cut one short to three letters; `|` parts other spellings. */
  months: string;
}
