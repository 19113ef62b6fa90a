#!/usr/bin/env node
import { CommanderError } from "commander";
import { MetierError } from "../errors.ts";
import { printable } from "../reports/terminal.ts";
import { createProgram } from "./program.ts";

const WRONG_CALL = 2;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

/**
 * A command of one second spends a quarter of its work on compilers: Node 20 optimises too eagerly for it, and the
 * parsers' large patterns would be compiled twice.
 */
async function compileLess(): Promise<void> {
  if (!process.versions.node.startsWith("20.")) return;
  (await import("node:v8")).setFlagsFromString("--interrupt-budget=1000000 --no-regexp-tier-up");
}

try {
  await createProgram().hook("preAction", compileLess).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else if (error instanceof MetierError) {
    console.error(printable(`metier: ${error.message} ${error.remedy}`));
    process.exitCode = WRONG_CALL;
  } else throw error;
}
