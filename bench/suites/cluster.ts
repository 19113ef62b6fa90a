import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { type Cluster, indexUrl, newDatabase, nodeUrl, provideCluster, query } from "../../scripts/cluster/services.ts";
import type { Job } from "../../src/jobs/job.ts";
import { mean } from "../../src/numbers.ts";
import { copyPool } from "../../src/pool/copy.ts";
import { openPool, type Pool } from "../../src/pool/pool.ts";
import { profileRows } from "../cluster/profile.ts";
import { type Ranked, timeRankings } from "../cluster/rankings.ts";
import { sizingTable } from "../cluster/sizing.ts";
import { quantile, type Suite, scratch, table, timed } from "../harness.ts";
import { madeUpPool, POOL_SIZE } from "../made-up-pool.ts";
import { newYorkAds } from "../pool/ads.ts";

const ADS = 20;
const SHAPE = "shards=2&replicas=0";

const seconds = async (work: () => Promise<unknown>) => (await timed(work)) / 1000;

async function digestOf(pool: Pool): Promise<string> {
  const hash = createHash("sha256");
  for await (const row of pool.exportAll()) hash.update(JSON.stringify(row));
  return hash.digest("hex");
}

async function copiedBack(original: Pool, shared: Pool): Promise<boolean> {
  const path = scratch("cluster-copy.db");
  rmSync(path, { force: true });
  await shared.backup(path);
  const back = await openPool(path);
  const same = (await digestOf(back)) === (await digestOf(original));
  await back.close();
  rmSync(path);
  return same;
}

function rowOf(name: string, rankings: Ranked[], embedded: Ranked[]) {
  const at = (q: number, part: "indexMs" | "addedMs", of = rankings) =>
    quantile(
      of.map((ranking) => ranking[part]),
      q,
    );
  const pairs = rankings.map(({ scores }, ad) =>
    [...scores].flatMap(([id, score]) => (embedded[ad]!.scores.has(id) ? score === embedded[ad]!.scores.get(id) : [])),
  );
  const overlaps = pairs.map((both, ad) => both.length / embedded[ad]!.scores.size);
  return [
    name,
    ...[at(0.5, "indexMs"), at(0.95, "indexMs"), at(0.5, "addedMs")].map((ms) => ms.toFixed(1)),
    `${(at(0.5, "addedMs") / at(0.5, "addedMs", embedded)).toFixed(2)}x`,
    ...[mean(overlaps), Math.min(...overlaps)].map((share) => `${(100 * share).toFixed(1)}%`),
    pairs.flat().filter((same) => !same).length,
  ];
}

/** An upper bound: a new segment holds each document's whole source until it is next merged. */
async function indexBytes(cluster: Cluster, alias: string): Promise<number> {
  const call = async (path: string, method = "POST") =>
    (await fetch(`${nodeUrl(cluster)}/${alias}/${path}`, { method })).json();
  await call("_flush");
  return (await call("_stats/store", "GET"))._all.primaries.store.size_in_bytes;
}

async function measure(cluster: Cluster, embedded: Pool, ads: Job[]): Promise<string> {
  const url = await newDatabase(cluster);
  const shared = await openPool(url, { index: indexUrl(cluster, SHAPE), tended: true });
  const scanning = await openPool(url, { index: indexUrl(cluster, `${SHAPE}&vectors=scan`), tended: true });
  try {
    const copySeconds = await seconds(() => copyPool(embedded.store, shared.store));
    console.error(`Copied in ${copySeconds} s`);
    const indexSeconds = await seconds(() => shared.catchUp());
    console.error(`Indexed in ${indexSeconds} s`);
    const [{ id }] = (await query(url, "select value::json->>'id' as id from settings where name = 'index'")) as [
      never,
    ];
    const identical = await copiedBack(embedded, shared);
    const pools = {
      Embedded: embedded,
      "OpenSearch, script scan": scanning,
      ...(cluster.knn && { "OpenSearch, k-NN": shared }),
    };
    const rankings = await timeRankings(Object.values(pools), ads);
    const profile = await profileRows(cluster, `metier-${id}`, ads, await embedded.knowledge());
    const [{ bytes }] = (await query(url, "select pg_database_size(current_database()) as bytes")) as [never];
    const perProfile = {
      recordBytes: Number(bytes) / POOL_SIZE,
      indexBytes: (await indexBytes(cluster, `metier-${id}`)) / POOL_SIZE,
      copySeconds: copySeconds / POOL_SIZE,
      indexSeconds: indexSeconds / POOL_SIZE,
    };
    return `## PostgreSQL and OpenSearch, with ${POOL_SIZE.toLocaleString("en")} profiles

Generated resumes, copied from an embedded pool to PostgreSQL and indexed in two shards on two OpenSearch nodes. All of them
share one machine with Metier. ${ADS} of New York City's ads are ranked for a top 20, one at a time, in a warm process.
"Index" is the time spent waiting for the index: its checkpoint, the query and the candidates' sketches. "Added" is all the
rest: loading, scoring and explaining. \`METIER_POOL_SIZE\` sets the size.

${table(
  [
    "Back end",
    "Index p50 ms",
    "Index p95 ms",
    "Added p50 ms",
    "Against embedded",
    "Top-20 overlap",
    "Worst ad",
    "Scores that differ",
  ],
  Object.keys(pools).map((name, at) => rowOf(name, rankings[at]!, rankings[0]!)),
)}

Copied to PostgreSQL and back, the pool exports ${identical ? "identically" : "DIFFERENTLY"}.

The parts of the query, each sent by itself: the median of the cluster's own time and of the round trip, in ms. "Untuned" is
the same request with OpenSearch's defaults for counting matches and for loading each hit's id and source.

${table(["Part", "In the cluster", "Round trip", "Round trip, untuned"], profile)}

### Sizing, as an estimate

The first column is measured. The others multiply it, and **have not been run**. Generated resumes are short plain text:
add the size of your own original files to the record, and expect longer resumes to take more of everything.

${sizingTable(perProfile)}`;
  } finally {
    await Promise.all([shared.close(), scanning.close()]);
  }
}

const suite: Suite = async () => {
  const [embedded, ads] = [await openPool(await madeUpPool(POOL_SIZE)), await newYorkAds(ADS)];
  const [cluster, end] = await provideCluster("-Xms1g -Xmx1g");
  return measure(cluster, embedded, ads).finally(() => Promise.all([end(), embedded.close()]));
};

export default suite;
