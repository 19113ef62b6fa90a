import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { fuseLists } from "../evaluation/fusion.ts";
import { MODEL_RERANKERS } from "../llm/rerank.ts";
import { generateResume } from "../profiles/made-up/generate.ts";
import { asOf, candidateOf, jobOf, WELDER, WELDER_AD } from "../ranking/people.fixture.ts";
import { rankResumes } from "../ranking/rank.ts";
import { checkConfig } from "./config.ts";
import { listRefiner, refineList } from "./lists.ts";
import { rankInStages } from "./refine.ts";
import { openStages } from "./stages.ts";

let requests = [];
let script: (data, response, request) => unknown;
const server = createServer(async (incoming, response) => {
  const request = { ...JSON.parse(await bodyOf(incoming)), key: incoming.headers.authorization, at: Date.now() };
  requests.push(request);
  response.setHeader("connection", "close");
  const reply = script(request.messages ? JSON.parse(request.messages[1].content) : request, response, request);
  if (reply === undefined || reply === response) return;
  const content = typeof reply === "string" ? reply : JSON.stringify(reply);
  response.setHeader("content-type", "application/json");
  response.end(request.messages ? JSON.stringify({ choices: [{ message: { content } }] }) : content);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const llm = { endpoint: `http://127.0.0.1:${server.address().port}/v1`, model: "scripted", retries: 0 };
afterEach(() => {
  requests = [];
  server.closeAllConnections();
});
afterAll(() => server.close());

const AD = `${WELDER_AD}\nTo apply, write to Petra Vandersloot.\nMail petra@example.org or call +44 20 7946 0000.`;
const people = Array.from({ length: 9 }, (_, seed) => generateResume(seed));
const crowd = [candidateOf(WELDER, "welder"), ...people.map(({ text }, at) => candidateOf(text, `c${at}`))];
const plain = rankResumes(jobOf(AD), crowd, { asOf });
const ids = ({ results }) => results.map(({ id }) => id);

async function staged(settings, { candidates = crowd, ad = AD, times = 1 } = {}) {
  const stages = await openStages({ llm, ...settings });
  const job = jobOf(ad);
  const pairOf = (id) => ({ job, candidate: candidates.find((candidate) => candidate.id === id) });
  let ranking;
  while (times--)
    ranking = await rankInStages(stages, (options) => rankResumes(job, candidates, options), pairOf, { asOf });
  await stages.close();
  return ranking;
}
const listwise = { rerank: [{ method: "listwise", top: 5 }] };

describe("a reranker", () => {
  it("shows its order as a step beside unchanged scores, and asks only once", async () => {
    script = () => ({ ids: [5, 99, 5, 2] });
    const { results, stages } = await staged(listwise, { times: 2 });
    expect(results.map(({ score }) => score)).toEqual(
      [4, 1, 0, 2, 3, 5, 6, 7, 8, 9].map((at) => plain.results[at].score),
    );
    expect(results[0].steps).toEqual([
      { stage: "score", rank: 5 },
      { stage: "listwise", rank: 1 },
    ]);
    expect([stages, requests.length]).toEqual([[{ stage: "listwise", model: "scripted", status: "ran" }], 1]);
  });

  it.each([
    ["a time-out", () => {}, { timeoutSeconds: 0.2 }, /too long/],
    ["a spent time budget", () => {}, { maxSeconds: 0.2, retries: 5 }, /too long/],
    [
      "a Retry-After of an hour",
      (_, response) => response.writeHead(429, { "retry-after": "3600" }).end(),
      { retries: 1 },
      /answered 429/,
    ],
    ["cut-off JSON", () => '{"ids": [3, 1', {}, /cut off/],
    ["a server fault", (_, response) => response.writeHead(500).end(), {}, /answered 500/],
    ["a page that is no API", (_, response) => response.end("<html>"), {}, /cannot be read/],
  ])("falls back after %s, and says so", { timeout: 20_000 }, async (_, reply, limits, cause) => {
    script = reply;
    const ranking = await staged({ ...listwise, llm: { ...llm, ...limits } });
    expect(ids(ranking)).toEqual(ids(plain));
    expect(ranking.notes).toEqual([{ code: "stage-failed", message: expect.stringMatching(cause) }]);
  });

  it("waits as long as a 429 asks, and goes on", async () => {
    script = (_, response) =>
      requests.length === 1 ? response.writeHead(429, { "retry-after": "1" }).end() : { ids: [2] };
    expect(ids(await staged({ ...listwise, llm: { ...llm, retries: 1 } }))[0]).toBe(ids(plain)[1]);
    expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(990);
  });

  it("stops at its budget of calls", async () => {
    script = () => ({ grade: 2 });
    const ranking = await staged({ rerank: [{ method: "pointwise" }], llm: { ...llm, maxCalls: 3 } });
    expect([ids(ranking), requests.length]).toEqual([ids(plain), 3]);
  });

  const asking = (answer) => ({ maxCharacters: 99, ask: async ({ data }) => answer(data) });
  it.each(Object.keys(MODEL_RERANKERS))(
    "%s loses nobody whatever the model says, and finds the best if it is right",
    (method) =>
      fc.assert(
        fc.asyncProperty(
          fc.uniqueArray(fc.nat(999), { minLength: 1, maxLength: 45 }),
          fc.array(fc.integer({ min: -2, max: 30 })),
          async (values, noise) => {
            const reranking = { subject: "titles", query: "", items: values.map(String) };
            const order = await MODEL_RERANKERS[method](
              asking(() => ({ ids: noise, grade: noise[0] ?? 0 })),
              reranking,
            );
            expect(order.toSorted((a, b) => a - b)).toEqual([...values.keys()]);
            const best = String(Math.max(...values));
            const right = ({ items, item }) => ({
              grade: item === best ? 4 : 0,
              ids: items?.filter(({ text }) => text === best).map(({ id }) => id),
            });
            expect(reranking.items[(await MODEL_RERANKERS[method](asking(right), reranking))[0]]).toBe(best);
          },
        ),
      ),
  );

  it("serves titles too", async () => {
    script = ({ items }) => ({ ids: items.filter(({ text }) => text === "Cook").map(({ id }) => id) });
    const stages = await openStages({ llm, titles: { method: "two-step" } });
    const { entries } = await refineList(
      stages,
      "titles",
      "Chef",
      [
        { title: "Chief", score: 0.9 },
        { title: "Cook", score: 0.8 },
      ],
      ({ title }) => title,
    );
    expect(entries).toEqual([
      { title: "Cook", score: 0.8 },
      { title: "Chief", score: 0.9 },
    ]);
  });
});

it("sends no name, address, phone or ambient key in any stage", async () => {
  process.env.OPENAI_API_KEY = "ambient";
  script = (data) =>
    data.input
      ? { data: data.input.map((text, index) => ({ index, embedding: [text.length % 7, 1, text.length % 3] })) }
      : {
          ids: [],
          grade: 1,
          text: "A match.",
          english: data.text ?? "",
          title: "",
          roles: [],
          degrees: [],
          certifications: [],
          skills: [],
          requirements: [],
          duties: [],
        };
  const rerank = Object.keys(MODEL_RERANKERS).map((method) => ({ method }));
  const ranking = await staged({ encoder: llm, parse: {}, translate: {}, enrich: {}, narrate: {}, rerank });
  expect(ranking.stages.map(({ status }) => status)).toEqual(new Array(9).fill("ran"));
  expect(ids(ranking).sort()).toEqual(ids(plain).sort());
  const sent = JSON.stringify(requests.map(({ at, ...request }) => request)).toLowerCase();
  const secrets = people
    .flatMap(({ truth }) => [truth.name, truth.name.split(" ").at(-1), truth.email, truth.phone])
    .filter(Boolean);
  expect(
    [...secrets, "ashdown", "vandersloot", "@example", "7946", "ambient"].filter((secret) =>
      sent.includes(secret.toLowerCase()),
    ),
  ).toEqual([]);
});

it("keeps only the parsed values that stand in the text", async () => {
  const prose = candidateOf(
    "Robin Ashdown\n\nSummary\nI spent 2015 - 2020 earning my keep as a pipe welder, joining stainless steel by TIG.",
  );
  script = ({ text }) =>
    text.includes("earning")
      ? {
          roles: [
            { title: "Pipe Welder", dates: "2015 - 2020", duties: ["joining stainless steel by TIG", "ran the plant"] },
            { title: "Astronaut", dates: "2015 - 2020", duties: [] },
          ],
          degrees: ["PhD"],
          certifications: ["Forklift licence"],
          skills: [],
        }
      : { title: "", requirements: [{ text: "Underwater welding", level: "must" }], duties: [] };
  const { job, results } = await staged({ parse: {} }, { candidates: [prose] });
  expect(job.requirements).toEqual(plain.job.requirements);
  expect(results[0].factors[0].parts[0].evidence[0].quote).toBe("pipe welder");
  expect(results[0].requirements.find(({ text }) => text.startsWith("Forklift")).status).toBe("missing");
});

it.each([
  ["model", ({ score }) => `The score is ${score}, with TIG welding met.`],
  ["template", () => "They have 17 years of TIG welding."],
  ["template", () => "They also know python."],
  ["template", () => "They are at home with Frobnitz."],
])("narration is by the %s", async (by, text) => {
  script = (data) => ({ text: text(data) });
  expect((await staged({ narrate: { top: 1 } })).results[0].narration.by).toBe(by);
  expect(JSON.stringify(requests)).not.toContain("tanks");
});

it.each([
  ["rrf", ["a", "d", "b", "c"]],
  ["weighted", ["b", "a", "d", "c"]],
  ["geometric", ["b", "c", "a", "d"]],
])("%s fusion weighs ranks, margins or agreement", (method, order) => {
  const list = (scores) => Object.entries(scores).map(([id, score]) => ({ id, score }));
  const fused = fuseLists([list({ a: 10, b: 9, c: 2, d: 0 }), list({ d: 1, c: 0.5, b: 0.4, a: 0 })], { method });
  expect(fused.map(({ id }) => id)).toEqual(order);
});

it.each([
  [{ rerank: [{ method: "listwise" }] }, /listwise needs a language model/],
  [{ encoder: { modell: "x" } }, /at encoder/],
  [{ llm: { endpoint: "file:///x", model: "m" } }, /at llm.endpoint/],
])("names the fault in a configuration", (settings, cause) => expect(() => checkConfig(settings)).toThrow(cause));

it("fuses a list whose scores come in blocks by rank, and embeds a title in capitals in lower case", async () => {
  script = ({ input }) => ({
    data: input.map((text, index) => ({ index, embedding: text === "Cook" ? [0, 1] : [1, 0] })),
  });
  const stages = await openStages({ encoder: llm });
  const texts = new Map(["Cook", "Chef", "CEO"].map((text) => [text, text]));
  const refine = await listRefiner(stages, { subject: "titles", texts, ordinal: true }, ["KITCHEN HAND"], []);
  const hits = await refine(
    "KITCHEN HAND",
    [0.9, 0.7, -8].map((score, at) => ({ id: [...texts.keys()][at], score })),
  );
  await stages.close();
  expect(hits.map(({ id }) => id)).toEqual(["Cook", "Chef", "CEO"]);
  expect(requests.flatMap(({ input }) => input).sort()).toEqual(["CEO", "Chef", "Cook", "kitchen hand"]);
});
