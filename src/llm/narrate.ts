import { z } from "zod";
import type { Explanation } from "../scoring/explanation.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { tokenize } from "../text/tokens.ts";
import type { LanguageModel } from "./model.ts";

const LONGEST = 500;

const numbersOf = (text: string) =>
  (text.match(/\d+(?:[.,]\d+)?/g) ?? []).map((number) => Number(number.replace(",", ".")));

/** Words with a capital in mid-sentence: the names of tools that no lexicon has, and of people. */
const namesOf = (text: string) =>
  tokenize(text).filter(
    ({ start }) => /\p{Lu}/u.test(text[start]!) && /[\p{L},] $/u.test(text.slice(Math.max(0, start - 2), start)),
  );

/** A few sentences on a result, from its tree without the quotes. Undefined if they state what the tree lacks. */
export async function narrate(
  model: LanguageModel,
  explanation: Explanation,
  graph: SkillGraph,
): Promise<string | undefined> {
  const data = {
    score: Math.round(explanation.score),
    outOf: 100,
    band: explanation.band,
    points: Object.fromEntries(explanation.factors.map(({ name, contribution }) => [name, Math.round(contribution)])),
    requirements: explanation.requirements
      .filter(({ use }) => use === "fit")
      .map(({ text, level, status }) => ({ text, level, status })),
  };
  const { text } = await model.ask({
    task: 'Explain this match between a person and a job to a recruiter, in two or three plain English sentences. State nothing that the data lacks. Reply as {"text": "..."}.',
    data,
    reply: z.object({ text: z.string().meta({ maxLength: LONGEST }) }),
    maxTokens: LONGEST,
  });
  const tree = JSON.stringify(data);
  const skillsOf = (text: string) => graph.findSkills(text, tokenize(text)).map(({ skill }) => skill.id);
  const within = <T>(read: (text: string) => T[], known = read) =>
    read(text).every(Set.prototype.has, new Set(known(tree)));
  const faithful =
    within(numbersOf) &&
    within(skillsOf) &&
    within(
      (text) => namesOf(text).map(({ term }) => term),
      (text) => tokenize(text).map(({ term }) => term),
    );
  return faithful && text.trim() ? text.trim() : undefined;
}
