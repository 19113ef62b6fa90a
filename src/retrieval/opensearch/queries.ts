import { quantize } from "../../encoder/vectors.ts";
import type { Channel, Expression, Probe } from "../search-index.ts";
import { featureOf, PERIOD_BASE } from "./mapping.ts";

/** A clause of the query DSL. Users' text enters it only as a term, never as syntax or script. */
export type Clause = Record<string, unknown>;

/** The most hits of one request, and of one k-NN query, that a cluster allows by default. */
export const WINDOW = 10_000;
/** How many words the end of a phrase such as "charge nurs*" may stand for. A prefix by itself has no limit. */
const EXPANSIONS = 500;

const NONE = { match_none: {} };
export const all = (...filter: Clause[]): Clause => ({ bool: { filter } });
const any = (should: Clause[], ...filter: Clause[]): Clause =>
  should.length ? { bool: { should, filter, minimum_should_match: 1 } } : NONE;
const finite = (bound?: number) => (Number.isFinite(bound) ? bound : undefined);
const range = (field: string, min?: number, max?: number): Clause => ({
  range: { [field]: { gte: finite(min), lte: finite(max) } },
});
const feature = (stem: string, boost?: number) => ({
  rank_feature: { field: `stems.${featureOf(stem)}`, linear: {}, boost },
});

const DOT = `
  BytesRef stored = doc['vector'].value; byte[] bytes = stored.bytes; int from = stored.offset;
  String query = params.query; int sum = 0;
  for (int at = 0; at < stored.length; at++) sum += bytes[from + at] * ((int) query.charAt(at) - 16384);
  double cosine = sum * (double) params.scale * (double) doc['scale'].value;`;

/** The query's vector travels as a string, whose characters Painless reads without unboxing. */
function cosineScript(vector: Float32Array, result: string, min?: number) {
  const values = new Int16Array(vector.length);
  const scale = quantize(vector, values, 8191);
  const query = String.fromCharCode(...values.map((value) => value + 16384));
  return { source: `${DOT} return ${result};`, params: { query, scale, min } };
}

function knnClause(vector: Float32Array, options: Clause): Clause {
  const values = new Int8Array(vector.length);
  quantize(vector, values);
  return { knn: { near: { vector: Array.from(values), ...options } } };
}

const MONTHS = `
  long months = 0; long asOf = params.asOf;
  for (long period : doc['periods']) {
    long to = period % ${PERIOD_BASE}; long worked = (to < asOf ? to : asOf) - period / ${PERIOD_BASE} + 1;
    if (worked > 0) months += worked;
  }
  return months >= params.min && months <= params.max;`;

/** Two ranges answer for nearly everyone. The script is for those whose last role begins after the date. */
function monthsClause({ asOf, min = 0, max = PERIOD_BASE }: Extract<Expression, { type: "months" }>): Clause {
  const [least, most] = [Math.min(Math.ceil(min), PERIOD_BASE), Math.min(Math.floor(max), PERIOD_BASE)];
  const script = { source: MONTHS, params: { asOf, min: least, max: most } };
  return any([
    all(range("lastTo", undefined, asOf), range("months", least, most)),
    all(
      range("lastFrom", undefined, asOf),
      range("lastTo", asOf + 1),
      range("monthsAtZero", least - asOf, most - asOf),
    ),
    all(range("lastFrom", asOf + 1), { script: { script } }),
  ]);
}

function phraseClause({ terms, prefix }: Extract<Expression, { type: "phrase" }>): Clause {
  const query = terms.join(" ");
  if (!prefix) return { match_phrase: { lines: query } };
  if (terms.length === 1) return { prefix: { lines: query } };
  return { match_phrase_prefix: { lines: { query, max_expansions: EXPANSIONS } } };
}

const pointed = (vector?: Float32Array): vector is Float32Array => Boolean(vector?.some(Boolean));

/** `vector` is what `similar` compares with: exactly, since the k-NN plugin's radial search misses matches. */
export function filterOf(expression: Expression, vector?: Float32Array): Clause {
  const inner = (part: Expression) => filterOf(part, vector);
  switch (expression.type) {
    case "and":
      return all(...expression.of.map(inner));
    case "or":
      return any(expression.of.map(inner));
    case "not":
      return { bool: { must_not: inner(expression.of) } };
    case "phrase":
      return phraseClause(expression);
    case "stems":
      return any(expression.anyOf.map((stem) => feature(stem)));
    case "labels":
      return { terms: { labels: expression.anyOf } };
    case "keys":
      return any(pagesOf(expression.anyOf).map((key) => ({ terms: { key } })));
    case "range":
      return range(expression.field, expression.min, expression.max);
    case "months":
      return monthsClause(expression);
    case "near":
      return {
        geo_distance: { distance: `${Math.max(1, Math.round(1000 * expression.km))}m`, place: expression.point },
      };
    case "similar":
      if (!pointed(vector)) return NONE;
      // A script is also run on the checkpoint and on what is left of dropped documents, which have no vector.
      return all(range("key", 0), {
        script: { script: cosineScript(vector, "cosine >= params.min", expression.min) },
      });
  }
}

export const pagesOf = <T>(items: readonly T[], size = WINDOW): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) => items.slice(page * size, (page + 1) * size));

/** Labels of one weight share a clause, which keeps a long ad far below the cluster's limit on clauses. */
function creditOf(concept: Probe["concepts"][number]): Clause {
  const byWeight = new Map<number, string[]>();
  for (const { label, weight } of concept) byWeight.set(weight, [...(byWeight.get(weight) ?? []), label]);
  const queries = [...byWeight].map(([boost, labels]) => ({
    constant_score: { filter: { terms: { labels } }, boost },
  }));
  return queries.length ? { dis_max: { queries } } : NONE;
}

export interface ChannelQuery {
  query: Clause;
  /** Takes the engine's score to the channel's own. */
  scoreOf?: (score: number) => number;
}

function denseOf(vector: Float32Array, filter: Clause, depth: number, knn: boolean): ChannelQuery {
  if (!pointed(vector)) return { query: NONE };
  if (knn && depth <= WINDOW)
    return { query: knnClause(vector, { k: depth, filter }), scoreOf: (score) => 2 * score - 1 };
  return { query: { script_score: { query: filter, script: cosineScript(vector, "cosine > 0 ? cosine : 0") } } };
}

export function channelsOf(probe: Probe, filter: Clause, depth: number, knn: boolean): Record<Channel, ChannelQuery> {
  const stems = probe.stems.map(({ stem, weight }) => feature(stem, weight));
  return {
    lexical: { query: any(stems, filter) },
    dense: denseOf(probe.vector, filter, depth, knn),
    graph: { query: any(probe.concepts.map(creditOf), filter) },
  };
}
