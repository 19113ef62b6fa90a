import { CHANNELS, type Expression, type Found, type Query } from "../search-index.ts";
import type { Connection, Failure } from "./connection.ts";
import { all, type Clause, channelsOf, filterOf, pagesOf, WINDOW } from "./queries.ts";

interface Reply extends Failure {
  hits?: { total?: { value: number }; hits?: { sort: number[]; fields: { sketch: [string] } }[] };
  aggregations?: Record<string, { buckets: { key: string; doc_count: number }[] }>;
}

/** Of each family, far more than are ever shown. */
const FACET_VALUES = 500;
const BY_KEY = [{ key: "desc" }];
const BY_SCORE = ["_score", ...BY_KEY];

/** Keys and scores come from the sort values, so no stored field is read and a hit is some twenty bytes. */
export const LEAN = { stored_fields: "_none_", track_total_hits: false };
const KEPT = ["status", "error", "hits.total", "hits.hits.sort", "hits.hits.fields", "aggregations"];

/** One round trip. An answer that lacks a shard is a failure, and never a shorter list. */
function searchAll({ ask, faultOf }: Connection, index: string, bodies: readonly Clause[]): Promise<Reply[]> {
  const body = bodies.flatMap((search) => [
    { index, allow_partial_search_results: false },
    { ...LEAN, ...search },
  ]);
  return ask(
    (client) => client.msearch({ body, filter_path: ["error", ...KEPT.map((path) => `responses.${path}`)] } as never),
    ({ responses }: { responses: Reply[] }) => {
      const failed = responses.find(({ error }) => error);
      if (failed) throw faultOf(failed);
      return responses;
    },
  );
}

export const emptyFound = ({ counts = [], facets = [] }: Query): Found => ({
  total: 0,
  channels: Object.fromEntries(CHANNELS.map((channel) => [channel, { keys: [], scores: [] }])) as never,
  listed: [],
  counts: counts.map(() => 0),
  facets: Object.fromEntries(facets.map((family) => [family, new Map()])),
});

/** The requests that answer a query. Counts are requests of their own, which the cluster answers from its postings. */
export function requestsOf({ kind, match, probe, depth = 0, list = 0, counts = [], facets = [] }: Query, knn: boolean) {
  const within = (set: Expression) => all({ term: { kind } }, filterOf(set, probe?.vector));
  const filter = within(match);
  const terms = (family: string) => ({ terms: { field: "labels", include: `"${family}:".*`, size: FACET_VALUES } });
  const aggs = Object.fromEntries(facets.map((family) => [family, terms(family)]));
  const channels = Object.entries(probe && depth ? channelsOf(probe, filter, depth, knn) : {});
  return {
    total: { query: filter, size: 0, track_total_hits: true, aggs },
    listed: { query: filter, sort: BY_KEY, size: Math.min(list, WINDOW) },
    channels: channels.map(([name, { query, scoreOf }]) => ({
      name,
      scoreOf,
      body: { query, sort: BY_SCORE, size: Math.min(depth, WINDOW) },
    })),
    counts: counts.map((set) => ({ query: within(set), size: 0, track_total_hits: true })),
  };
}

export async function search(connection: Connection, index: string, query: Query, knn: boolean): Promise<Found> {
  const { total, listed, channels, counts } = requestsOf(query, knn);
  const bodies = [total, listed, ...channels.map(({ body }) => body), ...counts];
  const [counted, first, ...rest] = await searchAll(connection, index, bodies);

  /** The sort values of up to `most` hits, of which `reply` has the first window. */
  async function sorted(body: Clause, reply: Reply | undefined, most = 0): Promise<number[][]> {
    const rows: number[][] = [];
    for (;;) {
      const hits = reply!.hits?.hits ?? [];
      for (const { sort } of hits) rows.push(sort);
      if (hits.length < WINDOW || rows.length >= most) return rows;
      const next = { ...body, search_after: rows.at(-1), size: Math.min(WINDOW, most - rows.length) };
      [reply] = await searchAll(connection, index, [next]);
    }
  }

  const found = emptyFound(query);
  found.total = counted!.hits!.total!.value;
  found.listed = (await sorted(listed, first, query.list)).map(([key]) => key!);
  found.counts = rest.slice(channels.length).map(({ hits }) => hits!.total!.value);
  for (const [at, { name, body, scoreOf = (score: number) => score }] of channels.entries()) {
    const rows = (await sorted(body, rest[at], query.depth)).filter(([score]) => scoreOf(score!) > 0);
    const ranked = { keys: rows.map(([, key]) => key!), scores: rows.map(([score]) => scoreOf(score!)) };
    Object.assign(found.channels, { [name]: ranked });
  }
  for (const [family, values] of Object.entries(found.facets)) {
    for (const { key, doc_count } of counted!.aggregations?.[family]?.buckets ?? [])
      values.set(key.slice(family.length + 1), doc_count);
  }
  return found;
}

export const sketchRequest = (key: number[]): Clause => ({
  query: all({ terms: { key } }),
  sort: BY_KEY,
  size: key.length,
  docvalue_fields: ["sketch"],
});

export async function sketches(connection: Connection, index: string, keys: readonly number[]) {
  const byKey = new Map<number, Uint8Array>();
  for (const key of pagesOf(keys)) {
    const [reply] = await searchAll(connection, index, [sketchRequest(key)]);
    for (const { sort, fields } of reply!.hits?.hits ?? [])
      byKey.set(sort[0]!, new Uint8Array(Buffer.from(fields.sketch[0], "base64")));
  }
  return keys.map((key) => byKey.get(key));
}
