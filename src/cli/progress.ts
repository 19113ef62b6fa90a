import { note, progressBar } from "./output.ts";

const LINE_EVERY_MS = 5000;

/** For work that may take many minutes: a bar on a terminal, and now and then a line where stderr is a log. */
export function longProgress(label: string): (done: number, total: number) => void {
  if (process.stderr.isTTY) return progressBar(label);
  let next: number | undefined;
  return (done, total) => {
    if (done >= total) next = undefined;
    else next ??= performance.now() + LINE_EVERY_MS;
    if (next === undefined || performance.now() < next) return;
    next = performance.now() + LINE_EVERY_MS;
    note(`${label}: ${done} of ${total}`);
  };
}
