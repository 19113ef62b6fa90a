import type { Command } from "commander";

export function addRank(_program: Command): void {}
