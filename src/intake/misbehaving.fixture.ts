// The reading thread, with a parser that hangs, hoards memory or exits on a file that tells it to.
import { serve } from "./lane.ts";
import { perform } from "./perform.ts";
import type { Task } from "./tasks.ts";

serve(async (task: Task) => {
  const order = Buffer.from(task.bytes).toString();
  const hoard: number[][] = [];
  while (order === "hang");
  while (order === "hoard") hoard.push(new Array(100_000).fill(0.5));
  if (order === "exit") process.exit(1);
  return perform(task);
});
