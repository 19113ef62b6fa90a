import { parentPort, workerData } from "node:worker_threads";
import { loadTaxonomy } from "../taxonomy/load.ts";
import { normalizeTitle } from "../taxonomy/titles/normalize.ts";
import type { Share } from "./title-threads.ts";

const { titles, options }: Share = workerData;
const taxonomy = loadTaxonomy();
// JSON crosses between threads several times faster than a structured clone of many small objects.
parentPort!.postMessage(JSON.stringify(titles.map((title) => normalizeTitle(title, taxonomy, options))));
