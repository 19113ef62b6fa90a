import { randomBytes } from "node:crypto";
import { type Checkpoint, DamagedIndex, type SearchIndex, type Update } from "../search-index.ts";
import type { Address } from "./address.ts";
import { connect, type Failure, Rejected, unlessMissing } from "./connection.ts";
import { entranceOf, generationsOf, usesKnn } from "./generations.ts";
import { sourceOf } from "./mapping.ts";
import { pagesOf } from "./queries.ts";
import { emptyFound, search, sketches } from "./search.ts";

/** The checkpoint is a document of the index that it speaks for, and is lost or replaced with it. */
interface State {
  _index: string;
  _seq_no?: number;
  _primary_term?: number;
  _source?: { checkpoint: Checkpoint };
}

/** Some 2 MB a request. */
const BULK_DOCUMENTS = 400;
/** Every search reads the checkpoint first, so this is how soon it learns that a cluster hangs. */
const STATE_TIMEOUT_MS = 10_000;
const MERGE_TIMEOUT_MS = 3_600_000;

const same = (a?: Checkpoint, b?: Checkpoint) =>
  a?.edition === b?.edition && a?.position === b?.position && a?.stamp === b?.stamp;

/**
 * An index in an OpenSearch cluster, behind the alias `name`. It needs no lock: each document is written with the
 * log's position as its version, so a slow writer cannot undo a later one, and the checkpoint moves last.
 */
export function openSearchIndex(address: Address, name: string, dimensions: () => Promise<number>): SearchIndex {
  const connection = connect(address);
  const { ask, faultOf } = connection;
  const generations = generationsOf(connection, address, name, dimensions);

  const stateOf = (index: string) =>
    ask<State & Failure, State>(
      (client) => client.get({ index, id: "checkpoint" }, { ignore: [404], requestTimeout: STATE_TIMEOUT_MS }),
      (reply) => {
        if (!reply?._index) throw faultOf({ status: 404, error: reply?.error });
        return reply;
      },
    ).catch(unlessMissing);

  /** A dropped document leaves an empty one. A delete would forget its version in a minute, and let an old write in. */
  async function write(generation: string, { put, drop }: Update, version: number): Promise<void> {
    const documents = new Map([
      ...drop.map((key) => [key, undefined] as const),
      ...put.map((one) => [one.key, one] as const),
    ]);
    const index = entranceOf(generation);
    for (const page of pagesOf([...documents], BULK_DOCUMENTS)) {
      const body = page.flatMap(([key, document]) => [
        { index: { _id: `${key}`, version, version_type: "external" } },
        document ? sourceOf(document, usesKnn(generation)) : {},
      ]);
      await ask(
        (client) => client.bulk({ index, body, require_alias: true }),
        ({ items }: { items: { index: Failure }[] }) => {
          // A conflict means that this version, or a later one, is there already.
          const failed = items.find(({ index: { error, status } }) => error && status !== 409);
          if (failed) throw faultOf(failed.index);
        },
      );
    }
    await ask((client) => client.indices.refresh({ index }));
  }

  async function apply(alias: string, update: Update, from: Checkpoint | undefined, to: Checkpoint): Promise<void> {
    const state =
      (await stateOf(alias)) ?? (from ? undefined : await generations.create(alias).then(() => stateOf(alias)));
    if (!state || !same(state._source?.checkpoint, from)) return;
    const kept = new Set(update.put.map(({ key }) => key));
    const drop = update.drop.filter((key) => !kept.has(key));
    // An erasure also reaches an index that is being built, or whose building was broken off.
    for (const other of drop.length && alias === name ? await generations.list() : []) {
      if (other !== state._index) await write(other, { put: [], drop }, to.position).catch(unlessMissing);
    }
    const unmoved = from ? { if_seq_no: state._seq_no, if_primary_term: state._primary_term } : { op_type: "create" };
    const move = { index: entranceOf(state._index), id: "checkpoint", require_alias: true, body: { checkpoint: to } };
    try {
      await write(state._index, update, to.position);
      await ask((client) => client.index({ ...move, ...unmoved } as never));
    } catch (error) {
      if (!(error instanceof Rejected && error.status === 409)) unlessMissing(error);
    }
  }

  async function purge(): Promise<void> {
    const index = `${name}-*`;
    const whole = ({ _shards }: { _shards: { failed: number } }) => {
      if (_shards.failed) throw connection.unavailable("could not clear every shard");
    };
    // The first flush lets go of the log of operations, and the second of the segments that were merged away.
    await ask((client) => client.indices.flush({ index }), whole);
    const merge = { index, only_expunge_deletes: true };
    await ask((client) => client.indices.forcemerge(merge, { requestTimeout: MERGE_TIMEOUT_MS }), whole);
    await ask((client) => client.indices.refresh({ index }));
    await ask((client) => client.indices.flush({ index, force: true }), whole);
  }

  function behind(alias: string): SearchIndex {
    let latest: State | undefined;
    return {
      async checkpoint() {
        latest = await stateOf(alias);
        return latest?._source?.checkpoint;
      },
      apply: (update, from, to) => apply(alias, update, from, to),
      async search(query) {
        const ask = (state?: State) =>
          state &&
          search(connection, state._index, query, address.vectors !== "scan" && usesKnn(state._index)).catch(
            unlessMissing,
          );
        // The generation last seen is nearly always the present one.
        return (await ask(latest)) ?? (await ask(await stateOf(alias))) ?? emptyFound(query);
      },
      sketches: async (keys) =>
        (await sketches(connection, alias, keys).catch(unlessMissing)) ?? keys.map(() => undefined),
      purge,
      async verify() {
        const query = { bool: { filter: { exists: { field: "key" } }, must_not: { exists: { field: "sketch" } } } };
        const request = { index: alias, body: { query, size: 0 }, allow_partial_search_results: false };
        type Counted = { hits: { total: { value: number } } };
        const broken = await ask<Counted>((client) => client.search(request)).catch(unlessMissing);
        if (broken?.hits.total.value) throw new DamagedIndex("The index holds documents that are not whole.");
      },
      reset: async () => generations.remove(await generations.list()),
      async rebuild(fill) {
        const live = (await stateOf(name).catch(() => undefined))?._index;
        if (live) await generations.remove((await generations.list()).filter((index) => index !== live));
        const next = `${name}_${randomBytes(4).toString("hex")}`;
        await generations.create(next);
        await fill(behind(next));
        await generations.promote((await stateOf(next))?._index ?? next, next);
        await purge();
      },
      close: () => connection.close(),
    };
  }

  return behind(name);
}
