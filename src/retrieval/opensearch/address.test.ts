import { expect, test } from "vitest";
import { parseAddress } from "./address.ts";

test("an address holds every setting, and its location no secret", () => {
  expect(parseAddress("https://kim:p%40ss@one:9200/hr/?node=two:9200&shards=4&replicas=0&ca=ca.pem")).toEqual({
    nodes: ["https://one:9200", "https://two:9200"],
    location: "https://one:9200/hr?node=two:9200&shards=4&replicas=0&ca=ca.pem",
    prefix: "hr",
    auth: { username: "kim", password: "p@ss" },
    tls: { ca: "ca.pem" },
    shards: 4,
    replicas: 0,
  });
});

test.each([
  "one:9200",
  "http://kim:secret@one/*",
  "http://kim:secret%@one",
  "http://kim:secret@one?shard=2",
  "http://one?shards=0",
  "http://one?vectors=hnsw",
  "http://one?ca=ca.pem",
  "http://one?node=kim:secret@two",
])("%s is refused", (address) =>
  expect(() => parseAddress(address)).toThrow(
    expect.objectContaining({ code: "bad-argument", message: expect.not.stringContaining("secret") }),
  ),
);
