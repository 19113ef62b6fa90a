import { BLACK, type Color, hexColor, rgb, WHITE } from "./colors.ts";
import type { Style } from "./flow.ts";
import type { Element } from "./markup.ts";

export type Declarations = Record<string, string | undefined>;

interface Rule {
  /** Compound selectors such as `div.entry`, split into their parts, from the outermost to the element's own. */
  path: string[][];
  rank: number;
  declarations: Declarations;
}

/** Rules by the last part of their selector. */
export type Stylesheet = Map<string, Rule[]>;

const RULES_PER_KEY = 64;
const SIMPLE_SELECTOR = /^[\w\s.#>-]{1,200}$/;
const POINTS: Record<string, number> = { pt: 1, px: 0.75, "": 0.75, rem: 12, in: 72, cm: 28.35, mm: 2.835 };
const NAMED_COLORS: Record<string, Color> = {
  white: WHITE,
  snow: 0xfffafa,
  ivory: 0xfffff0,
  ghostwhite: 0xf8f8ff,
  whitesmoke: 0xf5f5f5,
  black: BLACK,
};
const OFF_PAGE_POINTS = -500;

function parseDeclarations(source: string): Declarations {
  const pairs = source
    .toLowerCase()
    .replaceAll("!important", "")
    .split(";")
    .map((pair) => pair.split(":", 2).map((part) => part.trim()));
  return Object.fromEntries(pairs);
}

/** Reads the rules that always apply: those inside `@media` and the like, or with a pseudo-class, are passed over. */
export function parseStylesheet(source: string): Stylesheet {
  const sheet: Stylesheet = new Map();
  const parts = source.replace(/\/\*[\s\S]*?(?:\*\/|$)|<!--|-->/g, "").split(/([{}])/);
  let depth = 0;
  parts.forEach((part, index) => {
    if (part === "{") depth++;
    if (part === "}") depth = Math.max(0, depth - 1);
    if (part !== "{" || depth !== 1 || parts[index + 2] !== "}") return;
    const declarations = parseDeclarations(parts[index + 1]!);
    for (const selector of parts[index - 1]!.split(";").at(-1)!.split(",")) {
      if (!SIMPLE_SELECTOR.test(selector)) continue;
      const path = selector
        .toLowerCase()
        .split(/[\s>]+/)
        .filter(Boolean)
        .map((compound) => compound.split(/(?=[.#])/));
      const key = path.at(-1)?.at(-1) ?? "";
      const specificity = path
        .flat()
        .reduce((total, name) => total + (name[0] === "#" ? 100 : name[0] === "." ? 10 : 1), 0);
      const rules = sheet.get(key) ?? [];
      sheet.set(key, [
        ...rules.slice(1 - RULES_PER_KEY),
        { path, rank: specificity * parts.length + index, declarations },
      ]);
    }
  });
  return sheet;
}

/** What a selector can call an element: its tag, `#id` and each `.class`. */
export const selectorNames = ({ name, attributes }: Element): Set<string> =>
  new Set([
    name,
    `#${attributes.id?.toLowerCase()}`,
    ...(attributes.class
      ?.toLowerCase()
      .split(/\s+/)
      .map((value) => `.${value}`) ?? []),
  ]);

function matches(path: Rule["path"], lineage: readonly Set<string>[]): boolean {
  const fits = (compound: string[], names: Set<string>) => compound.every((part) => names.has(part));
  if (!fits(path.at(-1)!, lineage.at(-1)!)) return false;
  let next = 0;
  for (let depth = 0; depth < lineage.length - 1 && next < path.length - 1; depth++) {
    if (fits(path[next]!, lineage[depth]!)) next++;
  }
  return next === path.length - 1;
}

/** What applies to an element. `lineage` holds the selector names of its ancestors and, last, its own. */
export function declarationsOf(
  { attributes }: Element,
  lineage: readonly Set<string>[],
  sheet: Stylesheet,
): Declarations {
  const rules = [...lineage.at(-1)!]
    .flatMap((name) => sheet.get(name) ?? [])
    .filter((rule) => matches(rule.path, lineage));
  const inline = parseDeclarations(attributes.style ?? "");
  const legacy = { color: attributes.color?.toLowerCase(), background: attributes.bgcolor?.toLowerCase() };
  return Object.assign(legacy, ...rules.sort((a, b) => a.rank - b.rank).map((rule) => rule.declarations), inline);
}

/** A CSS or ODF length in points. Relative ones are measured against `base`. */
export function points(length: string | undefined, base = 12): number | undefined {
  const [, number, unit = ""] = /^(-?\d{0,9}\.?\d{1,20})([a-z%]*)$/.exec(length ?? "") ?? [];
  const factor = unit === "em" ? base : unit === "%" ? base / 100 : POINTS[unit];
  return number && typeof factor === "number" ? Number(number) * factor : undefined;
}

function colorOf(value: string): Color | undefined {
  const [, red, green, blue] = /^rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)/.exec(value) ?? [];
  if (red) return rgb(Number(red), Number(green), Number(blue));
  return Object.hasOwn(NAMED_COLORS, value) ? NAMED_COLORS[value] : hexColor(value);
}

const isClear = (value = ""): boolean => /^(?:transparent|rgba\((?:[^,]*,){3}\s*0?\.?0+\d?\s*\))$/.test(value);

function hides(css: Declarations): boolean {
  const flat = [css.height, css["max-height"], css.width].some((length) => (points(length) ?? 2) <= 1);
  return (
    css.display === "none" ||
    css["mso-hide"] === "all" ||
    css.visibility === "hidden" ||
    Number(css.opacity || 1) < 0.05 ||
    (isClear(css.color) && !css["background-clip"] && !css["-webkit-background-clip"]) ||
    (flat && css.overflow === "hidden") ||
    [css.left, css.top, css["text-indent"], css["margin-left"]].some(
      (length) => (points(length) ?? 0) < OFF_PAGE_POINTS,
    )
  );
}

export function applyDeclarations(inherited: Style, css: Declarations): Style {
  const style = { ...inherited, hidden: inherited.hidden || hides(css) };
  const background = css["background-image"] ?? css["background-color"] ?? css.background;
  if (background && background !== "none" && !isClear(background)) style.ground = colorOf(background) ?? "unknown";
  if (css.color && css.color !== "inherit") style.color = colorOf(css.color);
  if (css["font-weight"]) style.bold = /bold|[6-9]00/.test(css["font-weight"]);
  style.size = points(css["font-size"], inherited.size) ?? inherited.size;
  return style;
}
