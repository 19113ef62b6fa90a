import { afterAll, expect, it } from "vitest";
import { startLlama } from "../llm/llama.fixture.ts";
import { packageFile } from "../paths.ts";
import { asOf, COOK, candidateOf, jobOf, role, WELDER, WELDER_AD } from "../ranking/people.fixture.ts";
import { rankResumes } from "../ranking/rank.ts";
import { refineList } from "./lists.ts";
import { rankInStages } from "./refine.ts";
import { openStages } from "./stages.ts";

process.env.METIER_HOME = packageFile(".cache/home");
const { stop, ...server } = await startLlama();
const llm = { ...server, timeoutSeconds: 500 };
afterAll(stop);

const SPANISH = `Ana Ruiz\n\nExperiencia laboral\n${role("Soldadora", "2019 - 2023", "Soldadura de tuberías y lectura de planos")}`;
const candidates = [WELDER, COOK, SPANISH].map((text, at) => candidateOf(text, `c${at}`));
const job = jobOf(WELDER_AD);

it.each([
  ["parse", { parse: { top: 1 } }],
  ["translate", { translate: {} }],
  ["enrich", { enrich: {} }],
  ["narrate", { narrate: { top: 1 } }],
  ...["pointwise", "listwise", "tournament", "filter"].map((method) => [method, { rerank: [{ method }] }]),
])("%s runs against llama.cpp and keeps everyone", async (stage, settings) => {
  const stages = await openStages({ llm, ...settings });
  const pairOf = (id) => ({ job, candidate: candidates.find((candidate) => candidate.id === id) });
  const ranking = await rankInStages(stages, (options) => rankResumes(job, candidates, options), pairOf, { asOf });
  expect(ranking.stages).toEqual([{ stage, model: llm.model, status: "ran" }]);
  expect(ranking.results.map(({ id }) => id).sort()).toEqual(["c0", "c1", "c2"]);
});

it.each(["two-step", "one-step"])("titles are ranked in %s", async (method) => {
  const titles = ["Cook", "Pastry chef", "Welder"].map((title, at) => ({ title, score: -at }));
  const { entries, stages } = await refineList(
    await openStages({ llm, titles: { method } }),
    "titles",
    "Chef",
    titles,
    ({ title }) => title,
  );
  expect([entries.length, stages]).toEqual([3, [{ stage: method, model: llm.model, status: "ran" }]]);
});
