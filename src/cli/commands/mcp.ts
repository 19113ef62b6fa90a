import type { Command } from "commander";
import { poolOption } from "../filter-options.ts";

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("offer blind, read-only search, ranking and title tools to an assistant, over stdio")
    .addOption(poolOption())
    .action(async (flags) => (await import("../mcp.ts")).mcp(flags));
}
