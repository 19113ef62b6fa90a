import type { CellWords } from "./words.ts";

export const es: CellWords = {
  yes: "si s verdadero",
  no: "no falso",
  months: "enero febrero marzo abril mayo junio julio agosto septiembre|setiembre octubre noviembre diciembre",
};
