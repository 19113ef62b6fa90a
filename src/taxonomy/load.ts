import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { builtInEncoder } from "../encoder/built-in.ts";
import type { Encoder } from "../encoder/encoder.ts";
import type { Matrix } from "../encoder/matrix.ts";
import { readBytes } from "../files.ts";
import { homeFile } from "../paths.ts";
import { compileTaxonomy, type Manifest } from "./compile.ts";
import { Occupations } from "./occupations/occupations.ts";
import { type Pack, packOfBytes, packOfFile, Records, readJson } from "./pack.ts";
import { CompiledGraph } from "./skills/graph.ts";
import { conceptMatrix, storedMatrix, type Wording } from "./vectors.ts";
import { lazily } from "./words/lists.ts";

/** The lexicon with whatever was imported. Each part is read when it is first used. */
export class Taxonomy {
  readonly pack: Pack;
  readonly manifest: Manifest;
  readonly encoder: () => Encoder;
  readonly graph = lazily(() => new CompiledGraph(this.pack, this.manifest.fingerprint, this.manifest.preferred));
  readonly occupations = lazily(() => new Occupations(this.pack, this.encoder()));
  readonly skillWordings = lazily(() => new Records<Wording>(this.pack, "skills.wording"));
  readonly skillVectors = lazily(
    (): Matrix =>
      storedMatrix(this.pack, "skills", this.encoder()) ?? conceptMatrix(this.skillWordings().all(), this.encoder()),
  );

  constructor(pack: Pack, encoder?: Encoder) {
    this.pack = pack;
    this.manifest = readJson(pack, "manifest");
    this.encoder = lazily(() => encoder ?? builtInEncoder());
  }
}

export const importedPath = (): string => homeFile("taxonomy.bin");

/** The compiled taxonomy that the user has imported, for a pool to keep. */
export const importedTaxonomy = (): Uint8Array | undefined =>
  existsSync(importedPath()) ? readBytes(importedPath()) : undefined;

/** The build leaves the compiled lexicon beside the bundle. Code that runs from source compiles it itself. */
const lexiconPack = lazily(() => {
  const built = fileURLToPath(new URL("lexicon.bin", import.meta.url));
  return existsSync(built) ? packOfFile(built) : packOfBytes(compileTaxonomy({}, builtInEncoder()));
});

/** The taxonomy in these bytes, or the lexicon alone for none, whatever the user has imported. */
export const taxonomyOf = (bytes: Uint8Array | undefined, encoder?: Encoder): Taxonomy =>
  new Taxonomy(bytes ? packOfBytes(bytes) : lexiconPack(), encoder);

let loaded: { stamp: string; taxonomy: Taxonomy } | undefined;

/** What the user has imported under `$METIER_HOME`, or else the lexicon. It is read again only after an import. */
export function loadTaxonomy(): Taxonomy {
  const path = importedPath();
  const file = statSync(path, { throwIfNoEntry: false });
  const stamp = `${path} ${file?.ino} ${file?.mtimeMs}`;
  if (loaded?.stamp !== stamp) loaded = { stamp, taxonomy: new Taxonomy(file ? packOfFile(path) : lexiconPack()) };
  return loaded.taxonomy;
}
