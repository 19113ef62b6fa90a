import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOf, indexContract, update } from "../contract.fixture.ts";
import { and, DamagedIndex } from "../search-index.ts";
import { Best } from "./best.ts";
import { embeddedIndex } from "./embedded-index.ts";
import { SEGMENT_DOCUMENTS } from "./format.ts";
import { nextMerge } from "./merge-policy.ts";

const newPath = () => join(mkdtempSync(join(process.env.METIER_HOME, "index-")), "index");

indexContract("The embedded index", async () => {
  const path = newPath();
  return () => embeddedIndex(path);
});

test("the last document of a full segment, and those past it, are found", async () => {
  const index = embeddedIndex(newPath());
  const count = SEGMENT_DOCUMENTS + 2;
  await update(
    index,
    Array.from({ length: count }, (_, at) => documentOf(at + 1, at >= count - 3 ? "a last one" : "a")),
  );
  await update(index, [], [1]);
  await index.purge();
  const found = await index.search({
    kind: "person",
    match: { type: "phrase", terms: ["a", "last"] },
    list: 9,
    counts: [and()],
  });
  expect([found.listed, found.counts]).toEqual([[count, count - 1, count - 2], [count - 1]]);
  await index.close();
});

test("a purge leaves no word of a dropped or replaced document in the files", async () => {
  const path = newPath();
  const index = embeddedIndex(path);
  await update(
    index,
    Array.from({ length: 20 }, (_, at) => documentOf(at + 1, `zebrafinch${at + 1}x`)),
  );
  await update(index, [documentOf(2, "other")], [1]);
  await index.purge();
  const files = readdirSync(dirname(path))
    .map((name) => readFileSync(join(dirname(path), name), "latin1"))
    .join();
  expect(["zebrafinch1x", "zebrafinch2x", "zebrafinch3x"].map((word) => files.includes(word))).toEqual([
    false,
    false,
    true,
  ]);
  await index.close();
});

test("a changed byte is noticed, and never answered from", async () => {
  const path = newPath();
  const index = embeddedIndex(path);
  await update(index, [documentOf(1, "zebrafinch")]);
  await index.close();
  writeFileSync(path, readFileSync(path, "latin1").replace("wzebrafinch", "wzebrafench"), "latin1");
  await expect(index.search({ kind: "person", match: { type: "phrase", terms: ["zebrafinch"] } })).rejects.toThrow(
    DamagedIndex,
  );
  await expect(index.verify()).rejects.toThrow(DamagedIndex);
  await index.close();
});

test("segments stay few, and within their size, however documents arrive", () =>
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 4096 })), {
        maxLength: 400,
        size: "max",
      }),
      (sizes) => {
        let segments = [];
        for (const size of sizes) {
          segments.push({ kind: "person", size, deleted: [] });
          for (let group = nextMerge(segments); group.length; group = nextMerge(segments)) {
            expect(group.length).toBeGreaterThan(1);
            segments = [
              ...segments.filter((entry) => !group.includes(entry)),
              { ...group[0], size: group.reduce((all, { size }) => all + size, 0) },
            ];
          }
        }
        expect(Math.max(0, ...segments.map(({ size }) => size))).toBeLessThanOrEqual(SEGMENT_DOCUMENTS);
        expect(segments.filter(({ size }) => 2 * size <= SEGMENT_DOCUMENTS).length).toBeLessThan(40);
      },
    ),
  ));

test("the best few are those of a full sort", () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -2, max: 6 }), { maxLength: 200, size: "max" }),
      fc.integer({ min: 1, max: 20 }),
      (scores, depth) => {
        const keys = Uint32Array.from(scores, (_, at) => ((at * 37) % 211) + 1);
        const best = new Best(depth);
        best.offer(keys, Float32Array.from(scores), new Uint8Array(keys.length).fill(1));
        const sorted = [...scores.keys()]
          .filter((at) => scores[at] > 0)
          .sort((a, b) => scores[b] - scores[a] || keys[b] - keys[a]);
        expect([...best.ranked().keys]).toEqual(sorted.slice(0, depth).map((at) => keys[at]));
      },
    ),
  ));
