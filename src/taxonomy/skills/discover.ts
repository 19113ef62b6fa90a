import { overlaps, type Span, textOf } from "../../text/span.ts";
import { isStopWord, type Token, tokenize } from "../../text/tokens.ts";
import type { Taxonomy } from "../load.ts";
import { commonest, rounded } from "../order.ts";
import { entryIn } from "../sources/catalog.ts";
import type { SkillMention } from "../taxonomy.ts";
import { isRoleNoun } from "../titles/role-nouns.ts";
import { termSet } from "../words/lists.ts";
import { sentencesOf } from "./extract.ts";

export interface DiscoveredSkill {
  term: string;
  /** How many documents use it like a skill. */
  documents: number;
  /** From 0 to 1: how often the places that it stands in hold known skills, discounted for few documents. */
  score: number;
  /** The known skills that it most often stands beside. */
  related: string[];
  example: string;
}

/** What stands between two separators of a list, or after a word such as "using". */
interface Slot extends Span {
  /** The words that lead to it, if it is the first of its list. */
  lead: string;
  terms: string[];
  known?: SkillMention;
}

const conjunctions = termSet("conjunctions");
const notRoles = termSet("notRoles");
const beforeSkill = termSet("beforeSkill");
const SEPARATOR = /[,;:|()[\]·█]|\.\s|\s[-–—/&]\s/;
const MOST_WORDS = 3;
const MOST_RELATED = 3;
const LEAST_LIKELY = 0.34;
/** A plain word needs more company than a name to be taken for a skill. */
const PLAIN = 0.6;
const LEAST_RARITY = 0.5;
const EXAMPLE_REACH = 60;
const TEMPLATE = 100;

/** The sentence cut into lists of slots. A list ends where an item is too long to be a name. */
function listsOf(text: string, tokens: readonly Token[], mentions: readonly SkillMention[]): Slot[][] {
  const lists: Slot[][] = [[]];
  let run: Token[] = [];
  let lead = "";
  const close = (next: string) => {
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const known = mentions.find((mention) => overlaps(mention, span));
    const terms = run.map(({ term }) => term);
    if (run.length > MOST_WORDS && !known) lists.push([]);
    else if (run.length > 0) lists.at(-1)!.push({ ...span, lead, terms, known });
    if (next) lists.push([]);
    [run, lead] = [[], next];
  };
  for (const [at, token] of tokens.entries()) {
    const inName = mentions.some(({ start, end }) => start < token.start && token.end <= end);
    const gap = at > 0 ? text.slice(tokens[at - 1]!.end, token.start) : "";
    if (!inName && SEPARATOR.test(gap)) close(gap.includes(":") ? ":" : "");
    if (inName) run.push(token);
    else if (conjunctions().has(token.term)) close("");
    else if (isStopWord(token.term) || beforeSkill().has(token.term))
      close(`${tokens[at - 1]?.term ?? ""} ${token.term}`);
    else run.push(token);
  }
  close("");
  return lists.filter((list) => list.length > 0);
}

interface Use {
  document: number;
  written: string;
  example: string;
  lead: string;
  /** The known skills in its list, and how many other items that has. */
  beside: string[];
  others: number;
}

/**
 * Terms that the documents use like known skills and that the taxonomy lacks: they stand in lists among known skills,
 * or after the words that, in these documents, mostly lead to one.
 */
export function discoverSkills(
  texts: readonly string[],
  taxonomy: Taxonomy,
  { top = 50, minDocuments = 2 } = {},
): DiscoveredSkill[] {
  const leads = new Map<string, { known: number; all: number }>();
  const uses = new Map<string, Use[]>();
  const seen = new Set<string>();
  for (const [document, text] of texts.entries()) {
    for (const sentence of sentencesOf(text)) {
      // A sentence that many documents share is a template, and counts once.
      if (sentence.end - sentence.start > TEMPLATE && seen.size === seen.add(textOf(text, sentence)).size) continue;
      const tokens = tokenize(text, sentence);
      for (const list of listsOf(text, tokens, taxonomy.graph().findSkills(text, tokens))) {
        const beside = list.flatMap(({ known }) => known?.skill.label ?? []);
        const { lead } = list[0]!;
        const count = entryIn(leads, lead, () => ({ known: 0, all: 0 }));
        count.all++;
        count.known += Number(beside.length > 0);
        for (const slot of list) {
          if (
            slot.known ||
            isRoleNoun(slot.terms.at(-1)!) ||
            slot.terms.some((term) => notRoles().has(term)) ||
            !/^\p{L}.*[\p{L}\d+#]$/u.test(textOf(text, slot))
          )
            continue;
          const example = text.slice(
            Math.max(sentence.start, slot.start - EXAMPLE_REACH),
            Math.min(sentence.end, slot.end + EXAMPLE_REACH),
          );
          const use = {
            document,
            written: textOf(text, slot),
            example: example.trim(),
            lead,
            beside,
            others: list.length - 1,
          };
          entryIn(uses, slot.terms.join(" "), () => []).push(use);
        }
      }
    }
  }

  const likelihood = ({ lead, beside, others }: Use) => {
    const { known, all } = leads.get(lead)!;
    return Math.max(beside.length / (others + 1), lead.includes(" ") ? known / (all + 2) : 0);
  };
  const found = [...uses].flatMap(([key, all]): DiscoveredSkill[] => {
    const [term] = commonest(all.map(({ written }) => written));
    const named = all.every(({ written }) => /[\p{Lu}\d]/u.test(written));
    const rare = key.split(" ").some((word) => taxonomy.encoder().rarity(word) >= LEAST_RARITY);
    const likely = (all.reduce((total, use) => total + likelihood(use), 0) / all.length) * (named ? 1 : PLAIN);
    const documents = new Set(all.filter((use) => likelihood(use) >= LEAST_LIKELY).map(({ document }) => document))
      .size;
    if (likely < LEAST_LIKELY || documents < Math.min(minDocuments, texts.length) || !(rare || key.includes(" ")))
      return [];
    const related = commonest(all.flatMap(({ beside }) => beside)).slice(0, MOST_RELATED);
    const { example } = all.reduce((best, use) => (likelihood(use) > likelihood(best) ? use : best));
    return [{ term: term!, documents, score: rounded((likely * documents) / (documents + 1)), related, example }];
  });
  return found.sort((a, b) => b.score - a.score || (a.term < b.term ? -1 : 1)).slice(0, top);
}
