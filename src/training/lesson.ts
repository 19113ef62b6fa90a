import type { Random } from "../random.ts";
import type { Bag, Batch } from "./network.ts";
import type { Shares } from "./shares.ts";
import { Renumbering } from "./sparse.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** One objective: each example's text should pick the keys of its target out of all the lesson's keys. */
export interface Lesson {
  name: string;
  examples: Example[];
  /** Each key as the texts that can stand for it; one is drawn for each batch. A key without any learns a vector of its own. */
  keys: string[][];
  /** For each key, others that are easily mistaken for it. They are drawn into batches that cannot hold every key. */
  rivals?: number[][];
  /** Texts that say nothing, and the chance that one is added to an example, so that their words learn to weigh little. */
  noise?: { texts: string[]; chance: number };
  sharpness: number;
  /** How often each example is seen in one epoch. */
  passes: number;
}

export interface Example {
  text: string;
  target: Shares;
}

const QUERIES = 1024;
const MOST_KEYS = 3072;
const SHORT_BAG = 4;
const UNIT_DROPOUT = 0.15;

export const examplesOf = (texts: readonly string[], target: Shares): Example[] =>
  texts.map((text) => ({ text, target }));

export const textsOf = (lesson: Lesson): string[] => [
  ...lesson.examples.map(({ text }) => text),
  ...lesson.keys.flat(),
  ...(lesson.noise?.texts ?? []),
];

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)]!;

export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}

function draw(shares: Shares, random: Random): number {
  let due = random();
  let last = 0;
  for (const [index, share] of shares) {
    last = index;
    due -= share;
    if (due < 0) break;
  }
  return last;
}

/** Deals a lesson out in batches, without end, in a new order each time round. */
export class Dealer {
  readonly lesson: Lesson;
  readonly batchesPerEpoch: number;
  private readonly examples: { bag: Bag; target: Shares }[];
  private readonly keys: Bag[][];
  private readonly noise: Bag[];
  private readonly chosen: Renumbering;
  private readonly random: Random;
  private readonly size: number;
  private dealt = 0;

  constructor(lesson: Lesson, vocabulary: Vocabulary, random: Random, shortFirst = false) {
    const bags = (texts: string[]) => texts.map((text) => vocabulary.bag(text));
    this.lesson = lesson;
    this.random = random;
    this.examples = lesson.examples
      .map(({ text, target }) => ({ bag: vocabulary.bag(text), target }))
      .filter(({ bag, target }) => bag.length > 0 && target.size > 0);
    shuffle(this.examples, random);
    if (shortFirst) this.examples.sort((a, b) => Number(a.bag.length > SHORT_BAG) - Number(b.bag.length > SHORT_BAG));
    this.keys = lesson.keys.map((texts) => (texts.length > 0 ? bags(texts) : [[vocabulary.addConcept()]]));
    this.noise = bags(lesson.noise?.texts ?? []);
    this.chosen = new Renumbering(lesson.keys.length);
    this.size = Math.min(QUERIES, 4 * Math.ceil(this.examples.length / 4));
    this.batchesPerEpoch = this.size && (lesson.passes * this.examples.length) / this.size;
  }

  next(): Batch {
    const { random, chosen, lesson } = this;
    const examples = Array.from({ length: this.size }, () => {
      const example = this.examples[this.dealt++ % this.examples.length]!;
      if (this.dealt % this.examples.length === 0) shuffle(this.examples, random);
      return example;
    });
    this.chooseKeys(examples.map(({ target }) => target));
    const keys = chosen.ids.map((key) => pick(this.keys[key]!, random));
    while (keys.length % 16) keys.push([]);
    return {
      queries: examples.map(({ bag }) => this.disturbed(bag)),
      keys,
      targets: examples.map(({ target }) => this.amongChosen(target)),
      sharpness: lesson.sharpness,
    };
  }

  /** All keys if they fit. Otherwise one of each target with a rival, and random ones to fill up. */
  private chooseKeys(targets: Shares[]): void {
    const { random, chosen, keys } = this;
    chosen.clear();
    if (keys.length <= MOST_KEYS) {
      for (const key of keys.keys()) chosen.add(key);
      return;
    }
    for (const target of targets) {
      const key = draw(target, random);
      const rivals = this.lesson.rivals?.[key];
      chosen.add(key);
      if (rivals?.length) chosen.add(pick(rivals, random));
    }
    while (chosen.ids.length < MOST_KEYS) chosen.add(Math.floor(random() * keys.length));
  }

  private amongChosen(target: Shares): Batch["targets"][number] {
    const keys: number[] = [];
    const shares: number[] = [];
    let total = 0;
    target.forEach((share, key) => {
      const place = this.chosen.find(key);
      if (place < 0) return;
      keys.push(place);
      shares.push(share);
      total += share;
    });
    return { keys, shares: shares.map((share) => share / total) };
  }

  private disturbed(bag: Bag): Bag {
    const { random, noise } = this;
    const kept = bag.length > 2 ? bag.filter(() => random() >= UNIT_DROPOUT) : bag;
    const left = kept.length > 1 ? kept : bag;
    return noise.length > 0 && random() < this.lesson.noise!.chance ? [...left, ...pick(noise, random)] : left;
  }
}
