import OpenAI from "openai";
import type { Embedder } from "../encoder/transformer/transformer.ts";
import { addTo, normalize } from "../encoder/vectors.ts";
import { MetierError } from "../errors.ts";
import { withoutContacts } from "./redact.ts";

export interface Endpoint {
  /** The base URL of an OpenAI-compatible API, such as `http://localhost:8080/v1`. */
  endpoint: string;
  model: string;
  /** The environment variable that holds its key. No key is sent without it. */
  apiKeyEnv?: string;
  /** For one attempt. */
  timeoutSeconds: number;
  /** After a time-out, a 429 or a 5xx, with the wait that Retry-After asks for. */
  retries: number;
}

/** The client waits as long as Retry-After says, and cannot be woken, so a longer wait than `seconds` is a refusal. */
const impatient =
  (seconds: number): typeof fetch =>
  async (...request) => {
    const response = await fetch(...request);
    const after = response.headers.get("retry-after") ?? "0";
    const wait = Number(after) || (Date.parse(after) - Date.now()) / 1000;
    if (response.ok || !(wait > seconds)) return response;
    return new Response(response.body, { status: response.status, headers: { "x-should-retry": "false" } });
  };

/** The client would take a key, an organisation and a project from OPENAI_ variables, and send them to any host. */
export function connectTo({ endpoint, apiKeyEnv, timeoutSeconds, retries }: Endpoint): OpenAI {
  const apiKey = apiKeyEnv && process.env[apiKeyEnv];
  if (apiKeyEnv && !apiKey)
    throw new MetierError("bad-config", `The variable ${apiKeyEnv} is not set.`, "Put the API key in it.");
  return new OpenAI({
    baseURL: endpoint,
    apiKey: apiKey || "none",
    organization: null,
    project: null,
    timeout: 1000 * timeoutSeconds,
    maxRetries: retries,
    logLevel: "off",
    fetch: impatient(timeoutSeconds),
  });
}

/** A fault of the endpoint, in words that never repeat its reply, since that may quote the request. */
export function faultOf(error: unknown): MetierError {
  if (error instanceof MetierError) return error;
  const timedOut = error instanceof OpenAI.APIConnectionTimeoutError || error instanceof OpenAI.APIUserAbortError;
  const status = error instanceof OpenAI.APIError && error.status;
  const cause = timedOut
    ? "took too long"
    : status
      ? `answered ${status}`
      : error instanceof OpenAI.APIConnectionError
        ? "could not be reached"
        : "sent a reply that cannot be read";
  return new MetierError("unavailable", `The endpoint ${cause}.`);
}

const BATCH = 64;
/** Well under the 512 tokens that the smallest embedding models take. */
const CHUNK = /\S[\s\S]{0,1200}(?=\s|$)|\S{1,1200}/g;

export function endpointEmbedder(settings: Endpoint & { prefixes?: Record<string, string | undefined> }): Embedder {
  const client = connectTo(settings);
  const { endpoint, model, prefixes = {} } = settings;
  return {
    fingerprint: JSON.stringify([endpoint, model, prefixes]),
    async embed(texts, side) {
      const chunked = texts.map((text) =>
        (withoutContacts(text).match(CHUNK) ?? ["-"]).map((chunk) => (prefixes[side] ?? "") + chunk),
      );
      const chunks = chunked.flat();
      const vectors: Float32Array[] = [];
      try {
        for (let start = 0; start < chunks.length; start += BATCH) {
          const input = chunks.slice(start, start + BATCH);
          const { data } = await client.embeddings.create({ model, input, encoding_format: "float" });
          const batch = input.map((_, at) =>
            normalize(Float32Array.from(data.find(({ index }) => index === at)!.embedding)),
          );
          vectors.push(...batch);
        }
        if (
          !vectors.every(
            (vector) => vector.length > 0 && vector.length === vectors[0]!.length && !vector.includes(Number.NaN),
          )
        )
          throw new TypeError("Uneven vectors");
      } catch (error) {
        throw faultOf(error);
      }
      let next = 0;
      return chunked.map((own) =>
        normalize(own.map(() => vectors[next++]!).reduce((total, vector) => addTo(total, vector))),
      );
    },
  };
}
