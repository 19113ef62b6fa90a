import { printable } from "../reports/terminal.ts";

export const print = (text: string): void => void process.stdout.write(text);

/** A string holds 512 MB at most, so a long list is printed in pieces. */
const ITEMS_AT_ONCE = 1000;

export function printJson(value: unknown): void {
  const listed = Array.isArray(value) && value.length > 0;
  for (let at = 0; listed && at < value.length; at += ITEMS_AT_ONCE)
    print(`${at ? "," : "["}${JSON.stringify(value.slice(at, at + ITEMS_AT_ONCE), null, 2).slice(1, -2)}`);
  print(listed ? "\n]\n" : `${JSON.stringify(value, null, 2)}\n`);
}

/** A remark for the person at the terminal. It stays out of the result. */
export const note = (text: string): void => console.error(printable(text));

const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR = 24;

/** A progress bar on a terminal's stderr. It appears only once a run proves long, and clears itself at the end. */
export function progressBar(label: string): (done: number, total: number) => void {
  let next = performance.now() + QUIET_MS;
  return (done, total) => {
    if (!process.stderr.isTTY) return;
    if (done >= total) process.stderr.write("\r\x1b[K");
    else if (performance.now() >= next) {
      next = performance.now() + REDRAW_MS;
      const bar = "█".repeat(Math.floor((BAR * done) / total)).padEnd(BAR, "░");
      process.stderr.write(`\r${label} ${bar} ${done}/${total}\x1b[K`);
    }
  };
}
