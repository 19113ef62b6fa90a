import { type Command, InvalidArgumentError, Option } from "commander";
import { poolOption } from "../filter-options.ts";
import { count, wholeNumber } from "../options.ts";
import { addStageOptions } from "../stage-options.ts";

function port(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return wholeNumber(value);
}

export function publicUrl(value: string): URL {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError("Give an address with no path, such as https://talent.example.com.");
  }
  return url;
}

export function addServe(program: Command): void {
  addStageOptions(program.command("serve"))
    .description("start the web app and the API over a pool")
    .addOption(poolOption("the pool's file or postgres:// address, made if need be (default: pool.db in $METIER_HOME)"))
    .addOption(new Option("--demo", "serve a scratch pool of made-up people and jobs").conflicts("pool"))
    .option("--port <n>", "the port, or 0 for any free one (default: 7700)", port)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--url <address>", "where users reach it, behind a proxy or under a name", publicUrl)
    .option("--no-open", "do not open the browser")
    .addOption(new Option("--no-work", "leave batches and indexing to `metier worker`").conflicts("demo"))
    .option("--rate-limit <n>", "requests a minute for each account or key (default: 6000)", count)
    .addOption(
      new Option("--log <what>", "what to log to stderr (default: errors on a terminal, else requests)").choices([
        "requests",
        "errors",
      ]),
    )
    .action(async (flags) => (await import("../serving.ts")).serve(flags));
  program
    .command("worker")
    .description("read uploaded batches and keep the index up, beside any number of servers and other workers")
    .addOption(poolOption())
    .action(async (flags) => (await import("../serving.ts")).runWork(flags));
}
