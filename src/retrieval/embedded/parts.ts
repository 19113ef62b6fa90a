import { rmSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { DamagedIndex } from "../search-index.ts";
import { type Connection, configure, connect, createPrivate, scrub, whenFree } from "../sqlite.ts";

const checksumOf = (id: number, bytes: Uint8Array) => crc32(bytes, (id ^ (id / 2 ** 24)) >>> 0);

/** The index file: numbered, checksummed blobs. SQLite is there for its transactions and locks. */
export class Parts {
  private readonly connection: Connection;
  private readonly path: string;
  private readonly inode: number;
  private readonly statements;

  static async open(path: string): Promise<Parts> {
    createPrivate(path);
    const connection = connect(path);
    try {
      connection.pragma("page_size = 16384");
      await configure(connection, "normal");
      // Parts are cached once decoded, and erasure rewrites the file.
      connection.exec("pragma cache_size = -2000; pragma secure_delete = off");
      const table = "create table if not exists parts (id integer primary key, checksum integer, bytes blob)";
      await whenFree(connection, () => connection.exec(table));
      return new Parts(connection, path);
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  static remove(path: string): void {
    for (const suffix of ["-shm", "-wal", ""]) rmSync(path + suffix, { force: true });
  }

  private constructor(connection: Connection, path: string) {
    this.connection = connection;
    this.path = path;
    this.inode = statSync(path).ino;
    this.statements = {
      get: connection.prepare<[number], { checksum: number; bytes: Buffer }>(
        "select checksum, bytes from parts where id = ?",
      ),
      put: connection.prepare("replace into parts values (?, ?, ?)"),
      drop: connection.prepare("delete from parts where id >= ? and id < ?"),
      version: connection.prepare<[], number>("pragma data_version").pluck(),
    };
  }

  /** Whether someone has deleted or replaced the file since it was opened. */
  get replaced(): boolean {
    return statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode;
  }

  /** Changes whenever another connection commits. */
  get version(): number {
    return this.statements.version.get()!;
  }

  find(id: number): Buffer | undefined {
    const row = this.statements.get.get(id);
    if (row && !(row.bytes instanceof Uint8Array && checksumOf(id, row.bytes) === row.checksum)) {
      throw new DamagedIndex(`A part of ${this.path} fails its checksum.`);
    }
    return row?.bytes;
  }

  get(id: number): Buffer {
    const bytes = this.find(id);
    if (!bytes) throw new DamagedIndex(`A part of ${this.path} is missing.`);
    return bytes;
  }

  put(id: number, view: ArrayBufferView): void {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    this.statements.put.run(id, checksumOf(id, bytes), bytes);
  }

  drop(from: number, to: number): void {
    this.statements.drop.run(from, to);
  }

  /** Runs `step` on one state of the file. */
  read<T>(step: () => T): T {
    return this.connection.transaction(step)();
  }

  write(step: () => void): Promise<void> {
    return whenFree(this.connection, () => this.connection.transaction(step).immediate());
  }

  scrub(): Promise<void> {
    return scrub(this.path);
  }

  /** Checks SQLite's own structures, which the checksums do not cover. */
  verify(): void {
    if (this.connection.pragma("quick_check", { simple: true }) !== "ok")
      throw new DamagedIndex(`${this.path} is damaged.`);
  }

  close(): void {
    this.connection.close();
  }
}
