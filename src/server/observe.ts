import { randomUUID } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { MetierError } from "../errors.ts";
import { pendingTasks } from "../pool/batches.ts";
import type { Pool } from "../pool/pool.ts";

/** No entry holds a path, query, body, address, name or error message: any of them can be personal. */
export type Log = (entry: { level: "info" | "error"; event: string } & Record<string, unknown>) => void;

/** Where an error arose, without what it says. */
export function faultOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { error: typeof error };
  const { name, message, stack = "", code } = error as NodeJS.ErrnoException;
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/(?<=^ {4}at ).*/gm);
  return { error: name, code, stack: error instanceof MetierError ? undefined : frames };
}

let processMetrics: Registry | undefined;

export function createMetrics(pool: Pool) {
  if (!processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }
  const registry = Registry.merge([processMetrics]);
  const registers = [registry];
  const requests = new Histogram({
    name: "metier_http_request_duration_seconds",
    help: "Time to answer a request, by route and status.",
    labelNames: ["method", "route", "status"],
    registers,
  });
  // A store that is down must not take the other figures with it.
  const gauge = (name: string, help: string, label: string, read: () => Promise<Record<string, number>>) =>
    new Gauge({
      ...{ name, help, labelNames: [label], registers },
      async collect() {
        this.reset();
        for (const [value, count] of Object.entries(await read().catch(() => ({}))))
          this.set({ [label]: value }, count);
      },
    });
  gauge("metier_documents", "People and jobs in the pool.", "kind", () => pool.count());
  gauge("metier_batches_pending", "Batches with files to read, or scans to recognise.", "step", async () => {
    const tasks = await pendingTasks(pool.store.db);
    const scan = tasks.filter(({ step }) => step === "scan").length;
    return { read: tasks.length - scan, scan };
  });
  return { registry, requests };
}

export type Metrics = ReturnType<typeof createMetrics>;

/** Times and logs each request under its route's pattern. */
export const observe =
  ({ requests }: Metrics, log: Log): MiddlewareHandler =>
  async (c, next) => {
    const start = performance.now();
    await next();
    const request = randomUUID();
    c.res.headers.set("x-request-id", request);
    const labels = { method: c.req.method, route: c.get("route") ?? "other", status: c.res.status };
    const ms = performance.now() - start;
    requests.observe(labels, ms / 1000);
    const failed = labels.status >= 500;
    const detail = failed && c.error ? faultOf(c.error) : { code: (c.error as MetierError | undefined)?.code };
    const caller = c.get("caller")?.id;
    log({
      level: failed ? "error" : "info",
      event: "request",
      request,
      ...labels,
      ms: Math.round(ms),
      caller,
      ...detail,
    });
  };
