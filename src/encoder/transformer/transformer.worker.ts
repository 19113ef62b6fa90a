import { parentPort, workerData } from "node:worker_threads";
import { type Inference, loadInference } from "./inference.ts";

let inference: Promise<Inference> | undefined;
let last = Promise.resolve();

// Replies keep the order of the calls.
parentPort!.on("message", ([method, args]: [keyof Inference, unknown[]]) => {
  last = last.then(async () => {
    try {
      inference ??= loadInference(workerData);
      parentPort!.postMessage({ value: await Reflect.apply((await inference)[method], undefined, args) });
    } catch (error) {
      parentPort!.postMessage({ fault: (error as Error).message });
    }
  });
});
