import { afterAll, expect } from "vitest";
import { Reader } from "../intake/reader.ts";
import { addAccount } from "../pool/accounts.ts";
import { advance } from "../pool/batch-work.ts";
import { pendingTasks } from "../pool/batches.ts";
import { createKey, openSession } from "../pool/credentials.ts";
import { newPoolPath, resume } from "../pool/pool.fixture.ts";
import { openPool } from "../pool/pool.ts";
import { createApp } from "./app.ts";
import { createClient } from "./client.ts";
import { recordQueue } from "./queue.ts";
import { ROUTES } from "./routes/all.ts";

export const AD = `Charge Nurse

Responsibilities
- Lead a critical care team in the ICU

Requirements
- 3+ years of nursing experience
- Experience with Epic
- Triage
- Spanish is a plus
`;

export const ZELDA = resume({ name: "Zelda Quillfeather", home: "Tacoma, WA" }).replace(" | ", " | +1 253 555 0142 | ");
/** What gives her away. */
export const TELLING = /zelda|quillfeather|tacoma|555.?0142|(?<![\w.])0142(?![\w-])|harbourview|northfield/i;

export const fileOf = (name: string, content: string | Uint8Array) => new File([content], name);

/** The app over a new pool, called in process. Every JSON reply is checked against its route's schema. */
export async function testServer({ stages = undefined, ...options } = {}) {
  const path = newPoolPath();
  const pool = await openPool(path);
  const service = { pool, reader: new Reader({ threads: 1 }), queue: recordQueue(pool.store), stages };
  const logs = [];
  const app = createApp(service, { log: (entry) => logs.push(entry), ...options });
  const succeeded = new Set<string>();
  afterAll(() => service.reader.close().then(pool.close));

  function clientOf(key?: string) {
    const client = createClient({ url: "http://localhost", key, fetch: (url, init) => app.request(url, init) });
    async function call(name, input?) {
      const reply = await client(name, input);
      const schema = ROUTES.find((route) => route.name === name).reply;
      // Parsing drops what the schema lacks, so nothing undocumented gets out.
      if (schema && !Array.isArray(schema)) expect(schema.parse(reply), name).toEqual(reply);
      succeeded.add(name);
      return reply;
    }
    const request = (path: string, init: RequestInit = {}) =>
      app.request(path, { ...init, headers: { ...(key && { authorization: `Bearer ${key}` }), ...init.headers } });
    return Object.assign(call, { key, request, href: client.href });
  }

  const worker = { pool, reader: service.reader, enqueue: service.queue.enqueue, signal: new AbortController().signal };
  return {
    ...{ path, pool, app, logs, worker, succeeded, clientOf },
    account: async (name: string, role: string, jobs = []) =>
      clientOf(await openSession(pool, (await addAccount(pool, name, { role, jobs })).key)),
    key: async (...scopes: string[]) => clientOf((await createKey(pool, scopes.join("+"), scopes)).secret),
    /** Does what a server's worker would, to the end. */
    async work() {
      for (let tasks = await pendingTasks(pool.store.db); tasks.length; tasks = await pendingTasks(pool.store.db)) {
        await advance(worker, tasks[0]);
      }
    },
  };
}

export const refusal = (call: Promise<unknown>) =>
  call.then(
    () => "accepted",
    (error) => (error.status ? `${error.status} ${error.code}` : Promise.reject(error)),
  );
