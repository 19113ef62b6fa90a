import { sql } from "kysely";
import { z } from "zod";
import { MetierError } from "../../errors.ts";
import { route } from "../route.ts";

const ok = z.object({ status: z.literal("ok") });

export const operations = [
  route("GET /healthz", {
    id: "health",
    summary: "Whether the process answers",
    scope: "none",
    reply: ok,
    handle: async () => ({ status: "ok" as const }),
  }),
  route("GET /readyz", {
    id: "readiness",
    summary: "Whether the pool answers and the server is not shutting down",
    scope: "none",
    reply: ok,
    async handle({ pool, http }) {
      if (http.get("instance").draining?.aborted) throw new MetierError("unavailable", "The server is shutting down.");
      await sql`select version from ledger`.execute(pool.store.db).catch(() => {
        throw new MetierError("unavailable", "The pool does not answer.");
      });
      return { status: "ok" as const };
    },
  }),
  route("GET /metrics", {
    id: "metrics",
    summary: "Metrics for Prometheus",
    scope: "metrics",
    reply: ["text/plain"],
    async handle({ http }) {
      const { registry } = http.get("instance").metrics;
      return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
    },
  }),
  route("GET /openapi.json", {
    id: "openApi",
    summary: "This API as an OpenAPI document",
    scope: "none",
    reply: ["application/json"],
    handle: async ({ http }): Promise<Response> => Response.json(http.get("instance").document()),
  }),
];
