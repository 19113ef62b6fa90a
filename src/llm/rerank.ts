import { z } from "zod";
import type { LanguageModel } from "./model.ts";

/** What is ranked for what. */
export type Subject = "people" | "jobs" | "titles" | "skills";

const ASKS: Record<Subject, string> = {
  people:
    "The query is a job, and each item a person's career. An item is better the more it shows recent work in that occupation, at that level, with the required skills. Ignore age, gender and origin.",
  jobs: "The query is a person's career, and each item a job. An item is better the more the career shows recent work in that occupation, at that level, with the required skills.",
  titles:
    "The query and the items are job titles. An item is better the more it names the same work as the query, in any language.",
  skills:
    "The query is a job title or a sentence of a job ad, and each item a skill. An item is better the more the query calls for it.",
};

export interface Reranking {
  subject: Subject;
  query: string;
  /** In their present order, which decides wherever the model does not. */
  items: string[];
}

/** Gives the places of all the items, each once, in their new order. */
export type Reranker = (model: LanguageModel, reranking: Reranking) => Promise<number[]>;

const WINDOW = 8;
const FILTER_WINDOW = 20;
const GROUP = 4;
const TOKENS_PER_ID = 12;

const ORDER = "List the ids of all the items, the best first.";
const KEEP = "List only the ids of the items that truly fit, the best first. Leave out the others.";

/** The places among `shown` that the model names, in its order. Invented and repeated ids are dropped. */
async function pick(
  model: LanguageModel,
  { subject, query, items }: Reranking,
  shown: number[],
  how: string,
): Promise<number[]> {
  const cut = (text: string) => text.slice(0, model.maxCharacters);
  const { ids } = await model.ask({
    task: `${ASKS[subject]} ${how} Reply as {"ids": [...]}.`,
    data: { query: cut(query), items: shown.map((place, at) => ({ id: at + 1, text: cut(items[place]!) })) },
    // The bounds guide a server that enforces schemas. From any other, a wrong id is dropped and spoils nothing.
    reply: z.object({
      ids: z
        .array(z.number().meta({ type: "integer", minimum: 1, maximum: shown.length }))
        .meta({ maxItems: shown.length }),
    }),
    maxTokens: 32 + TOKENS_PER_ID * shown.length,
  });
  return [...new Set(ids)].flatMap((id) => shown[id - 1] ?? []);
}

/** Those that the model omitted keep their order, after the others. */
const completed = (picked: number[], all: number[]) => [...new Set([...picked, ...all])];

const groupsOf = (places: number[], size: number) =>
  Array.from({ length: Math.ceil(places.length / size) }, (_, at) => places.slice(at * size, (at + 1) * size));

/** Each item is graded alone, by a rubric. */
const pointwise: Reranker = async (model, { subject, query, items }) => {
  const grades: number[] = [];
  for (const item of items) {
    const { grade } = await model.ask({
      task: `${ASKS[subject]} Grade the item: 4 for a full fit, 3 for a fit with small gaps, 2 for related work, 1 for a slight overlap, 0 for none. Reply as {"grade": n}.`,
      data: { query: query.slice(0, model.maxCharacters), item: item.slice(0, model.maxCharacters) },
      reply: z.object({ grade: z.literal([0, 1, 2, 3, 4]) }),
      maxTokens: 24,
    });
    grades.push(grade);
  }
  return [...items.keys()].sort((a, b) => grades[b]! - grades[a]!);
};

/** A window slides from the bottom to the top by half its size, and carries the best along (Sun and others, 2023). */
const listwise: Reranker = async (model, reranking) => {
  const order = [...reranking.items.keys()];
  for (let end = order.length; end > 1; end -= WINDOW / 2) {
    const start = Math.max(0, end - WINDOW);
    const window = order.slice(start, end);
    order.splice(start, window.length, ...completed(await pick(model, reranking, window, ORDER), window));
    if (start === 0) break;
  }
  return order;
};

/** Items are dealt into seeded groups, and the better half of each goes on. The later one falls, the higher it ranks. */
const tournament: Reranker = async (model, reranking) => {
  let playing = [...reranking.items.keys()];
  let fallen: number[] = [];
  while (playing.length > GROUP) {
    const count = Math.ceil(playing.length / GROUP);
    const winners = new Set<number>();
    for (let group = 0; group < count; group++) {
      const members = playing.filter((_, seed) => seed % count === group);
      const order = completed(await pick(model, reranking, members, ORDER), members);
      for (const place of order.slice(0, Math.ceil(order.length / 2))) winners.add(place);
    }
    fallen = [...playing.filter((place) => !winners.has(place)), ...fallen];
    playing = playing.filter((place) => winners.has(place));
  }
  return completed(playing.length > 1 ? await pick(model, reranking, playing, ORDER) : [], [...playing, ...fallen]);
};

/** The model keeps and orders those that fit. The others are not lost, but follow. */
const filter: Reranker = async (model, reranking) => {
  const all = [...reranking.items.keys()];
  const kept: number[] = [];
  for (const window of groupsOf(all, FILTER_WINDOW)) kept.push(...(await pick(model, reranking, window, KEEP)));
  return completed(kept, all);
};

export const MODEL_RERANKERS = { pointwise, listwise, tournament, filter };
