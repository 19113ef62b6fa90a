import { quantize } from "../../encoder/vectors.ts";
import { BM25, type IndexedDocument, NUMBER_FIELDS } from "../search-index.ts";
import type { Address } from "./address.ts";

/** A dot would make a path of a feature's name. */
export const featureOf = (stem: string): string => `_${stem.replace(/[.%*]/g, (sign) => `%${sign.charCodeAt(0)}`)}`;

/** A period is kept as one number. */
export const PERIOD_BASE = 65_536;

const base64 = (view: ArrayBufferView) => Buffer.from(view.buffer, view.byteOffset, view.byteLength).toString("base64");

/** With `dimensions`, vectors go into an HNSW graph of the k-NN plugin as well. */
export function definitionOf({ shards, replicas }: Address, dimensions?: number) {
  const column = (type: string) => ({ type, index: false });
  const numbers = (type: string, names: readonly string[]) => Object.fromEntries(names.map((name) => [name, { type }]));
  const method = { name: "hnsw", engine: "lucene", space_type: "cosinesimil", parameters: { ef_construction: 64 } };
  return {
    settings: {
      number_of_shards: shards,
      ...(replicas === undefined ? { auto_expand_replicas: "0-1" } : { number_of_replicas: replicas }),
      refresh_interval: "30s",
      // An erased document must leave its segment however large that is, and not be kept for a node that is long gone.
      "merge.policy.expunge_deletes_allowed": 0,
      "soft_deletes.retention_lease.period": "10m",
      ...(dimensions && { knn: true, "knn.derived_source.enabled": false }),
    },
    mappings: {
      dynamic: "strict",
      _source: { includes: ["checkpoint"] },
      properties: {
        checkpoint: { type: "object", enabled: false },
        key: { type: "long" },
        kind: { type: "keyword" },
        lines: { type: "text", analyzer: "whitespace", norms: false },
        // The engine's own BM25 would take rarity and length from the other documents. These hold our term frequencies.
        stems: { type: "rank_features" },
        labels: { type: "keyword" },
        vector: { type: "binary", doc_values: true },
        scale: column("float"),
        ...(dimensions && { near: { type: "knn_vector", dimension: dimensions, data_type: "byte", method } }),
        periods: column("long"),
        ...numbers("integer", ["months", "lastFrom", "lastTo", "monthsAtZero"]),
        ...numbers("double", NUMBER_FIELDS),
        place: { type: "geo_point" },
        sketch: { type: "binary", doc_values: true },
      },
    },
  };
}

function frequenciesOf(stems: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const damping = BM25.k1 * (1 - BM25.b + (BM25.b * stems.length) / BM25.typicalLength);
  const frequencies: Record<string, number> = {};
  for (const [stem, count] of counts)
    frequencies[featureOf(stem)] = Math.ceil((1000 * count * (BM25.k1 + 1)) / (count + damping)) / 1000;
  return frequencies;
}

/** From the start of the last period on, the months worked are `months`, or during it `monthsAtZero` plus the date. */
function workOf(periods: IndexedDocument["periods"]) {
  const months = periods.reduce((sum, [from, to]) => sum + to - from + 1, 0);
  const [lastFrom, lastTo] = periods.at(-1) ?? [0, 0];
  const packed = periods.map(([from, to]) => from * PERIOD_BASE + to);
  return { periods: packed, months, lastFrom, lastTo, monthsAtZero: months - lastTo };
}

export function sourceOf(document: IndexedDocument, knn: boolean) {
  const { key, kind, lines, stems, labels, periods, numbers, place, sketch } = document;
  const values = new Int8Array(document.vector.length);
  const scale = quantize(document.vector, values);
  return {
    ...{ key, kind, labels, place, scale, ...numbers, ...workOf(periods) },
    lines: lines.map((terms) => terms.join(" ")),
    stems: frequenciesOf(stems),
    vector: base64(values),
    // Zeros have no cosine, and the plugin refuses them.
    near: knn && scale ? Array.from(values) : undefined,
    sketch: base64(sketch),
  };
}
