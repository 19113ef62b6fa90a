/** The parts of training that can be left out or added, so that the worth of each can be measured. */
export interface Ingredients {
  /** Texts are matched to other texts of their concept. Without it, each occupation learns a vector of its own. */
  textKeys: boolean;
  /** A share of each target is propagated to neighbours in the graph. */
  graph: boolean;
  /** The occupations and skills of `model/lexicon`. */
  lexicon: boolean;
  /** The fields of work and paraphrases of `model/training`. */
  writtenText: boolean;
  /** English titles are translated with the glossary. */
  translation: boolean;
  /** Skill labels and descriptions pick their skill, and titles their skills. */
  skillObjective: boolean;
  /** Batches hold the siblings of each skill. */
  hardNegatives: boolean;
  /** Filler is added to examples. */
  noise: boolean;
  /** Short examples come first. */
  curriculum: boolean;
  /** ESCO's languages beyond ours, where the download has them. */
  otherLanguages: boolean;
}

export interface Recipe extends Ingredients {
  seed: number;
  epochs: number;
  /** A multiple of 32. */
  dimensions: number;
}

export const RECIPE: Recipe = {
  seed: 1,
  epochs: 2,
  dimensions: 256,
  textKeys: true,
  graph: true,
  lexicon: true,
  writtenText: true,
  translation: true,
  skillObjective: true,
  hardNegatives: true,
  noise: true,
  curriculum: false,
  otherLanguages: false,
};
