import { packageFile } from "../paths.ts";
import type { Random } from "../random.ts";
import { type Catalog, type Entry, joinCatalogs } from "../taxonomy/sources/catalog.ts";
import { readLexicon, rowsIn } from "../taxonomy/sources/lexicon.ts";
import { LANGUAGES } from "../text/language.ts";
import { Glossary } from "./glossary.ts";
import type { Lesson } from "./lesson.ts";
import type { Recipe } from "./recipe.ts";

/** The rows of one folder of `model/training`. */
export const written = (folder: "fields" | "filler" | "glossary" | "paraphrases"): Record<string, string[]>[] =>
  rowsIn(packageFile(`model/training/${folder}`));

export function filler(kind: "level" | "role" | "boilerplate" | "common", language?: string): string[] {
  const rows = written("filler").filter((row) => row.kind![0] === kind);
  return rows.flatMap((row) => (language ? (row[language] ?? []) : LANGUAGES.flatMap((each) => row[each] ?? [])));
}

const MOST_SENTENCES = 16;
/** A description without full stops must not outgrow a batch. */
const LONGEST_TEXT = 600;

/** What lessons are made from: the taxonomies, read as the recipe says. */
export class Material {
  readonly catalog: Catalog;
  readonly recipe: Recipe;
  readonly random: Random;
  private readonly glossary: Glossary;

  constructor(taxonomies: Catalog, recipe: Recipe, random: Random) {
    const lexicon = joinCatalogs(recipe.lexicon ? readLexicon() : {});
    this.catalog = joinCatalogs(taxonomies, lexicon);
    this.recipe = recipe;
    this.random = random;
    const preferred = ({ labels }: Entry) =>
      Object.fromEntries(Object.entries(labels).map(([language, all]) => [language, all.slice(0, 1)]));
    const skills = lexicon.skills.map(({ labels }) => labels);
    this.glossary = new Glossary([...written("glossary"), ...skills, ...lexicon.occupations.map(preferred)]);
  }

  labels(entry: Entry, mostPerLanguage?: number): string[] {
    return this.inUse(entry.labels).flatMap((labels) => labels.slice(0, mostPerLanguage));
  }

  sentences(entry: Entry): string[] {
    const sentences = this.inUse(entry.descriptions).flatMap((text) => text.split(/(?<=[.!?])\s+(?=\p{Lu})|\n+/u));
    return sentences.slice(0, MOST_SENTENCES).map((sentence) => sentence.slice(0, LONGEST_TEXT));
  }

  /** Each English title has the given chance of a translation into each of our other languages. */
  translations(titles: readonly string[], chance: number): string[] {
    const languages = this.recipe.translation ? LANGUAGES.filter((language) => language !== "en") : [];
    const translate = (title: string, language: string) =>
      this.random() < chance ? (this.glossary.translate(title, language, this.random) ?? []) : [];
    return titles.flatMap((title) => languages.flatMap((language) => translate(title, language)));
  }

  /** Levels, terms of work and role nouns, to add to titles. */
  titleNoise(): Lesson["noise"] {
    return this.recipe.noise ? { texts: [...filler("level"), ...filler("role")], chance: 0.3 } : undefined;
  }

  /** The boilerplate of ads and resumes, to add to skills and duties. */
  textNoise(): Lesson["noise"] {
    return this.recipe.noise ? { texts: [...filler("boilerplate"), ...filler("common")], chance: 0.6 } : undefined;
  }

  private inUse<T>(byLanguage: Record<string, T>): T[] {
    const languages = this.recipe.otherLanguages ? Object.keys(byLanguage) : LANGUAGES;
    return languages.filter((language) => language in byLanguage).map((language) => byLanguage[language]!);
  }
}
