import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.ts";
import { perQuery } from "./metrics.ts";
import { rankBiasedOverlap } from "./rbo.ts";
import { bootstrapInterval, pairedTest } from "./significance.ts";
import { submissionZip } from "./submission.ts";
import { formatRun, parseQrels, parseRun } from "./trec.ts";

const runOf = (...ids: string[]) => new Map([["q", ids.map((id, at) => ({ id, score: -at }))]]);
const qrels = parseQrels("q 0 a 2\nq 0 b 1\nq 0 c 1\nq 0 x 0\n");

describe("metrics", () => {
  const run = runOf("x", "b", "y", "a");
  it.each([
    ["map", (1 / 2 + 2 / 4) / 3],
    ["mrr", 1 / 2],
    ["p@2", 1 / 2],
    ["p@10", 2 / 10],
    ["recall@2", 1 / 3],
    ["rp@5", 2 / 3],
    ["ndcg", (1 / Math.log2(3) + 2 / Math.log2(5)) / (2 + 1 / Math.log2(3) + 1 / 2)],
    ["ndcg-binary", (1 / Math.log2(3) + 1 / Math.log2(5)) / (1 + 1 / Math.log2(3) + 1 / 2)],
  ])("%s follows its definition", (name, value) => expect(perQuery(qrels, run, name)[0]).toBeCloseTo(value, 12));

  it("names a metric that it does not know", () => expect(() => perQuery(qrels, run, "f1")).toThrow(/no metric "f1"/));

  it("scores a query that the run lacks as 0, and says so", () => {
    const [report] = evaluate(parseQrels("q 0 a 1\nr 0 a 1"), [runOf("a")]);
    expect(report).toMatchObject({ unanswered: ["r"], metrics: { map: { mean: 0.5 } } });
  });
});

describe("rank-biased overlap", () => {
  const list = fc.uniqueArray(fc.integer({ min: 0, max: 30 }).map(String), { minLength: 1 });
  it("is 1 for one order, symmetric, and within 0 and 1", () =>
    fc.assert(
      fc.property(list, list, (a, b) => {
        expect(rankBiasedOverlap(a, a)).toBe(1);
        expect(rankBiasedOverlap(a, b)).toBeCloseTo(rankBiasedOverlap(b, a), 12);
        expect(rankBiasedOverlap(a, b)).toBeLessThanOrEqual(1);
      }),
    ));
  it("loses the weight of the first rank when the first two swap", () =>
    expect(rankBiasedOverlap(["a", "b", "c"], ["b", "a", "c"])).toBeCloseTo(0.9, 12));
  it("is 0 for nothing in common", () => expect(rankBiasedOverlap(["a", "b"], ["c", "d"])).toBeCloseTo(0, 12));
});

describe("significance", () => {
  it("gives the exact p for five wins of five", () =>
    expect(pairedTest([1, 2, 3, 4, 5], [0, 0, 0, 0, 0])).toBe(2 / 32));
  it("finds nothing between equal runs", () => expect(pairedTest([0.2, 0.4], [0.2, 0.4])).toBe(1));
  it("agrees with the normal interval on many queries", () => {
    const [low, high] = bootstrapInterval(Array.from({ length: 400 }, (_, at) => at % 2));
    expect([low, high]).toEqual([expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)]);
  });
});

describe("TREC files", () => {
  it("keep their order through ties, even as 32-bit floats", () =>
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1 }), (scores) => {
        const hits = scores.sort((a, b) => b - a).map((score, at) => ({ id: `d${at}`, score }));
        const read = parseRun(formatRun(new Map([["q", hits]]))).get("q");
        expect(read.map(({ id }) => id)).toEqual(hits.map(({ id }) => id));
        expect(new Set(read.map(({ score }) => Math.fround(score))).size).toBe(hits.length);
      }),
    ));

  it.each([
    ["tabs under a header", "q_id\titer\tc_id\trel\r\nq\t0\ta\t2\r\n"],
    ["commas and quotes", '"q","0","a","2"\n\n'],
    ["semicolons under a title", "My labels;;;\n;;;\nq;0;a;2,0\n"],
  ])("are read with %s", (_, text) => expect(parseQrels(text)).toEqual(parseQrels("q 0 a 2")));

  it("point at a bad or repeated line", () => {
    expect(() => parseQrels("q 0 a 1\nq 0 b", "labels")).toThrow(/labels, line 2/);
    expect(() => parseQrels("q\t\ta\t1\nq 0 b 1", "labels")).toThrow(/labels, line 1/);
    expect(() => parseRun("q Q0 a 1 2 t\nq Q0 a 2 1 t")).toThrow(/second time/);
  });

  it("pack into a flat submission", () =>
    expect(Object.keys(unzipSync(submissionZip("team", [["en-es", runOf("a")]])))).toEqual(["run_en-es_team.trec"]));
});
