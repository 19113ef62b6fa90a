import { LANGUAGES, listed, WORDS } from "../text/language.ts";

const FUNCTION_WORDS = new Set(LANGUAGES.flatMap((language) => listed(WORDS[language].stop)));
const LONGEST_WORD = 40;
/** Nothing is joined to a longer paragraph, since each join copies it. */
export const LONGEST_PARAGRAPH = 10_000;

const lastWord = (text: string): string => {
  const end = text.slice(-LONGEST_WORD);
  return end.slice(end.lastIndexOf(" ") + 1);
};

/** Whether no sentence or title could end like this: on a comma, a hyphen, or a word such as "and" or "of". */
export function endsOpen(text: string): boolean {
  const word = lastWord(text);
  return /(?:[,&(]|\p{L}[-\u00AD/])$/u.test(word) || (word !== text && FUNCTION_WORDS.has(word));
}

/** Whether a line starts with a lower-case word, as opposed to an address or a name such as iOS. */
export const startsMidSentence = (text: string): boolean =>
  /^\(?\p{Ll}[\p{Ll}'’-]*(?:[ ,;)]|\.(?: |$)|\/(?!\S*\.\S)|$)/u.test(text);

/**
 * Joins a wrapped line to the one above. A hyphen at the break goes, unless the word is a compound: `vocabulary` holds
 * the document's own lower-case words, which show how it writes the two halves elsewhere.
 */
export function joinWrapped(above: string, below: string, vocabulary?: () => ReadonlySet<string>): string {
  const word = lastWord(above);
  if (word.endsWith("\u00AD")) return above.slice(0, -1) + below;
  if (/\S\/$|\d-$/.test(word)) return above + below;
  const head = /(\p{L}+)-$/u.exec(word)?.[1]?.toLowerCase();
  if (!head) return `${above} ${below}`;
  if (/^(?:und|oder|bzw\.|sowie|and|or) /.test(below)) return `${above} ${below}`;
  const tail = /^\p{Ll}+/u.exec(below)?.[0];
  const words = tail && vocabulary?.();
  if (!words) return above + below;
  const compound =
    !words.has(head + tail) &&
    (below[tail.length] === "-" || words.has(`${head}-${tail}`) || !splitsOneWord(word, head, tail, words));
  return compound ? above + below : above.slice(0, -1) + below;
}

const COMPOUND_HEADS = new Set(
  listed(`self cross full part high low real long short well non end multi open third large data hands fast client
    customer user cost problem decision first front back on off in e`),
);
const COMPOUND_TAILS = new Set(
  listed("based driven oriented focused facing related level time wide scale specific friendly functional end to"),
);

function splitsOneWord(word: string, head: string, tail: string, words: ReadonlySet<string>): boolean {
  if (/[-@/]/.test(word.slice(0, -1)) || /\p{Lu}-$/u.test(word)) return false;
  if (COMPOUND_TAILS.has(tail) || (COMPOUND_HEADS.has(head) && head.length > 2)) return false;
  return head.length > 1 && !(head.length > 3 && tail.length > 3 && words.has(head) && words.has(tail));
}

/** The lower-case words of some lines, without the halves of those broken at a line's end. Built on first use. */
export function vocabularyOf(lines: () => readonly string[]): () => ReadonlySet<string> {
  let words: Set<string> | undefined;
  return () => {
    words ??= new Set(
      lines()
        .join("\n")
        .toLowerCase()
        .match(/(?<![\p{L}-])\p{L}+(?:-\p{L}+)*(?![\p{L}-])/gu),
    );
    return words;
  };
}
