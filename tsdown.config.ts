import { execSync } from "node:child_process";
import { basename } from "node:path";
import { globSync } from "tinyglobby";
import { defineConfig } from "tsdown";

const workers = Object.fromEntries(globSync("src/**/*.worker.ts").map((path) => [basename(path, ".ts"), path]));

export default defineConfig({
  entry: { cli: "src/cli/main.ts", index: "src/index.ts", ...workers },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
  hooks: { "build:done": () => void execSync("npx tsx scripts/compile-lexicon.ts", { stdio: "inherit" }) },
});
