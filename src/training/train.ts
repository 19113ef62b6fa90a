import { addTo, dot } from "../encoder/vectors.ts";
import { type Row, Weights } from "../encoder/weights.ts";
import { seededRandom } from "../random.ts";
import { fit } from "./fit.ts";
import { Dealer, type Lesson, textsOf } from "./lesson.ts";
import { Network } from "./network.ts";
import { Vocabulary } from "./vocabulary.ts";

const K = (name: string, value: number) => Number(process.env[name] ?? value);

export function train(lessons: Lesson[]): Weights {
  const random = seededRandom(K("SEED", 1));
  const dimensions = K("D", 256);
  const texts = lessons.flatMap(textsOf);
  const vocabulary = new Vocabulary(texts);
  const dealers = lessons.map((lesson) => new Dealer(lesson, vocabulary, random));
  const network = new Network(vocabulary.spellings, dimensions, random);
  const lengths = { word: K("IW", 0.5), piece: K("IP", 0.5), pair: 0, concept: 0.5 };
  for (const [row, { kind }] of vocabulary.entries.entries()) {
    const vector = network.row(row);
    const size = lengths[kind] * Math.sqrt(12 / dimensions);
    for (let index = 0; index < dimensions; index++) vector[index] = size * (random() - 0.5);
  }
  const cpu = () => (process.cpuUsage().user / 1e6).toFixed(0);
  const before = cpu();
  const losses = fit(network, dealers, { epochs: K("E", 2), rate: K("LR", 0.5) }, random);
  if (process.env.V)
    console.log(
      before,
      cpu(),
      dealers.map((d) => `${d.lesson.name} ${d.batchesPerEpoch | 0} ${losses[d.lesson.name]?.toFixed(2)}`),
      ["word", "pair", "piece"].map((k) => vocabulary.entries.filter((e) => e.kind === k).length),
    );
  const rows: (Row & { worth: number })[] = [];
  for (const [row, { kind, feature, count }] of vocabulary.entries.entries()) {
    if (kind === "concept") continue;
    const vector = network.row(row).slice();
    const worth = count * dot(vector, vector) * (kind === "piece" ? 0.3 : 1);
    const spelling = vocabulary.spellings[row];
    for (const piece of spelling?.rows ?? []) addTo(vector, network.row(piece), spelling!.weight);
    rows.push({ feature, vector, worth, rarity: Math.max(0, 1 - Math.log(count) / Math.log(30000)) });
  }
  return Weights.of(
    rows.sort((a, b) => b.worth - a.worth).slice(0, K("ROWS", Math.floor(19.6e6 / (dimensions / 2 + 9)))),
    dimensions,
  );
}
