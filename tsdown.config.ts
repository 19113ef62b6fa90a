import { execSync } from "node:child_process";
import { basename } from "node:path";
import { globSync } from "tinyglobby";
import { defineConfig } from "tsdown";

const workers = Object.fromEntries(globSync("src/**/*.worker.ts").map((path) => [basename(path, ".ts"), path]));

export default defineConfig({
  entry: { cli: "src/cli/main.ts", index: "src/index.ts", client: "src/server/client.ts", ...workers },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  // These come as many small files, and loading those one by one would slow every start.
  deps: { alwaysBundle: [/^(commander|kysely|zod|@hono\/zod-openapi|@orama\/stemmers)(\/|$)/], onlyBundle: false },
  logLevel: "warn",
  hooks: { "build:done": () => void execSync("npx tsx scripts/compile-lexicon.ts", { stdio: "inherit" }) },
});
