import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { afterEach, expect, test, vi } from "vitest";
import { indexUrl } from "../../../scripts/cluster/services.ts";
import { admin, cluster, dropIndexes, newName } from "../../pool/postgres/cluster.fixture.ts";
import { DIMENSIONS, documentOf, indexContract, update, vectorOf } from "../contract.fixture.ts";
import { and } from "../search-index.ts";
import { parseAddress } from "./address.ts";
import { openSearchIndex } from "./opensearch-index.ts";

const open = (settings = "", name = newName()) =>
  openSearchIndex(parseAddress(indexUrl(cluster, settings)), name, async () => DIMENSIONS);
const listed = async (index, match = and()) => (await index.search({ kind: "person", match, list: Infinity })).listed;

afterEach(dropIndexes);

for (const vectors of ["scan", ...(cluster.knn ? ["knn"] : [])]) {
  const fresh = async () => open.bind(undefined, `vectors=${vectors}&shards=2&replicas=0`, newName());
  indexContract(`OpenSearch by ${vectors}`, fresh, { runs: 5 });
}

test("lists and ranks past the cluster's window of hits", async () => {
  const index = open("vectors=scan&replicas=0");
  const keys = Array.from({ length: 10_050 }, (_, at) => 10_050 - at);
  await update(
    index,
    keys.map((key) => documentOf(key, "node.js")),
  );
  const probe = { stems: [{ stem: "node.js", weight: 1 }], concepts: [], vector: vectorOf() };
  const { channels } = await index.search({ kind: "person", match: and(), probe, depth: 10_020 });
  expect([await listed(index), channels.lexical.keys]).toEqual([keys, keys.slice(0, 10_020)]);
});

test("one refused item fails the update, and the checkpoint stays", async () => {
  const index = open();
  const first = await update(index, [documentOf(1)]);
  const wrong = documentOf(3, "secret", { place: { lat: 999, lon: 0 } });
  await expect(update(index, [documentOf(2), wrong])).rejects.toThrow(/400: mapper_parsing_exception/);
  expect(await index.checkpoint()).toEqual(first);
});

test("writers that start together make one index, and the later state wins", async () => {
  const name = newName();
  const at = (position) => ({ edition: "test", position, stamp: "stamp" });
  await Promise.all([
    open("", name).apply({ put: [documentOf(2)], drop: [1] }, undefined, at(2)),
    open("", name).apply({ put: [documentOf(1)], drop: [] }, undefined, at(1)),
  ]);
  const index = open("", name);
  const from = await index.checkpoint();
  if (from.position === 1) await index.apply({ put: [documentOf(2)], drop: [1] }, from, at(2));
  expect([await listed(index), Object.keys(await admin(`/${name}-*/_alias`)).length]).toEqual([[2], 1]);
});

test("the old index answers until the new one is whole, and a drop reaches both", async () => {
  const name = newName();
  const index = open("", name);
  await update(index, [documentOf(1), documentOf(2)]);
  await expect(index.rebuild(() => Promise.reject(new Error("broken off")))).rejects.toThrow("broken off");
  await open("shards=2", name).rebuild(async (next) => {
    await update(next, [documentOf(1), documentOf(2), documentOf(3)]);
    await update(index, [], [1]);
    expect([await listed(index), await listed(next)]).toEqual([[2], [3, 2]]);
  });
  expect(await listed(index)).toEqual([3, 2]);
  expect(Object.values(await admin(`/${name}-*/_settings`))).toMatchObject([
    { settings: { index: { number_of_shards: "2" } } },
  ]);
});

test("purging leaves no word of a dropped document in the nodes' files", async () => {
  const index = open("replicas=0");
  const traces = () =>
    globSync(`${cluster.folder}/*/data/**`, { absolute: true }).filter((path) => {
      try {
        return readFileSync(path).includes("xylophonist");
      } catch {
        return false;
      }
    });
  await update(index, [documentOf(1, "xylophonist"), documentOf(2, "nurse")]);
  expect(traces()).not.toEqual([]);
  await update(index, [], [1]);
  // The cluster holds on to recent operations for half a minute, which is why workers purge again.
  await vi.waitUntil(() => index.purge().then(() => traces().length === 0), { timeout: 120_000, interval: 3000 });
  expect(await listed(index)).toEqual([2]);
});
