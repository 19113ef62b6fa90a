import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { connect, sqliteCode, whenFree } from "./sqlite.ts";

const connection = connect(workerData);
try {
  await whenFree(connection, () => connection.exec("vacuum"));
  await whenFree(connection, () => {
    const [{ busy }] = connection.pragma("wal_checkpoint(truncate)") as [{ busy: number }];
    if (busy) throw new Sqlite.SqliteError("database is locked", "SQLITE_BUSY");
  });
  parentPort!.postMessage(undefined);
} catch (error) {
  if (!sqliteCode(error)) throw error;
  parentPort!.postMessage([(error as Error).message, sqliteCode(error)]);
} finally {
  connection.close();
}
