import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import { remembered } from "../../text/remembered.ts";
import type { ModelCard } from "./card.ts";

/** One input of a model, special tokens included. */
export interface Sequence {
  ids: number[];
  /** Which text of a pair each token belongs to. */
  types: number[];
}

/** Chunks of about equal length, so that no tail stands alone. */
function chunksOf(ids: number[], room: number): number[][] {
  const count = Math.ceil(ids.length / room) || 1;
  const size = Math.ceil(ids.length / count);
  return Array.from({ length: count }, (_, at) => ids.slice(at * size, (at + 1) * size));
}

/** Turns texts of any length into inputs that a model can take. */
export function createTokenizer({ tokenizer: { path, config }, maxTokens }: ModelCard) {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(path, "utf8")), config);
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  // Where tokens never cross a space, a word is split only once.
  const SAMPLE = "a nurse, (ICU) leads";
  const ofWord = remembered(encode);
  const byWords = (text: string) => text.split(/\s+/).flatMap((word) => (word ? ofWord(word) : []));
  const idsOf = String(byWords(SAMPLE)) === String(encode(SAMPLE)) ? byWords : encode;

  /** The model's own layout of one text or of a pair, learned by giving it the letter "a" for each. */
  function layout(pair: boolean) {
    const { ids, token_type_ids: types = [] } = tokenizer.encode("a", {
      text_pair: pair ? "a" : null,
      return_token_type_ids: true,
    });
    const [letter] = encode("a");
    return {
      room: maxTokens - ids.filter((id) => id !== letter).length,
      fill(...texts: number[][]): Sequence {
        const parts = ids.map((id) => (id === letter ? texts.shift()! : [id]));
        return { ids: parts.flat(), types: parts.flatMap((part, at) => part.map(() => types[at] ?? 0)) };
      },
    };
  }
  const [single, pair] = [layout(false), layout(true)];

  return {
    /** Each chunk begins with the prefix. */
    chunks(text: string, prefix: string): Sequence[] {
      const lead = idsOf(prefix);
      return chunksOf(idsOf(text), single.room - lead.length).map((chunk) => single.fill([...lead, ...chunk]));
    },
    /** The query, cut to half the room, with each chunk of the document. */
    pairs(query: string, document: string): Sequence[] {
      const lead = idsOf(query).slice(0, pair.room >> 1);
      return chunksOf(idsOf(document), pair.room - lead.length).map((chunk) => pair.fill(lead, chunk));
    },
  };
}
