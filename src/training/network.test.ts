import { expect, it } from "vitest";
import { addTo, dot, normalize, randomize } from "../encoder/vectors.ts";
import { seededRandom } from "../random.ts";
import { Network } from "./network.ts";

const [ROWS, DIMENSIONS] = [24, 32];
const queries = Array.from({ length: 400 }, (_, index) => [16 + (index % 8), 16 + ((index + 3) % 8)]);
const batch = {
  queries,
  keys: Array.from({ length: 16 }, (_, row) => [row]),
  targets: queries.map((_, index) => ({ keys: [index % 8, 8 + (index % 8)], shares: [0.75, 0.25] })),
  sharpness: 5,
};

function fresh() {
  const random = seededRandom(3);
  const network = new Network(Array(ROWS).fill(undefined), DIMENSIONS, random);
  for (let row = 0; row < ROWS; row++) randomize(network.row(row), 1, random);
  return network;
}

/** The same loss, plainly written. */
function lossOf(network) {
  const embed = (bag) =>
    normalize(bag.reduce((sum, row) => addTo(sum, network.row(row)), new Float32Array(DIMENSIONS)));
  const losses = queries.slice(0, 8).map((query, index) => {
    const logits = batch.keys.map((key) => batch.sharpness * dot(embed(query), embed(key)));
    const total = logits.reduce((sum, logit) => sum + Math.exp(logit), 0);
    return Math.log(total) - 0.75 * logits[index] - 0.25 * logits[8 + index];
  });
  return losses.reduce((sum, loss) => sum + loss) / losses.length;
}

it("computes the cross-entropy", () => {
  expect(fresh().learn(batch, 0)).toBeCloseTo(lossOf(fresh()), 2);
});

it.each([2, 18])("moves row %i against its numerical gradient", (row) => {
  const network = fresh();
  const before = network.row(row).slice();
  const downhill = before.map((value, index) => {
    const lossAt = (shift) => {
      network.row(row)[index] = value + shift;
      return lossOf(network);
    };
    const drop = lossAt(-0.01) - lossAt(0.01);
    network.row(row)[index] = value;
    return drop;
  });
  network.learn(batch, 0.1);
  expect(dot(normalize(addTo(network.row(row).slice(), before, -1)), normalize(downhill))).toBeGreaterThan(0.98);
});

it("holds a stiff row still while the rest learn", () => {
  const network = fresh();
  const [before, loss] = [network.row(0).slice(), lossOf(network)];
  network.stiffen(0, Number.POSITIVE_INFINITY);
  for (let step = 0; step < 20; step++) network.learn(batch, 0.5);
  expect([...network.row(0)]).toEqual([...before]);
  expect(lossOf(network)).toBeLessThan(loss / 2);
});
