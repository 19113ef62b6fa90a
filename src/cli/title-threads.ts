import { once } from "node:events";
import { availableParallelism } from "node:os";
import { loadTaxonomy } from "../taxonomy/load.ts";
import { type NormalizedTitle, type NormalizeOptions, normalizeTitle } from "../taxonomy/titles/normalize.ts";
import { startWorker, workerUrl } from "../threads.ts";
import { progressBar } from "./output.ts";

export interface Share {
  titles: string[];
  options: NormalizeOptions;
}

const WORKER = workerUrl("titles", import.meta.url);
/** Each thread embeds the taxonomy's names anew, which fewer titles than this do not repay. */
const TITLES_PER_THREAD = 10_000;
const MOST_THREADS = 4;

/** Normalises each distinct title once. A long list is shared between this thread and others. */
export async function normalizeAll(all: readonly string[], options: NormalizeOptions): Promise<NormalizedTitle[]> {
  const taxonomy = loadTaxonomy();
  // A wrong option is refused here, before any thread starts.
  normalizeTitle("", taxonomy, options);
  const distinct = [...new Set(all)];
  const threads = Math.max(
    1,
    Math.min(MOST_THREADS, availableParallelism(), Math.floor(distinct.length / TITLES_PER_THREAD)),
  );
  const [own, ...others] = Array.from({ length: threads }, (_, thread) =>
    distinct.filter((_, at) => at % threads === thread),
  );
  const replies = others.map(async (titles): Promise<NormalizedTitle[]> => {
    const [json] = await once(startWorker(WORKER, { workerData: { titles, options } satisfies Share }), "message");
    return JSON.parse(json);
  });
  const progress = progressBar("Normalising");
  const results = own!.map((title, at) => {
    progress(at + 1, own!.length);
    return normalizeTitle(title, taxonomy, options);
  });
  const byTitle = new Map(results.concat(...(await Promise.all(replies))).map((result) => [result.title, result]));
  return all.map((title) => byTitle.get(title)!);
}
