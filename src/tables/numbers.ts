export type DecimalMark = "." | ",";

const SPELLINGS: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})?(?:\.\d+)?(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)?(?:,\d+)?(?:e[+-]?\d+)?$/i,
};

const bare = (text: string): string => text.replace(/[\s'’\p{Sc}]/gu, "").replace("−", "-");

function withMark(text: string, mark: DecimalMark): number | undefined {
  if (!/\d/.test(text) || !SPELLINGS[mark].test(text)) return undefined;
  const value = Number(text.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
  return Number.isFinite(value) ? value : undefined;
}

/** The decimal mark that a number's own spelling proves: "28,5" and "1.200,00" do, "45.000" and "45" do not. */
export function provenMark(text: string): DecimalMark | undefined {
  const [point, comma] = [withMark(bare(text), "."), withMark(bare(text), ",")];
  if ((point === undefined) === (comma === undefined)) return undefined;
  return point === undefined ? "," : ".";
}

/** A number in any common spelling. Where only `mark` could tell and none is given, "45.000" is 45,000. */
export function parseNumber(text: string, mark?: DecimalMark): number | undefined {
  return withMark(bare(text), provenMark(text) ?? mark ?? (text.includes(".") ? "," : "."));
}
