import { isDeepStrictEqual } from "node:util";
import { type Checkpoint, DamagedIndex, type SearchIndex } from "../search-index.ts";
import { explainFault, isDamage, sqliteCode } from "../sqlite.ts";
import { invert, merge, writeSegment } from "./build.ts";
import { FORMAT, PARTS_PER_SEGMENT, SEGMENT_DOCUMENTS, type SegmentEntry } from "./format.ts";
import { liveSize, nextMerge } from "./merge-policy.ts";
import { Parts } from "./parts.ts";
import { searchSegments } from "./search.ts";
import { Segment } from "./segment.ts";

interface Manifest {
  format: number;
  checkpoint?: Checkpoint;
  segments: SegmentEntry[];
}

/** The id of its part. */
const MANIFEST = 0;
/** Sketches lie below it, in the order of their keys. */
const sketchId = (key: number) => key - 2 ** 32;

/** An open index file, and what has been read of it. */
class IndexFile {
  readonly parts: Parts;
  private segments = new Map<number, Segment>();
  private known?: { version: number; manifest: Manifest };

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** Within a transaction. */
  manifest(): Manifest {
    const { version } = this.parts;
    if (this.known?.version !== version) {
      const bytes = this.parts.find(MANIFEST);
      const manifest: Manifest = bytes ? JSON.parse(bytes.toString()) : { format: FORMAT, segments: [] };
      if (manifest.format !== FORMAT) throw new DamagedIndex("The index is of another version.");
      this.segments = new Map(manifest.segments.map((entry) => [entry.id, this.segment(entry)]));
      this.known = { version, manifest };
    }
    return this.known.manifest;
  }

  segment(entry: SegmentEntry): Segment {
    return Object.assign(this.segments.get(entry.id) ?? new Segment(this.parts, entry), { entry });
  }

  /** `change` edits the manifest in place, and may write segments. */
  edit(change: (manifest: Manifest) => void): Promise<void> {
    return this.parts.write(() => {
      const manifest = this.manifest();
      this.known = undefined;
      change(manifest);
      this.parts.put(MANIFEST, Buffer.from(JSON.stringify(manifest)));
    });
  }

  drop({ segments }: Manifest, dropped: readonly number[]): void {
    const keys = new Set(dropped);
    for (const entry of segments.filter(({ keys: [least, greatest] }) =>
      dropped.some((key) => key >= least && key <= greatest),
    )) {
      const deleted = new Set(entry.deleted);
      this.segment(entry).columns.keys.forEach((key, number) => void (keys.has(key) && deleted.add(number)));
      entry.deleted = [...deleted];
    }
  }

  rewrite(manifest: Manifest, group: readonly SegmentEntry[]): void {
    const merged = group.some(liveSize)
      ? [writeSegment(this.parts, merge(group.map((entry) => this.segment(entry))))]
      : [];
    for (const { id } of group) this.parts.drop(id, id + PARTS_PER_SEGMENT);
    manifest.segments = [...manifest.segments.filter((entry) => !group.includes(entry)), ...merged];
  }
}

/** The default index: segments of typed arrays in one file, which is not touched until it is needed. */
export function embeddedIndex(path: string): SearchIndex {
  let file: IndexFile | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  function close(): void {
    file?.parts.close();
    file = undefined;
  }

  /** One call at a time, so that none loses its file to another's reset. */
  function inTurn<T>(step: () => T | Promise<T>): Promise<T> {
    const result = turn.then(step);
    turn = result.catch(() => {});
    return result;
  }

  const use = <T>(step: (file: IndexFile) => T | Promise<T>): Promise<T> =>
    inTurn(async () => {
      try {
        if (file?.parts.replaced) close();
        file ??= new IndexFile(await Parts.open(path));
        return await step(file);
      } catch (error) {
        // Our statements are fixed, so a plain error means that the file's schema is not what we wrote.
        const damaged = isDamage(error) || /^SQLITE_(?:ERROR|IOERR_SHORT_READ|TOOBIG)/.test(sqliteCode(error));
        throw damaged ? new DamagedIndex(`${path} is damaged.`) : explainFault(error, path);
      }
    });

  return {
    checkpoint: () => use((file) => file.parts.read(() => file.manifest().checkpoint)),

    apply: ({ put, drop }, from, to) =>
      use((file) => {
        const drafts = (["person", "job"] as const).flatMap((kind) => {
          const documents = put.filter((document) => document.kind === kind);
          const length = Math.ceil(documents.length / SEGMENT_DOCUMENTS);
          return Array.from({ length }, (_, at) =>
            invert(documents.slice(at * SEGMENT_DOCUMENTS, (at + 1) * SEGMENT_DOCUMENTS)),
          );
        });
        return file.edit((manifest) => {
          if (!isDeepStrictEqual(manifest.checkpoint, from)) return;
          file.drop(manifest, [...drop, ...put.map(({ key }) => key)]);
          for (const key of drop) file.parts.drop(sketchId(key), sketchId(key) + 1);
          for (const { key, sketch } of put) file.parts.put(sketchId(key), sketch);
          for (const draft of drafts) manifest.segments.push(writeSegment(file.parts, draft));
          for (let group = nextMerge(manifest.segments); group.length; group = nextMerge(manifest.segments))
            file.rewrite(manifest, group);
          manifest.checkpoint = to;
        });
      }),

    search: (query) =>
      use((file) =>
        file.parts.read(() => {
          const entries = file.manifest().segments.filter(({ kind }) => kind === query.kind);
          return searchSegments(
            entries.map((entry) => file.segment(entry)),
            query,
          );
        }),
      ),

    sketches: (keys) => use(({ parts }) => parts.read(() => keys.map((key) => parts.find(sketchId(key))))),

    purge: () =>
      use(async (file) => {
        await file.edit((manifest) => {
          for (const entry of manifest.segments.filter(({ deleted }) => deleted.length))
            file.rewrite(manifest, [entry]);
        });
        await file.parts.scrub();
      }),

    verify: () =>
      use(({ parts }) =>
        parts.read(() => {
          parts.verify();
          for (const entry of new IndexFile(parts).manifest().segments) {
            const segment = new Segment(parts, entry);
            void [segment.storedVectors(), segment.read(0, segment.termCount)];
            for (const [at, live] of segment.live().entries()) if (live) parts.get(sketchId(segment.columns.keys[at]!));
          }
        }),
      ),

    reset: () =>
      inTurn(() => {
        close();
        Parts.remove(path);
      }),

    close: () => inTurn(close),
  };
}
