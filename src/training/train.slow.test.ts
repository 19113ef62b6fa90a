import { expect, it } from "vitest";
import { BagEncoder } from "../encoder/bag.ts";
import { dot } from "../encoder/vectors.ts";
import { joinCatalogs, newOccupation } from "../taxonomy/sources/catalog.ts";
import { train } from "./train.ts";

const occupation = (id, en, de) => ({ ...newOccupation(id, "esco"), labels: { en, de } });
const catalog = joinCatalogs({
  occupations: [occupation("a", ["zorblat"], ["Quillion"]), occupation("b", ["fizzwick"], ["Mumpitz"])],
});
const trained = (seed) => train(catalog, { seed, epochs: 1, dimensions: 32, lexicon: false });

it("gives the same bytes for one seed and others for another", () => {
  const { fingerprint } = trained(1);
  expect(trained(1).fingerprint).toBe(fingerprint);
  expect(trained(2).fingerprint).not.toBe(fingerprint);
});

it("learns across languages from nothing", () => {
  const encoder = new BagEncoder(trained(1));
  const cosine = (a, b) => dot(encoder.embed(a), encoder.embed(b));
  expect(cosine("Buchhalter", "accountant")).toBeGreaterThan(cosine("Buchhalter", "welder") + 0.3);
});
