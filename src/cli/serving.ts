import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ownerOf } from "../pool/accounts.ts";
import type { Pool } from "../pool/pool.ts";
import { isLoopback } from "../server/guards.ts";
import { LINK_DAYS, signInLink, USUAL_PORT } from "../server/link.ts";
import type { Log } from "../server/observe.ts";
import { queueOf, runWorker, startServer } from "../server/serve.ts";
import type { Stages } from "../stages/stages.ts";
import { note, print } from "./output.ts";
import { type StageFlags, withStages } from "./stage-options.ts";
import { type PoolFlags, withPool } from "./with-pool.ts";

interface ServeFlags extends PoolFlags, StageFlags {
  demo?: boolean;
  port?: number;
  host: string;
  url?: URL;
  open: boolean;
  work: boolean;
  rateLimit?: number;
  log?: "requests" | "errors";
}

/** One line of JSON for each entry. */
const logTo =
  (what = process.stderr.isTTY ? "errors" : "requests"): Log =>
  (entry) => {
    if (what === "requests" || entry.level === "error")
      console.error(JSON.stringify({ time: new Date().toISOString(), ...entry }));
  };

/** Resolves at the first signal to stop. A second one ends the process at once. */
const stopAsked = (): Promise<void> =>
  new Promise((resolve) => {
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
    function stop() {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    }
    for (const signal of signals) process.on(signal, stop);
  });

async function run(
  pool: Pool,
  { demo, port = USUAL_PORT, host, url, open, work, rateLimit, log }: ServeFlags,
  stages?: Stages,
): Promise<void> {
  if (demo) {
    note("Making up people and jobs. They are deleted when the server stops.");
    await (await import("../server/demo.ts")).fillDemo(pool);
  }
  // After an upgrade this is long, and here it has a progress bar. Writes need no index, so one that is down can wait.
  if (!pool.tended) await pool.catchUp().catch((error) => error.code === "unavailable" || Promise.reject(error));
  const owner = await ownerOf(pool);
  const server = await startServer(pool, {
    host,
    port,
    url,
    demo,
    stages,
    work,
    requestsPerMinute: rateLimit,
    log: logTo(log),
  });
  const stopped = stopAsked();
  try {
    // A link works once, so the browser gets one of its own.
    const link = () => signInLink(pool, owner, server.origin, LINK_DAYS.start);
    note(`Serving ${demo ? "a demo" : pool.store.location}. This link signs ${owner.name} in once, within the hour:`);
    print(`${await link()}\n`);
    if (!isLoopback(host) && url?.protocol !== "https:")
      note("Other machines can reach it without TLS. Put a proxy before it, and name that with --url.");
    if (open && process.stdout.isTTY) {
      const browser = await (await import("open")).default(await link());
      browser.on("error", () => {});
    }
    await stopped;
  } finally {
    await server.close();
  }
}

export async function serve(flags: ServeFlags): Promise<void> {
  const scratch = flags.demo ? mkdtempSync(join(tmpdir(), "metier-demo-")) : undefined;
  try {
    await withPool(
      scratch ? { pool: join(scratch, "demo.db") } : flags,
      (pool) => withStages({ ...flags, pool: pool.store.location }, (stages) => run(pool, flags, stages)),
      { create: true, tended: true },
    );
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}

export const runWork = (flags: PoolFlags): Promise<void> =>
  withPool(
    flags,
    async (pool) => {
      const stopping = new AbortController();
      void stopAsked().then(() => stopping.abort());
      note(`Working for ${pool.store.location}.`);
      await runWorker(pool, queueOf(pool), stopping.signal, logTo("errors"));
    },
    { create: true, tended: true },
  );
