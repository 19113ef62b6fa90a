import { table } from "../harness.ts";

type PerProfile = Record<"recordBytes" | "indexBytes" | "copySeconds" | "indexSeconds", number>;

const POOLS = [1e7, 1e8];
/** A choice, not a measurement: one thread searches a shard, so its size bounds the time of a query. */
const PER_SHARD = 2e6;

export function sizingTable({ recordBytes, indexBytes, copySeconds, indexSeconds }: PerProfile): string {
  const bytes = (name: string, each: number) => [
    name,
    `${(each / 1e3).toFixed(1)} kB`,
    ...POOLS.map((size) => `${Math.round((each * size) / 1e9).toLocaleString("en")} GB`),
  ];
  const time = (name: string, each: number) => [
    name,
    `${(each * 1e3).toFixed(2)} ms`,
    ...POOLS.map((size) => `${((each * size) / 3600).toFixed(1)} h`),
  ];
  return table(
    ["", "One profile", ...POOLS.map((size) => `${size / 1e6} million`)],
    [
      bytes("PostgreSQL, tables and their indexes", recordBytes),
      bytes("OpenSearch, primary shards", indexBytes),
      bytes("OpenSearch, with one replica", 2 * indexBytes),
      time("`pool copy` to PostgreSQL", copySeconds),
      time("Building the index, without replicas", indexSeconds),
      ["Shards, at 2 million profiles each", "", ...POOLS.map((size) => size / PER_SHARD)],
    ],
  );
}
