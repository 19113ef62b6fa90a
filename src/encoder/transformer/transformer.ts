import type { Worker } from "node:worker_threads";
import { MetierError } from "../../errors.ts";
import { startWorker, workerUrl } from "../../threads.ts";
import { type ModelOptions, readModelCard, type Side } from "./card.ts";
import type { OnDownload } from "./hub.ts";
import type { Inference } from "./inference.ts";
import { prepareRuntime } from "./runtime.ts";

/** Whatever turns texts into unit vectors, in its own time. */
export interface Embedder {
  /** Differs whenever the vectors could. */
  fingerprint: string;
  embed(texts: string[], side: Side): Promise<Float32Array[]>;
}

export interface Transformer extends Inference, Embedder {
  close(): Promise<void>;
}

/** Downloads a model if need be. It runs in a worker, which starts at the first call and keeps no process alive. */
export async function openTransformer(options: ModelOptions, onDownload?: OnDownload): Promise<Transformer> {
  prepareRuntime();
  const card = await readModelCard(options, onDownload);
  const waiting: ((reply: { value?: unknown; fault?: string }) => void)[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    const started = startWorker(workerUrl("transformer", import.meta.url), { workerData: card });
    let fault = "its thread ended";
    started.on("message", (reply) => {
      waiting.shift()!(reply);
      if (waiting.length === 0) started.unref();
    });
    started.on("error", (error) => {
      fault = error.message;
    });
    started.on("exit", () => {
      worker = undefined;
      for (const settle of waiting.splice(0)) settle({ fault });
    });
    return started;
  }

  const remote = <Method extends keyof Inference>(method: Method) =>
    (async (...args: unknown[]) => {
      worker ??= start();
      worker.ref();
      worker.postMessage([method, args]);
      const { value, fault } = await new Promise<Parameters<(typeof waiting)[0]>[0]>((settle) => waiting.push(settle));
      if (fault)
        throw new MetierError("unavailable", `The model ${card.name} failed: ${fault}`, "Choose another model.");
      return value;
    }) as Inference[Method];

  return {
    fingerprint: card.fingerprint,
    embed: remote("embed"),
    crossEncode: remote("crossEncode"),
    interact: remote("interact"),
    close: async () => void (await worker?.terminate()),
  };
}
