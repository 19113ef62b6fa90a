import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { adaptiveWeights, fuse } from "./fusion.ts";
import { screen } from "./screening.ts";
import { SIGNALS } from "./signals.ts";

const ranked = (keys, scores = keys.map((_, at) => 9 - at)) => ({ keys, scores });

test("agreement between channels wins, and each hit keeps its ranks", () => {
  const channels = { lexical: ranked([1, 2]), dense: ranked([3, 2]), graph: ranked([4, 5], [1, 1]) };
  const hits = fuse(channels, { lexical: 1, dense: 1, graph: 1 });
  expect(hits[0]).toEqual({ key: 2, score: 2 / 62, ranks: { lexical: 2, dense: 2 } });
  expect(hits.slice(3).map(({ ranks }) => ranks)).toEqual([{ graph: 1 }, { graph: 1 }]);
  expect(fuse(channels, { lexical: 0, dense: 1, graph: 0 }).map(({ key }) => key)).toEqual([3, 2]);
});

test("a short query leans on the graph, and a long one on the text", () => {
  const [short, long] = [2, 200].map((length) => adaptiveWeights({ stems: Array(length) } as any));
  expect(short.graph).toBeGreaterThan(Math.max(short.lexical, short.dense));
  expect(long.graph).toBeLessThan(Math.min(long.lexical, long.dense));
});

async function screened(scoreOf: (signals: number[], random: () => number) => number, promise = (_: number) => 1) {
  const random = seededRandom(1);
  const signals = Array.from({ length: 1000 }, (_, place) =>
    Object.keys(SIGNALS).map((_, at) => (at ? promise(place) * random() : 1)),
  );
  const scores = signals.map((own) => scoreOf(own, random));
  const scored = new Set<number>();
  let looked = 0;
  await screen(
    {
      count: signals.length,
      signals: async (from, to) => {
        looked = to;
        return signals.slice(from, to);
      },
      scores: async (places) => places.map((place) => scored.add(place) && scores[place]),
    },
    20,
  );
  const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, 20);
  return { looked, scored: scored.size, found: best.filter((place) => scored.has(place)).length };
}

test("screening learns weights that are unlike its first guess", async () => {
  const { scored, found } = await screened((signals, random) => 30 * signals.at(-2) + 10 * signals[3] + random());
  expect(found).toBeGreaterThanOrEqual(19);
  expect(scored).toBeLessThan(200);
});

test("screening scores nearly everyone when the signals say nothing", async () => {
  expect((await screened((_, random) => 100 * random())).found).toBeGreaterThanOrEqual(19);
});

test("screening looks no further than the channels' order is worth", async () => {
  const { looked, found } = await screened(
    (signals) => 50 * signals[1],
    (place) => 0.99 ** place,
  );
  expect(found).toBe(20);
  expect(looked).toBeLessThan(500);
});
