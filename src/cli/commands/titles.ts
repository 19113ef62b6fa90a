import type { Command } from "commander";

export function addTitles(_program: Command): void {}
