import type { CellWords } from "./words.ts";

export const en: CellWords = {
  yes: "yes y true t 1 1.0 x",
  no: "no n false f 0 0.0",
  months: "january february march april may june july august september october november december",
};
