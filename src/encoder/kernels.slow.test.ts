import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { homeFile, packageFile } from "../paths.ts";

it("ships the WebAssembly that its source compiles to", () => {
  execFileSync(process.execPath, ["scripts/build-kernels.mjs", homeFile("")], { cwd: packageFile("") });
  for (const name of ["kernels.wasm", "training.wasm"]) {
    expect(readFileSync(homeFile(name))).toEqual(readFileSync(packageFile(`model/${name}`)));
  }
});
