import type { Encoder } from "../encoder/encoder.ts";
import { Matrix } from "../encoder/matrix.ts";
import { addTo, normalize } from "../encoder/vectors.ts";
import { LANGUAGES } from "../text/language.ts";
import { bytesOf, type Pack, type Sections } from "./pack.ts";

/** The direction that the vectors have in common. */
export function centreOf(vectors: Iterable<Float32Array>, dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (const vector of vectors) addTo(sum, vector);
  return normalize(sum);
}

/** What a concept is known by. The first name is the preferred one. */
export interface Wording {
  /** Each as space-separated terms. */
  names: string[];
  /** How many of the names, from the first on, are in the encoder's languages. The others would only blur the vector. */
  familiar?: number;
  descriptions: string[];
}

export const isFamiliar = (language: string): boolean => (LANGUAGES as string[]).includes(language);

const PREFERRED_WEIGHT = 0.3;
const DESCRIPTION_WEIGHT = 0.5;

export function conceptVector({ names, familiar, descriptions }: Wording, encoder: Encoder): Float32Array {
  const named = names.slice(0, familiar || undefined).map((name) => encoder.embedTerms(name.split(" ")));
  const described = descriptions.map((text) => encoder.embed(text));
  const vector = centreOf(named, encoder.dimensions);
  if (named[0]) addTo(vector, named[0], PREFERRED_WEIGHT);
  return normalize(addTo(vector, centreOf(described, encoder.dimensions), DESCRIPTION_WEIGHT));
}

export const conceptMatrix = (wordings: readonly Wording[], encoder: Encoder): Matrix =>
  Matrix.of(
    wordings.map((wording) => conceptVector(wording, encoder)),
    encoder.dimensions,
  );

const sectionOf = (name: string, encoder: Encoder) => `${name}.vectors.${encoder.fingerprint}`;

export const matrixSections = (name: string, matrix: Matrix, encoder: Encoder): Sections => ({
  [sectionOf(name, encoder)]: bytesOf(matrix.values),
  [`${name}.scales`]: bytesOf(matrix.scales),
});

/** The stored vectors, if this very encoder made them. */
export function storedMatrix(pack: Pack, name: string, encoder: Encoder): Matrix | undefined {
  if (!pack.has(sectionOf(name, encoder))) return undefined;
  const values = new Int8Array(pack.read(sectionOf(name, encoder)));
  return Matrix.restore(values, new Float32Array(pack.read(`${name}.scales`)), encoder.dimensions);
}
