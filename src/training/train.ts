import { addTo, dot, randomize } from "../encoder/vectors.ts";
import { bytesPerRow, type Row, Weights } from "../encoder/weights.ts";
import { mean } from "../numbers.ts";
import { seededRandom } from "../random.ts";
import type { Catalog } from "../taxonomy/sources/catalog.ts";
import { fit, type Progress } from "./fit.ts";
import { Dealer, type Lesson, textsOf } from "./lesson.ts";
import { occupationLessons } from "./lessons/occupations.ts";
import { skillLessons } from "./lessons/skills.ts";
import { fieldLessons, glossaryLesson, paraphraseLesson } from "./lessons/written.ts";
import { Material } from "./material.ts";
import { Network } from "./network.ts";
import { type Rarity, rarityIn } from "./rarity.ts";
import { RECIPE, type Recipe } from "./recipe.ts";
import { Vocabulary } from "./vocabulary.ts";

const RATE = 0.5;
/** The length of each kind of row before training. The random part lets a rare word match itself. */
const FIRST_LENGTHS = { word: 0.2, piece: 0.3, pair: 0, concept: 0.5 };
const MOST_BYTES = 19_500_000;
/** Pieces serve only the words that have no row. */
const PIECE_WORTH = 0.3;

/** Words in this many texts have settled, and give the scale of lengths. */
const WELL_KNOWN = 20;
/** Rare words are seen too seldom to grow to the length that they deserve. */
const RARITY_GAIN = 0.5;

export interface TrainOptions extends Partial<Recipe> {
  /** More to learn, such as a teacher model's neighbours. */
  lessons?: Lesson[];
  onProgress?: Progress;
}

function lessonsOf(material: Material): Lesson[] {
  const { skillObjective, translation, writtenText } = material.recipe;
  return [
    ...occupationLessons(material),
    ...(skillObjective ? skillLessons(material) : []),
    ...(translation ? [glossaryLesson()] : []),
    ...(writtenText ? [paraphraseLesson(material), ...fieldLessons(material)] : []),
  ];
}

/** The rows that moved texts the most, as many as fit. A word's row takes in its pieces, so serving it is one look-up. */
function rowsToKeep(network: Network, vocabulary: Vocabulary, rarityOf: Rarity): Row[] {
  const ranked = vocabulary.entries
    .map((entry, row) => {
      const vector = network.row(row);
      return { ...entry, row, worth: entry.count * dot(vector, vector) * (entry.kind === "piece" ? PIECE_WORTH : 1) };
    })
    .filter(({ kind }) => kind !== "concept")
    .sort((a, b) => b.worth - a.worth);
  const kept = ranked.slice(0, MOST_BYTES / bytesPerRow(network.dimensions));
  for (const { row } of kept) {
    const spelling = vocabulary.spellings[row];
    for (const piece of spelling?.rows ?? []) addTo(network.row(row), network.row(piece), spelling!.weight);
  }
  const lengthOf = ({ row }: { row: number }) => Math.sqrt(dot(network.row(row), network.row(row)));
  const usualLength = mean(kept.filter(({ term, count }) => term && count >= WELL_KNOWN).map(lengthOf)) || 1;
  return kept.map((entry) => {
    const rarity = entry.term ? rarityOf(entry.term, lengthOf(entry) / usualLength) : 0;
    const gain = entry.kind === "piece" ? 1 : 1 + RARITY_GAIN * (rarity - 0.5);
    return {
      feature: entry.feature,
      vector: addTo(new Float32Array(network.dimensions), network.row(entry.row), gain),
      rarity,
    };
  });
}

/** Trains an encoder from nothing, on taxonomies and the text under `model/`. The same input and options give the same bytes. */
export function train(taxonomies: Catalog, options: TrainOptions = {}): Weights {
  const recipe = { ...RECIPE, ...options };
  const random = seededRandom(recipe.seed);
  const material = new Material(taxonomies, recipe, random);
  const lessons = [...lessonsOf(material), ...(options.lessons ?? [])];
  const vocabulary = new Vocabulary(lessons.flatMap(textsOf));
  const dealers = lessons.map((lesson) => new Dealer(lesson, vocabulary, random, recipe.curriculum));
  const network = new Network(vocabulary.spellings, recipe.dimensions, random);
  for (const [row, { kind }] of vocabulary.entries.entries()) randomize(network.row(row), FIRST_LENGTHS[kind], random);
  fit(network, dealers, { epochs: recipe.epochs, rate: RATE, onProgress: options.onProgress }, random);
  return Weights.of(rowsToKeep(network, vocabulary, rarityIn(material.catalog)), recipe.dimensions);
}
