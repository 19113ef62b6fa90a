import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, errors } from "@opensearch-project/opensearch";
import { MetierError } from "../../errors.ts";
import { atPath } from "../../files.ts";
import type { Address } from "./address.ts";

/** Of a whole request, or of one item of a bulk or multi-search reply. */
export interface Failure {
  status: number;
  error?: { type: string; root_cause?: { type: string }[]; caused_by?: { type: string } };
}

/** A refusal that waiting will not mend. It gives the types of the causes only, since their text may quote a document. */
export class Rejected extends Error {
  override readonly name = "Rejected";
  readonly status: number;
  readonly types: string[];

  constructor({ status, error }: Failure) {
    const types = [error, error?.caused_by, ...(error?.root_cause ?? [])].flatMap((cause) => cause?.type ?? []);
    super(`OpenSearch answered ${status}: ${[...new Set(types)].join(", ")}`);
    this.status = status;
    this.types = types;
  }
}

const isMissing = (error: unknown): boolean =>
  error instanceof Rejected && error.types.includes("index_not_found_exception");

/** For `catch`, where an index that is gone is as good as an empty one. */
export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
}

/** Pauses before a request is repeated: long enough in all for a replica to take the place of a lost shard. */
const PAUSES_MS = [100, 400, 1500, 3000];
/**
 * The client also gives up on a node that answers 503, as a live one does while a lost shard is replaced, and may then
 * spend all its tries on the dead one. So a failed connection is repeated too, but not for as long.
 */
const RECONNECTIONS = 3;
/** Faults of a cluster that is blocked, or whose shard moved or went during the request. Their status is 403 or 404. */
const PASSING = /^(cluster_block|shard_not_found|illegal_index_shard_state|index_shard_|search_context_missing)/;
const TIMEOUT_MS = 60_000;

export type Connection = ReturnType<typeof connect>;

export function connect({ nodes, auth, tls }: Address) {
  const ssl = Object.fromEntries(
    Object.entries(tls).map(([name, path]) => [name, atPath(path, (file) => readFileSync(file))]),
  );
  // The client tries each node in turn by itself.
  const client = new Client({ nodes, auth, ssl, maxRetries: nodes.length, requestTimeout: TIMEOUT_MS });
  const where = `The search index at ${nodes[0]}`;
  const unavailable = (cause: string) =>
    new MetierError("unavailable", `${where} ${cause}.`, "Nothing is lost. Try again when OpenSearch is back.");

  function faultOf(failure: Failure): Error {
    const rejected = new Rejected(failure);
    const { status, types } = rejected;
    if (types.some((type) => /too_many_(nested_)?clauses/.test(type)))
      return new MetierError("bad-query", "The query has too many parts for the search index.", "Shorten it.");
    if (status === 429 || status >= 500 || types.some((type) => PASSING.test(type)))
      return unavailable(`cannot answer now (${types[0] ?? status})`);
    if (status === 401 || status === 403)
      return new MetierError("no-access", `${where} refused access.`, "Check the user and password in its address.");
    if (types.length === 0)
      return new MetierError("bad-config", `${where} does not answer as OpenSearch does.`, "Check its address.");
    return rejected;
  }

  /** Sends a request that is safe to repeat. `read` may throw `faultOf` an item of the reply, to have it repeated too. */
  async function ask<Reply, Result = Reply>(
    request: (client: Client) => Promise<{ body: unknown }>,
    read: (reply: Reply) => Result = (reply) => reply as never,
  ): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return read((await request(client)).body as Reply);
      } catch (error) {
        if (error instanceof errors.TimeoutError) throw unavailable("does not answer in time");
        const unreached = error instanceof errors.ConnectionError || error instanceof errors.NoLivingConnectionsError;
        const fault = unreached
          ? unavailable(`cannot be reached (${error.message})`)
          : error instanceof errors.ResponseError
            ? faultOf({ status: error.statusCode, error: error.body?.error })
            : error;
        const repeats = unreached ? RECONNECTIONS : PAUSES_MS.length;
        if ((fault as MetierError).code !== "unavailable" || attempt >= repeats) throw fault;
        await sleep(PAUSES_MS[attempt]);
      }
    }
  }

  return { ask, faultOf, unavailable, close: () => client.close() };
}
