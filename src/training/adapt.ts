import { BagEncoder } from "../encoder/bag.ts";
import { Weights } from "../encoder/weights.ts";
import { MetierError } from "../errors.ts";
import { seededRandom } from "../random.ts";
import { allLabels, type Catalog, entryIn, labelOf, NAMED } from "../taxonomy/sources/catalog.ts";
import { readLexicon } from "../taxonomy/sources/lexicon.ts";
import { contentTerms } from "../text/tokens.ts";
import { fit, type Progress } from "./fit.ts";
import { Dealer, examplesOf, type Lesson, textsOf } from "./lesson.ts";
import { Network } from "./network.ts";
import { RECIPE } from "./recipe.ts";
import { blend, type Shares } from "./shares.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Two texts that belong together: a title and a skill that it needs, or two names of one thing. */
export type Pair = readonly [string, string];

const MOST_PAIRS = 200_000;
const LONGEST_TEXT = 200;
const RATE = 0.4;
const SHARPNESS = 12;
const FEWEST_STEPS = 40;
/** How much less than an unseen word the commonest word may move. A few pairs must not redefine "manager". */
const STIFFEST = 100;
/** Rarity at which a known word is as free to move as it gets. Pairs, which have no rarity of their own, are given it. */
const LOOSEST = 0.55;

/** The pairs in a company's own table: each name with its aliases, and with the skills that it needs or implies. */
export function pairsIn({ occupations, skills }: Catalog): Pair[] {
  const given = [...occupations, ...skills]
    .filter(({ scheme }) => scheme === "custom")
    .flatMap((entry) => {
      const links = "core" in entry ? [...entry.core, ...entry.contextual] : [...entry.implies, ...entry.related];
      const others = [...allLabels(entry), ...links.map((id) => id.slice(NAMED.length))];
      return [...new Set(others)]
        .filter((other) => other !== labelOf(entry))
        .map((other): Pair => [labelOf(entry), other]);
    });
  const pairs = given.filter((pair) =>
    pair.every((text) => text.length <= LONGEST_TEXT && contentTerms(text).length > 0),
  );
  if (pairs.length === 0) {
    throw new MetierError(
      "not-enough-data",
      "No row pairs a title with a skill or an alias.",
      'Give a table with the columns "title" and "skill".',
    );
  }
  if (pairs.length > MOST_PAIRS)
    throw new MetierError("too-large", `There are more than ${MOST_PAIRS} pairs.`, "Give a sample of them.");
  return pairs;
}

/** Each text picks its partners out of the user's other texts and the lexicon's names. */
function lessonOf(pairs: readonly Pair[]): Lesson {
  const { occupations, skills } = readLexicon();
  const texts = [...new Set([...pairs.flat(), ...[...occupations, ...skills].map((entry) => labelOf(entry))])];
  const places = new Map(texts.map((text, place) => [text, place]));
  const partners = new Map<string, Shares>();
  for (const [a, b] of pairs) {
    // A text is among its own keys, and would be pushed away from itself if it were no part of its target.
    entryIn(partners, a, () => new Map([[places.get(a)!, 1]])).set(places.get(b)!, 1);
    entryIn(partners, b, () => new Map([[places.get(b)!, 1]])).set(places.get(a)!, 1);
  }
  const examples = [...partners].flatMap(([text, shares]) => examplesOf([text], blend([shares, 1])));
  return { name: "pairs", examples, keys: texts.map((text) => [text]), sharpness: SHARPNESS, passes: 4 };
}

/** Draws the texts of each pair together. Only their words move, and the common ones least, so the rest is not forgotten. */
export function adapt(
  base: Weights,
  pairs: readonly Pair[],
  options: { seed?: number; epochs?: number; onProgress?: Progress } = {},
): Weights {
  const { seed = RECIPE.seed, epochs = RECIPE.epochs, onProgress } = options;
  const random = seededRandom(seed);
  const encoder = new BagEncoder(base);
  const lesson = lessonOf(pairs);
  const vocabulary = new Vocabulary(textsOf(lesson), (feature) => base.rowOf(feature) >= 0);
  const network = new Network(vocabulary.spellings, base.dimensions, random);
  const moving = new Set(pairs.flat().flatMap((text) => vocabulary.bag(text)));
  for (const [row, { feature, term }] of vocabulary.entries.entries()) {
    const known = base.rowOf(feature);
    if (term) network.row(row).set(encoder.sumOf([term]));
    else if (known >= 0) network.row(row).set(base.row(known).vector);
    const stiffness = known < 0 ? 1 : STIFFEST ** (1 - Math.min(LOOSEST, term ? encoder.rarity(term) : LOOSEST));
    network.stiffen(row, moving.has(row) ? stiffness : Number.POSITIVE_INFINITY);
  }
  const dealer = new Dealer(lesson, vocabulary, random);
  fit(
    network,
    [dealer],
    { epochs: Math.max(epochs, FEWEST_STEPS / dealer.batchesPerEpoch), rate: RATE, onProgress },
    random,
  );

  const rows = new Map(Array.from({ length: base.rows }, (_, row) => base.row(row)).map((row) => [row.feature, row]));
  for (const row of moving) {
    const { feature } = vocabulary.entries[row]!;
    rows.set(feature, { feature, vector: network.row(row), rarity: rows.get(feature)?.rarity ?? 1 });
  }
  return Weights.of([...rows.values()], base.dimensions);
}
