import { createRequire } from "node:module";
import { MetierError } from "../../errors.ts";

export interface Tensor {
  data: Float32Array;
  dims: number[];
}

/** The part of onnxruntime-node that is used. It is an optional install, so its own types may not be there. */
export interface Runtime {
  Tensor: new (type: "float32" | "int64", data: Float32Array | BigInt64Array, dims: number[]) => Tensor;
  InferenceSession: {
    create(
      model: string | Uint8Array,
      options: object,
    ): Promise<{
      inputNames: string[];
      outputNames: string[];
      run(inputs: Record<string, Tensor>): Promise<Record<string, Tensor>>;
    }>;
  };
}

const PACKAGE = "onnxruntime-node";
const require = createRequire(import.meta.url);

/**
 * To be called on the main thread, before a worker loads the runtime: its later versions send telemetry unless the
 * process's own environment forbids it, and a worker has only a copy of that.
 */
export function prepareRuntime(): void {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    require.resolve(PACKAGE);
  } catch {
    const remedy = `Install it beside Metier: ONNXRUNTIME_NODE_INSTALL=skip npm install ${PACKAGE}@1.27.0`;
    throw new MetierError("missing-runtime", "Transformer models need ONNX Runtime, which is not installed.", remedy);
  }
}

export const loadRuntime = (): Runtime => require(PACKAGE);
