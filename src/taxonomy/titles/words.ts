import { fold, tokenize } from "../../text/tokens.ts";
import { entriesOf, lazily } from "../words/lists.ts";

/** A word of a title as written, with whatever stands between it and the word before. */
export interface TitleWord {
  term: string;
  text: string;
  gap: string;
}

const abbreviations = lazily(() => {
  const entries = entriesOf("abbreviations").map((entry) => entry.split(":") as [string, string]);
  return new Map(
    entries.map(([short, long]) => [/[A-Z]/.test(short) ? short : fold(short), long.replaceAll("_", " ")]),
  );
});

const GENDER_ENDING = /(?<=\p{L}{4})(?:[*:_/(].*|I(?=n(?:nen)?$).*)$/u;
const DOTTED = /(?<![\p{L}.])(?:(?:\p{Lu}\.){1,3}\p{Lu}|RR\. ?HH)(?!\p{L})\.?/gu;

function split(text: string): TitleWord[] {
  let end = 0;
  return tokenize(text).map((token) => {
    const word = { term: token.term, text: text.slice(token.start, token.end), gap: text.slice(end, token.start) };
    end = token.end;
    if (word.text.length > word.term.length) word.text = word.text.replace(GENDER_ENDING, "");
    return word;
  });
}

const capitalised = (text: string) =>
  text.replace(/(?<=^| )(?!and |in |de |en )\p{Ll}/gu, (first) => first.toUpperCase());

/** The words of a title with known abbreviations spelled out. Any other acronym stays as it is. */
export function wordsOf(title: string): TitleWord[] {
  const words = split(title.includes(".") ? title.replace(DOTTED, (letters) => letters.replace(/[. ]/g, "")) : title);
  const spelled: TitleWord[] = [];
  for (const [at, word] of words.entries()) {
    const next = words[at + 1];
    const dotted = next?.gap[0] === ".";
    const known = abbreviations();
    const long = known.get(word.term) ?? known.get(word.text) ?? (dotted ? known.get(`${word.term}.`) : undefined);
    if (!long) {
      spelled.push(word);
      continue;
    }
    if (dotted) next.gap = next.gap.slice(1) || " ";
    const parts = split(word.text === word.term ? long : capitalised(long));
    parts[0]!.gap = word.gap;
    // "Registered Nurse (RN)" says it once.
    const said = [...spelled, ...words.slice(at + 1)].map(({ term }) => term).join(" ");
    if (parts.length === 1 || !said.includes(parts.map(({ term }) => term).join(" "))) spelled.push(...parts);
  }
  return spelled;
}

/** The words as text again, with brackets closed and no separator left hanging. */
export function textOf(words: readonly TitleWord[]): string {
  let text = "";
  let open = false;
  for (const word of words) {
    let gap = text ? word.gap.replace(/\s+/g, " ") || " " : "";
    if (!open) gap = gap.replace(/[)\]]/g, "") || (text && " ");
    if (/[()[\]]/.test(gap)) open = /[([][^)\]]*$/.test(gap);
    text += gap + word.text;
  }
  return open ? text + (text.lastIndexOf("[") > text.lastIndexOf("(") ? "]" : ")") : text;
}
