import { z } from "zod";
import type { LanguageModel } from "./model.ts";

const ENRICHMENTS = {
  description: "Describe in two sentences the duties and skills of the job with this title.",
  resume:
    "Write two sentences from the resume of someone who holds the job with this title, on what they did and used.",
};

export type Enrichment = keyof typeof ENRICHMENTS;

const LONGEST = 400;

/** What a short title leaves unsaid, as a description or as a hypothetical resume (Gao and others, 2023). */
export async function enrich(model: LanguageModel, title: string, as: Enrichment): Promise<string> {
  const reply = z.object({ text: z.string().meta({ maxLength: LONGEST }) });
  return (
    await model.ask({
      task: `${ENRICHMENTS[as]} Reply as {"text": "..."}.`,
      data: { title },
      reply,
      maxTokens: LONGEST,
    })
  ).text;
}

/** A text in English, as a pivot between languages. A long one is sent in pieces of whole lines. */
export async function translate(model: LanguageModel, text: string): Promise<string> {
  const pieces: string[] = [];
  for (const piece of text.match(
    new RegExp(`\\S[^]{0,${model.maxCharacters}}(?=\\n|$)|[^\\n]{1,${model.maxCharacters}}`, "g"),
  ) ?? []) {
    const { english } = await model.ask({
      task: 'Translate the text into English, line for line, and add nothing. Reply as {"english": "..."}.',
      data: { text: piece },
      reply: z.object({ english: z.string().meta({ maxLength: 40 + Math.ceil(1.4 * piece.length) }) }),
      maxTokens: 64 + Math.ceil(1.4 * piece.length),
    });
    pieces.push(english);
  }
  return pieces.join("\n");
}
