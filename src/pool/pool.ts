import type { SearchIndex } from "../retrieval/search-index.ts";
import { addJobs, addResumes } from "./add.ts";
import { openIndex, openStore } from "./back-ends.ts";
import { catchUp } from "./catch-up.ts";
import type { Core, Progress } from "./core.ts";
import { correct, corrections, uncorrect } from "./corrections.ts";
import { decisionLog, logShowing, shownResult } from "./decision-log.ts";
import { setDemographics } from "./demographics.ts";
import { dismiss, duplicates, merge, unmerge } from "./duplicates.ts";
import { erase, expire, finishErasures, hold, keepUntil, retention, setRetention } from "./erase.ts";
import { exportAll, exportOne } from "./export.ts";
import { knowledgeOf } from "./knowledge.ts";
import { acceptWeights, impact, learn } from "./learning.ts";
import { addNote, notes, removeNote } from "./notes.ts";
import { put } from "./put.ts";
import { rankJobs, rankPeople } from "./rank.ts";
import { all, count, edit, find, job, list, original, person, record } from "./records.ts";
import { search } from "./search.ts";
import { rollBackWeights, scoringFor, setSteering, steeringOf, weightsHistory } from "./steering.ts";
import type { Store } from "./store.ts";
import { applications, apply, decide, decisions, setStages, stages, undo, withdraw } from "./triage.ts";
import { backup, check, reindex, restore } from "./upkeep.ts";

const OPERATIONS = {
  ...{ addResumes, addJobs, put },
  ...{ list, all, count, record, person, job, original, find, edit },
  ...{ correct, corrections, uncorrect },
  ...{ duplicates, merge, unmerge, dismiss },
  ...{ apply, withdraw, applications, decide, decisions, undo, stages, setStages },
  ...{ addNote, notes, removeNote },
  ...{ search, rankPeople, rankJobs },
  ...{ steeringOf, setSteering, scoringFor, learn, acceptWeights, rollBackWeights, weightsHistory },
  ...{ logShowing, decisionLog, shownResult, setDemographics, impact },
  ...{ erase, hold, keepUntil, retention, setRetention, expire },
  ...{ exportAll, exportOne, backup, restore, check, reindex, catchUp },
};

type Bound<Operation> = Operation extends (pool: Core, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** People and jobs, kept and searchable. Ids are the caller's; every call may run beside any other, in any process. */
export type Pool = Core & { [Name in keyof typeof OPERATIONS]: Bound<(typeof OPERATIONS)[Name]> } & {
  close(): Promise<void>;
};

export interface PoolOptions {
  /** Whether to make the pool if there is none. True by default. */
  create?: boolean;
  onProgress?: Progress;
  /** The address of an OpenSearch cluster, to use in place of the embedded index. */
  index?: string;
  /** Says that workers are running. It matters only on PostgreSQL with OpenSearch: see `Core`. */
  tended?: boolean;
}

/** A pool over any store and any index, both of which it closes. */
async function poolOf(store: Store, index: SearchIndex, options: PoolOptions = {}): Promise<Pool> {
  const tended = Boolean(options.tended && store.tasks && index.rebuild);
  const core: Core = { store, index, knowledge: knowledgeOf(store), onProgress: options.onProgress, tended };
  const close = () => index.close().finally(() => store.close());
  // A full disk must not keep the pool shut: the next erasure or opening tries again.
  await finishErasures(core).catch(async (error) => {
    if (error.code === "disk-full") return;
    await close();
    throw error;
  });
  const bound = Object.entries(OPERATIONS).map(([name, operation]) => [
    name,
    (operation as (pool: Core) => unknown).bind(undefined, core),
  ]);
  return { ...core, ...Object.fromEntries(bound), close };
}

/** Opens the pool in an SQLite file, whose index lies beside it with `-index`, or at a `postgres://` address. */
export async function openPool(location: string, options: PoolOptions = {}): Promise<Pool> {
  const store = await openStore(location, options);
  const index = await openIndex(store, options.index).catch((error) => store.close().then(() => Promise.reject(error)));
  return poolOf(store, index, options);
}
