import type { Command } from "commander";

export function addSearch(_program: Command): void {}
