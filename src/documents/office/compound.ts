const MINI_SECTOR_BYTES = 64;
/** Sector numbers from here up mark the end of a chain, or a sector that is in none. */
const NO_SECTOR = 0xfffffffa;
const ENTRY_BYTES = 128;

const numbersIn = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readUInt32LE(4 * at));

/** The sectors of a chain. No chain is longer than its store, so one that loops is found out. */
function follow(
  first: number,
  store: Buffer,
  size: number,
  next: (sector: number, content: Buffer) => number,
): Buffer[] {
  const sectors: Buffer[] = [];
  for (let sector = first; sector < NO_SECTOR; sector = next(sector, sectors.at(-1)!)) {
    if (sector * size >= store.length || sectors.length * size >= store.length) throw new RangeError("Broken chain.");
    sectors.push(store.subarray(sector * size, (sector + 1) * size));
  }
  return sectors;
}

/** Finds streams at the top of a compound file ([MS-CFB]), the container of Office 97. A damaged one throws a RangeError. */
export function openCompound(bytes: Uint8Array): (name: string) => Buffer | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const store = file.subarray(size);
  const further = follow(file.readUInt32LE(68), store, size, (_, content) => content.readUInt32LE(size - 4));
  const tableSectors = [file.subarray(76, 512), ...further.map((sector) => sector.subarray(0, -4))]
    .flatMap(numbersIn)
    .slice(0, Math.ceil(store.length / size / (size / 4)));
  const table = Buffer.concat(tableSectors.map((sector) => store.subarray(sector * size, (sector + 1) * size)));
  const chain = (first: number) =>
    Buffer.concat(follow(first, store, size, (sector) => table.readUInt32LE(4 * sector)));
  const directory = chain(file.readUInt32LE(48));

  const entries = new Map<string, Buffer>();
  const siblings = new Set([directory.readUInt32LE(76)]);
  for (const index of siblings) {
    if (index >= NO_SECTOR) continue;
    const entry = directory.subarray(index * ENTRY_BYTES, (index + 1) * ENTRY_BYTES);
    entries.set(entry.toString("utf16le", 0, entry.readUInt16LE(64) - 2), entry);
    siblings.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }

  function miniChain(first: number): Buffer {
    const miniTable = chain(file.readUInt32LE(60));
    const miniStore = chain(directory.readUInt32LE(116));
    return Buffer.concat(follow(first, miniStore, MINI_SECTOR_BYTES, (sector) => miniTable.readUInt32LE(4 * sector)));
  }

  return (name) => {
    const entry = entries.get(name);
    if (!entry) return undefined;
    const length = entry.readUInt32LE(120);
    const content = (length < file.readUInt32LE(56) ? miniChain : chain)(entry.readUInt32LE(116));
    if (content.length < length) throw new RangeError("Short stream.");
    return content.subarray(0, length);
  };
}
