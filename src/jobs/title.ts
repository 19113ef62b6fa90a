import { cleanTitle, titleLikeness } from "../taxonomy/clean-title.ts";
import { anyCue, flatten } from "../text/cues.ts";
import type { Language } from "../text/language.ts";
import { countWords, END, perLanguage } from "./grammar.ts";
import type { Placed } from "./sections.ts";

const cuesOf = perLanguage((words) => ({
  placed: new RegExp(`,| ${anyCue(words.afterTitle)} `),
  sought: new RegExp(
    `\\b${anyCue(words.seeking)} (.{3,90}?)(?= ${anyCue(words.afterTitle)}${END}|[.!:;](?: |$)|$)`,
    "d",
  ),
}));

/** How many statements from the top a title may stand, below a logo, a menu or the employer's name. */
const TOP = 6;
const LONGEST_TITLE = 14;
const LIKELY = 0.5;

/** "a dedicated IELTS Teacher" is an IELTS Teacher. */
const withoutPraise = (title: string): string => title.replace(/^(?:\p{Ll}[\p{Ll}-]*,? ){1,5}(?=\p{Lu})/u, "");

/** The ad's title, and the statement that is nothing but that title. */
export function findTitle(statements: readonly Placed[], language: Language): { title: string; line?: Placed } {
  const labelled = statements.find(({ label, text }) => label === "title" && countWords(text) <= LONGEST_TITLE);
  if (labelled) return { title: labelled.text.replace(/\.$/, ""), line: labelled };
  const top = statements.slice(0, TOP);
  const lines = top.filter(
    ({ text, opens, bullet, label, topic }) =>
      opens &&
      !bullet &&
      !label &&
      topic === "open" &&
      countWords(text) <= LONGEST_TITLE &&
      !/[:!?]$|https?:|www\./.test(text),
  );
  const soughtIn = ({ text, flat }: Placed) => {
    const span = cuesOf(language).sought.exec(flat)?.indices?.[1];
    return span && withoutPraise(text.slice(...span));
  };
  const headlines = lines.filter((line) => !soughtIn(line));
  const sought = statements
    .slice(0, 4 * TOP)
    .map(soughtIn)
    .find(Boolean);
  const line =
    headlines.find(({ text }) => titleLikeness(text) >= LIKELY) ??
    (sought && titleLikeness(sought) >= LIKELY ? undefined : headlines[0]);
  if (line) return { title: line.text.replace(/\.$/, ""), line };
  return {
    title:
      sought ??
      (top[0]?.topic === "open"
        ? top[0].text
            .split(/[,:;(]| [-–] |https?:/)[0]!
            .split(" ", LONGEST_TITLE / 2)
            .join(" ")
            .trim()
        : ""),
  };
}

/** The occupation alone: "3 Soldadores/as para Burgos" advertises welders. */
export function occupationIn(title: string, language: Language): string {
  return cleanTitle(title.slice(0, flatten(title).search(cuesOf(language).placed) >>> 0)).role;
}
