// Compiles the lexicon into the bundle's folder, so that no command has to.
import { writeFileSync } from "node:fs";
import { readEncoder, shippedWeightsPath } from "../src/encoder/built-in.ts";
import { packageFile } from "../src/paths.ts";
import { compileTaxonomy } from "../src/taxonomy/compile.ts";

writeFileSync(packageFile("dist/lexicon.bin"), compileTaxonomy({}, readEncoder(shippedWeightsPath())));
