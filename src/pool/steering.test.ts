import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { addWords } from "../ranking/in-words.ts";
import { RECRUITER } from "../scoring/preset.ts";
import { AD, AS_OF, file, newPoolPath, people, resume, tracesOf } from "./pool.fixture.ts";
import { openPool } from "./pool.ts";

let pool;
let path: string;
beforeEach(async () => {
  path = newPoolPath();
  pool = await openPool(path);
  await pool.addResumes(people());
  await pool.addJobs([file("nurse.txt", AD)]);
});
afterEach(() => pool.close());

const rank = async (options = {}) =>
  pool.rankPeople((await pool.job("nurse")).job, { ...(await pool.scoringFor({}, "nurse")), asOf: AS_OF, ...options });
const show = async (actor: string, options = {}) => pool.logShowing(await rank(options), { job: "nurse", actor });

it("keeps a job's criteria and weights, for its own preset", async () => {
  await pool.setSteering("nurse", { must: ["Spanish"], weights: { duties: 2 } });
  const { job, weights } = await rank();
  expect([job.requirements.at(-1).text, weights.duties]).toEqual(["Spanish", 2]);
  expect(await pool.scoringFor({ preset: "teac" }, "nurse")).toMatchObject({ criteria: { must: ["Spanish"] } });
  await expect(pool.setSteering("nurse", { must: ["women only"] })).rejects.toMatchObject({
    code: "protected-criterion",
  });
});

describe("learning", () => {
  /** A recruiter who takes whoever speaks Spanish, whatever their work. */
  async function decideOnSpanish() {
    const titles = ["Charge Nurse", "Staff Nurse", "Care Assistant", "Accountant"];
    const applicants = Array.from({ length: 24 }, (_, at) => ({
      id: `p${at}`,
      speaks: at % 3 === 0,
      title: titles[at % 4],
    }));
    await pool.addResumes(
      applicants.map(({ id, speaks, title }, at) =>
        file(
          `${id}.txt`,
          resume({
            name: `Kim ${String.fromCharCode(65 + at)}very`,
            title,
            languages: speaks ? "Spanish (C2)" : "French (C2)",
          }),
        ),
      ),
    );
    for (const job of ["a", "b", "c"]) {
      await pool.addJobs([file(`${job}.txt`, `${AD.replace("Charge Nurse", `Charge Nurse, Ward ${job}`)}- Spanish\n`)]);
      for (const { id, speaks } of applicants) await pool.decide(job, id, { verdict: speaks ? "yes" : "no" });
    }
  }

  it("takes effect only when accepted, by versions that can be rolled back", async () => {
    await decideOnSpanish();
    const proposal = await pool.learn({ asOf: AS_OF });
    expect(proposal).toMatchObject({ change: true, decisions: 72, jobs: 3 });
    expect(proposal.learned.languages).toBeGreaterThan(3 * RECRUITER.weights.languages);
    expect((await rank()).weights).toEqual(RECRUITER.weights);

    await pool.acceptWeights(proposal, "kim");
    await pool.acceptWeights({ ...proposal, learned: { ...proposal.learned, role: 1 } });
    expect(await rank()).toMatchObject({ learned: 2, weights: { role: 1 } });
    expect((await pool.scoringFor({ preset: "teac" })).learned).toBeUndefined();
    await pool.rollBackWeights();
    expect(await rank()).toMatchObject({ learned: 1, weights: proposal.learned });
    await expect(pool.acceptWeights(await pool.learn({ asOf: AS_OF }))).rejects.toThrow(/No change is proposed/);
    await pool.rollBackWeights();
    expect((await rank()).weights).toEqual(RECRUITER.weights);
    expect((await pool.weightsHistory()).map(({ state }) => state)).toEqual(["rolled back", "rolled back"]);
    await expect(pool.rollBackWeights()).rejects.toThrow(/No learned weights/);
  });
});

