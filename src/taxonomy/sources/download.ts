import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { MetierError } from "../../errors.ts";
import { atPath, readBytes } from "../../files.ts";
import { type Columns, MAX_TABLE_BYTES, readTable, type Table } from "../../tables/table.ts";

/** The tables of a zip, a folder or a single file. Each is unpacked only when it is read. */
export interface Download {
  source: string;
  files: { name: string; read(): Uint8Array }[];
}

const TABLE = /\.(?:csv|tsv|txt|xlsx)(?:\.gz)?$/i;
const CLUTTER = /(?:^|[\\/])(?:__MACOSX[\\/]|\.|~\$)/;
const MAX_FILES = 5000;

const isTable = (path: string) => TABLE.test(path) && !CLUTTER.test(path);
const tooLarge = (name: string) =>
  new MetierError("too-large", `${name} unpacks to more than ${MAX_TABLE_BYTES / 2 ** 20} MB.`);

function unpacked<T>(name: string, unpack: () => T): T {
  try {
    return unpack();
  } catch (error) {
    if (error instanceof MetierError) throw error;
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(name);
    throw new MetierError("damaged-file", `${name} cannot be unpacked.`, "Download it again.");
  }
}

function file(path: string, bytes: () => Uint8Array): Download["files"][number] {
  const name = basename(path);
  const gunzip = () => unpacked(name, () => gunzipSync(bytes(), { maxOutputLength: MAX_TABLE_BYTES }));
  return { name: name.replace(/\.gz$/i, ""), read: /\.gz$/i.test(name) ? gunzip : bytes };
}

/** `source` is the file's name or address. */
function downloadFrom(bytes: Uint8Array, source: string): Download {
  const single = { source, files: [file(source, () => bytes)] };
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3) return single;
  const sizes = new Map<string, number>();
  unpacked(source, () => unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) }));
  if (sizes.has("xl/workbook.xml")) return single;
  const extract = (path: string) => () => {
    if (sizes.get(path)! > MAX_TABLE_BYTES) throw tooLarge(path);
    return unpacked(source, () => unzipSync(bytes, { filter: ({ name }) => name === path })[path]!);
  };
  return counted({ source, files: [...sizes.keys()].filter(isTable).map((path) => file(path, extract(path))) });
}

export function openDownload(path: string): Download {
  if (!atPath(path, (at) => statSync(at)).isDirectory()) return downloadFrom(readBytes(path), path);
  const paths = atPath(path, (at) => readdirSync(at, { recursive: true, encoding: "utf8" })).sort();
  const files = paths.filter(isTable).map((inner) => file(inner, () => readBytes(join(path, inner))));
  const zips = paths.filter((inner) => /\.zip$/i.test(inner) && !CLUTTER.test(inner));
  return counted({ source: path, files: [...files, ...zips.flatMap((zip) => openDownload(join(path, zip)).files)] });
}

const FETCH_SECONDS = 600;

export async function fetchDownload(address: string): Promise<Download> {
  if (!URL.canParse(address)) throw new MetierError("bad-argument", `${address} is not an address.`);
  const { origin, pathname } = new URL(address);
  // The query may hold a token, so it stays out of messages.
  const source = origin + pathname;
  const failed = (cause: string) =>
    new MetierError("unavailable", `${source} ${cause}.`, "Check the address, or download the file and give its path.");
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(FETCH_SECONDS * 1000) });
    if (!response.ok) throw failed(`answered with status ${response.status}`);
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_TABLE_BYTES)
        throw new MetierError("too-large", `${source} is larger than ${MAX_TABLE_BYTES / 2 ** 20} MB.`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof MetierError ? error : failed("cannot be downloaded");
  }
  return downloadFrom(Buffer.concat(chunks), source);
}

function counted(download: Download): Download {
  if (download.files.length <= MAX_FILES) return download;
  throw new MetierError("too-large", `${download.source} holds more than ${MAX_FILES} tables.`);
}

/** The files whose name, without its extension, matches. */
export const filesNamed = (download: Download, pattern: RegExp): Download["files"] =>
  download.files.filter(({ name }) => pattern.test(name.replace(TABLE, "")));

export const missingTable = (download: Download, name: string): MetierError =>
  new MetierError("bad-taxonomy", `${download.source} has no table ${name}.`);

/** Refuses a table without rows, and a row with an empty cell in one of the `keys`, as a cut-off file leaves. */
export async function tableOf<C extends Columns>(
  { name, read }: Download["files"][number],
  columns: C,
  keys: readonly (keyof C & string)[] = [],
): Promise<Table<keyof C & string>> {
  const table = await readTable(read(), columns, { source: name });
  if (table.rows.length === 0) throw new MetierError("bad-taxonomy", `${name} has a header and no rows.`);
  for (const key of keys) {
    const row = table.rows.find(({ values }) => !values[key]);
    if (row) throw new MetierError("bad-taxonomy", `${name}, line ${row.line} has nothing under "${key}".`);
  }
  return table;
}

export const REQUIRED = { required: true } as const;
