import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Reader } from "../intake/reader.ts";
import { createMcpServer } from "../mcp/server.ts";
import { recordQueue } from "../server/queue.ts";
import type { Service } from "../server/service.ts";
import { type PoolFlags, withPool } from "./with-pool.ts";

/** The pool is opened when a tool first needs it, so the title tools work without one. */
export async function mcp(flags: PoolFlags): Promise<void> {
  // Calls that are under way when the input ends are still answered.
  const ended = once(process, "beforeExit");
  let opened: Promise<Service> | undefined;
  const open = () =>
    new Promise<Service>((resolve, reject) => {
      const hold = async (pool: Service["pool"]) => {
        resolve({ pool, reader: new Reader(), queue: recordQueue(pool.store) });
        await ended;
      };
      withPool(flags, hold).catch((error) => {
        opened = undefined;
        reject(error);
      });
    });
  const service = () => (opened ??= open());
  if (flags.pool) await service();
  await createMcpServer(service).connect(new StdioServerTransport());
}
