import type { Command } from "commander";

export function addLearn(_program: Command): void {}
