import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** Run from a checkout, as tests are, a worker is TypeScript. */
function typeScriptLoader(): string[] {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx/package.json"));
  const api = new URL("dist/esm/api/index.mjs", tsx);
  return ["--import", `data:text/javascript,import { register } from "${api}"; register();`];
}

/** The `NAME.worker` module that lies beside the module at `beside`, in the source or in the bundle. */
export const workerUrl = (name: string, beside: string): URL =>
  new URL(`${name}.worker${beside.endsWith(".ts") ? ".ts" : ".js"}`, beside);

export const startWorker = (module: URL, options: WorkerOptions = {}): Worker =>
  new Worker(module, { ...options, execArgv: module.pathname.endsWith(".ts") ? typeScriptLoader() : [] });
