import type { Command } from "commander";

export function addTaxonomy(_program: Command): void {}
