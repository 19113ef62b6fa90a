// `npx tsx bench/ablation/main.ts [VARIANT...]` trains an encoder for each variant, or those named, and prints the table of docs/encoder.md.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { BagEncoder } from "../../src/encoder/bag.ts";
import { addTo, normalize } from "../../src/encoder/vectors.ts";
import { Weights } from "../../src/encoder/weights.ts";
import { joinCatalogs } from "../../src/taxonomy/sources/catalog.ts";
import { readCatalog } from "../../src/taxonomy/sources/read.ts";
import { contentTerms } from "../../src/text/tokens.ts";
import { type TrainOptions, train } from "../../src/training/train.ts";
import { data, scratch, table } from "../harness.ts";
import { benchmarkScores, type Embed, heldOutScores } from "./measures.ts";
import { teacherLesson } from "./teacher.ts";

const SOURCES = ["esco-1.2.0.zip", "onet-29.0.zip", "esco-onet-crosswalk.csv.gz"];
/** A quarter of the work of the shipped model. */
const SMALL = { epochs: 1, dimensions: 128 };
const HEAD_GAIN = 0.5;

const whole = joinCatalogs(...(await Promise.all(SOURCES.map((name) => readCatalog(data(`taxonomies/${name}`))))));
const heldOut = whole.occupations.filter(({ scheme }, index) => scheme === "esco" && index % 10 === 0);
const catalog = { ...whole, occupations: whole.occupations.filter((occupation) => !heldOut.includes(occupation)) };

const VARIANTS: Record<string, [label: string, options: () => TrainOptions]> = {
  recipe: ["The recipe", () => ({})],
  seed: ["The recipe, another seed", () => ({ seed: 2 })],
  textKeys: ["Without text keys", () => ({ textKeys: false })],
  lexicon: ["Without the lexicon", () => ({ lexicon: false })],
  writtenText: ["Without fields and paraphrases", () => ({ writtenText: false })],
  translation: ["Without translated titles", () => ({ translation: false })],
  skillObjective: ["Without the skill objective", () => ({ skillObjective: false })],
  graph: ["Without graph propagation", () => ({ graph: false })],
  hardNegatives: ["Without hard negatives", () => ({ hardNegatives: false })],
  noise: ["Without noise", () => ({ noise: false })],
  teacher: ["With distillation from multilingual MiniLM", () => ({ lessons: [teacherLesson(catalog)] })],
  curriculum: ["With a curriculum", () => ({ curriculum: true })],
  otherLanguages: ["With ESCO's French", () => ({ otherLanguages: true })],
};

function encoderOf(variant: string): BagEncoder {
  const path = scratch(`ablation-${variant}.bin`);
  if (!existsSync(path)) writeFileSync(path, train(catalog, { ...SMALL, ...VARIANTS[variant]![1]() }).bytes);
  return new BagEncoder(Weights.read(path));
}

/** The head noun ends an English or German title and opens a Spanish one. */
const withHeadNoun =
  (encoder: BagEncoder): Embed =>
  (text, language) => {
    const terms = contentTerms(text);
    const head = !language ? [] : language === "es" ? terms.slice(0, 1) : terms.slice(-1);
    return normalize(addTo(encoder.sumOf(terms).slice(), encoder.sumOf(head), HEAD_GAIN));
  };

async function rowOf(variant: string): Promise<string[]> {
  const path = scratch(`ablation-${variant}.json`);
  if (!existsSync(path)) {
    const encoder = encoderOf(variant === "head" ? "recipe" : variant);
    const embed: Embed = variant === "head" ? withHeadNoun(encoder) : (text) => encoder.embed(text);
    const skills = whole.skills.filter(({ scheme }) => scheme === "esco");
    writeFileSync(path, JSON.stringify([...(await benchmarkScores(embed)), ...heldOutScores(embed, heldOut, skills)]));
  }
  const scores: number[] = JSON.parse(readFileSync(path, "utf8"));
  return [
    VARIANTS[variant]?.[0] ?? "With the head noun weighed 1.5 times",
    ...scores.map((value) => value.toFixed(3).slice(1)),
  ];
}

const rows: string[][] = [];
for (const variant of process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(VARIANTS), "head"])
  rows.push(await rowOf(variant));
console.log(
  table(["Variant", "Titles", "Occupations", "Skills", "Mentions", "Held-out nDCG", "Core above contextual"], rows),
);
