// Compiles the AssemblyScript kernels to the WebAssembly files in model/, or in the folder given as an argument.
import { join } from "node:path";
import asc from "assemblyscript/asc";

const KERNELS = { "src/encoder/kernels.as.ts": "kernels.wasm", "src/training/kernels.as.ts": "training.wasm" };
const FLAGS =
  "-O3 --converge --noAssert --enable simd --runtime stub --importMemory --noExportMemory --disableWarning 112".split(
    " ",
  );

for (const [source, name] of Object.entries(KERNELS)) {
  const outFile = join(process.argv[2] ?? "model", name);
  const { error } = await asc.main([source, "--outFile", outFile, ...FLAGS], { stderr: process.stderr });
  if (error) throw error;
}
