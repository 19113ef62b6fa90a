import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, expect, it } from "vitest";
import { PEOPLE } from "../pool/pool.fixture.ts";
import { openStages } from "../stages/stages.ts";
import { AD, TELLING, testServer, ZELDA } from "./server.fixture.ts";

const sent = [];
const endpoint = createServer(async (request, response) => {
  sent.push(await text(request));
  response.writeHead(200, { "content-type": "application/json", connection: "close" });
  response.end(JSON.stringify({ choices: [{ message: { content: '{"ids": [2, 1]}' } }] }));
});
await once(endpoint.listen(0, "127.0.0.1"), "listening");
const llm = { endpoint: `http://127.0.0.1:${endpoint.address().port}/v1`, model: "scripted", retries: 0 };
const stages = await openStages({ llm, rerank: [{ method: "listwise", top: 2 }] });
afterAll(() => stages.close().then(() => endpoint.close()));

const api = await (await testServer({ stages })).account("rey", "recruiter");
const job = "nurse";
await api("PUT /v1/jobs/{job}", { job, body: { text: AD } });
await api("PUT /v1/jobs/{job}", { job: "welder", body: { text: "Welder\n\nRequirements\n- TIG welding" } });
for (const [person, text] of Object.entries({ zelda: ZELDA, ben: PEOPLE.ben }))
  await api("PUT /v1/people/{person}", { person, body: { text, job } });

const RAN = [{ stage: "listwise", model: "scripted", status: "ran" }];

it.each([
  ["POST /v1/rank/people", { jobId: job, reveal: true }],
  ["POST /v1/rank/jobs", { text: ZELDA }],
  ["POST /v1/score", { ad: AD, blind: true, resumes: [{ text: ZELDA }, { text: PEOPLE.cem }] }],
])("%s says which stages ran, and sends them no identity", async (name, body) => {
  const { stages, results } = await api(name, { body });
  expect(stages).toEqual(RAN);
  expect(results[0].steps.map(({ rank }) => rank)).toEqual([2, 1]);
  expect(sent.join()).not.toMatch(TELLING);
});

it("reorders titles too, but leaves the shortlist in order of score", async () => {
  expect((await api("GET /v1/titles/similar", { query: { title: "Welder" } })).stages).toEqual(RAN);
  expect((await api("GET /v1/settings")).optionalStages).toEqual(["listwise"]);
  const { stages, results } = await api("GET /v1/jobs/{job}/shortlist", { job });
  expect([stages, results[0].score > results[1].score]).toEqual([undefined, true]);
});
