import { spawnSync } from "node:child_process";
import { packageFile } from "../paths.ts";

/** Runs the built command, from the package's root. */
export function metier(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [packageFile("dist/cli.js"), ...args], {
    cwd: packageFile(""),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
