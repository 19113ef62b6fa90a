import type { SearchIndex } from "../retrieval/search-index.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import type { Store } from "./store.ts";

export type Progress = (task: "reading" | "indexing", done: number, total: number) => void;

/** What every operation on a pool is given first. */
export interface Core {
  store: Store;
  index: SearchIndex;
  /** The encoder, and the pool's own taxonomy. */
  knowledge(): Promise<Knowledge>;
  /** Told of catching up, which is long only after an upgrade or the loss of the index. */
  onProgress?: Progress;
  /** Workers keep the index up and finish erasures, so that no request waits long for either. */
  tended?: boolean;
}
