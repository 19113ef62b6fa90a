import { existsSync } from "node:fs";
import { atPath } from "../files.ts";
import { homeFile, packageFile } from "../paths.ts";
import { BagEncoder } from "./bag.ts";
import type { Encoder } from "./encoder.ts";
import { Weights } from "./weights.ts";

export const shippedWeightsPath = (): string => packageFile("model/encoder.bin");

/** Where `metier train` puts the user's own model. */
export const ownWeightsPath = (): string => homeFile("encoder.bin");

export const readEncoder = (path: string): Encoder => new BagEncoder(atPath(path, Weights.read));

let loaded: { home: string | undefined; encoder: Encoder } | undefined;

/** The user's own model if `metier train` has made one, or else the shipped one. It is read once in a process. */
export function builtInEncoder(): Encoder {
  const home = process.env.METIER_HOME;
  if (!loaded || loaded.home !== home) {
    loaded = { home, encoder: readEncoder(existsSync(ownWeightsPath()) ? ownWeightsPath() : shippedWeightsPath()) };
  }
  return loaded.encoder;
}