describe("demographics", () => {
  it("change no ranking, feed the audit, and go with the person", async () => {
    const before = await rank();
    await pool.setDemographics([
      { id: "ana", sex: "Female", race: "Quenya" },
      { id: "ben", sex: "male" },
    ]);
    await pool.setDemographics([{ id: "ana", sex: "female" }]);
    expect(await rank()).toEqual(before);
    await pool.apply("nurse", ["ana", "ben", "cem"]);
    await pool.decide("nurse", "ana", { verdict: "yes" });
    await pool.decide("nurse", "ben", { stage: "rejected" });
    const { selection, scoring, unknown } = await pool.impact({ job: "nurse", asOf: AS_OF });
    expect(selection.slice(0, 3).map(({ category, rate }) => [category, rate])).toEqual([
      ["female", 1],
      ["male", 0],
      ["quenya", 1],
    ]);
    expect([scoring[0].rate, unknown.find(({ table }) => table === "scoring").count]).toEqual([1, 1]);
    await pool.erase("person", ["ana"]);
    expect(tracesOf(path, ["Quenya"])).toEqual([]);
  });

  it("are audited against the scores that were shown", async () => {
    await pool.setDemographics([{ id: "ana", sex: "female" }]);
    await pool.apply("nurse", ["ana"]);
    const key = await show("kim", { weights: { role: 9 } });
    expect((await pool.impact()).median).toBe((await pool.shownResult(key, "ana")).score);
  });
});

describe("the log", () => {
  it("says who saw what, and what they then decided", async () => {
    const first = await show("kim", { top: 2 });
    await show("lee", { top: 1, blind: true, weights: { role: 9 } });
    await pool.decide("nurse", "ana", { verdict: "yes", actor: "kim" });
    const [lee, kim] = await pool.decisionLog({ job: "nurse" });
    expect(lee).toMatchObject({
      actor: "lee",
      blind: true,
      weights: { role: 9 },
      shown: [{ person: "ana", decisions: [] }],
    });
    expect(kim).toMatchObject({
      key: first,
      blind: false,
      versions: (await rank()).versions,
      shown: [
        { rank: 1, decisions: [{ verdict: "yes" }] },
        { person: "ben", decisions: [] },
      ],
    });
    expect(await pool.decisionLog({ person: "ben" })).toMatchObject([{ key: first, shown: [{ person: "ben" }] }]);
    expect(JSON.stringify(await pool.shownResult(lee.key, "ana"))).not.toMatch(/Ana|Ruiz/);
  });

  it("shows an explanation again as it was, whatever has changed, and keeps it once", async () => {
    const ranking = await rank();
    const key = await show("kim");
    expect([await show("kim"), await show("lee")]).toEqual([key, key + 1]);
    expect(await pool.store.db.selectFrom("explanations").selectAll().execute()).toHaveLength(5);
    await pool.setSteering("nurse", { must: ["Kubernetes"] });
    await pool.addResumes([file("ana.txt", resume({ title: "Florist" }))], { id: "ana" });
    expect(await pool.shownResult(key, "ana")).toEqual({ ...ranking.results[0], channels: undefined });
  });

  it("is part of a person's record: exported with it, and erased with it", async () => {
    const ranking = await rank();
    addWords(ranking.results, "en");
    await pool.logShowing(ranking, { job: "nurse" });
    const tables = [];
    for await (const { table } of pool.exportOne("person", "ben")) tables.push(table);
    expect(tables).toEqual(expect.arrayContaining(["explanations", "placings"]));
    const traces = ["Ben Okoro", "Assisted the charge nurse"];
    expect(tracesOf(path, traces)).toEqual(traces);
    await pool.erase("person", ["ben"]);
    expect(tracesOf(path, traces)).toEqual([]);
    expect((await pool.decisionLog())[0].shown.map(({ rank }) => rank)).toEqual([1, 3, 4, 5]);
  });
});
