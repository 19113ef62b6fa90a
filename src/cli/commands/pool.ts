import type { Command } from "commander";

export function addPool(_program: Command): void {}
