import type { Command } from "commander";
import { MetierError } from "../../errors.ts";
import { count, formatOption, wholeNumber } from "../options.ts";
import { note, print, printJson } from "../output.ts";
import { longProgress } from "../progress.ts";

interface Flags {
  out?: string;
  seed?: number;
  epochs?: number;
  reset?: boolean;
  format: string;
}

const STORED_VECTORS =
  "If you have imported a taxonomy, `metier taxonomy compile` stores its vectors anew, so that commands start fast.";

async function run(paths: string[], { reset, format, ...options }: Flags): Promise<void> {
  if (Boolean(reset) === paths.length > 0) {
    throw new MetierError("bad-argument", "Give either files to learn from or --reset.");
  }
  const { resetEncoder, trainEncoder } = await import("../../training/model.ts");
  if (reset) {
    resetEncoder();
    return note(`The shipped encoder is in use. ${STORED_VECTORS}`);
  }
  const report = await trainEncoder(paths, { ...options, onProgress: longProgress("Training") });
  if (!options.out) note(`Every later command uses this encoder, until \`metier train --reset\`. ${STORED_VECTORS}`);
  if (format === "json") return printJson(report);
  const { occupations, pairs, likeness } = report;
  if (occupations > 0) print(`Trained on ${occupations} occupations and the lexicon.\n`);
  if (likeness) {
    print(
      `Adapted to ${pairs} pairs. Their mean cosine went from ${likeness.before.toFixed(2)} to ${likeness.after.toFixed(2)}.\n`,
    );
  }
  print(`Wrote ${report.path} (fingerprint ${report.fingerprint}).\n`);
}

export function addTrain(program: Command): void {
  program
    .command("train")
    .description("adapt the encoder to your own titles and skills, or train it anew from ESCO and O*NET")
    .argument(
      "[paths...]",
      'a table with the columns "title" and "skill"; ESCO, O*NET and their crosswalk as downloaded',
    )
    .option("--out <file>", "write the weights there and leave the encoder in use as it is")
    .option("--seed <number>", "the same seed and files give the same weights", wholeNumber)
    .option("--epochs <number>", "passes over the data", count)
    .option("--reset", "go back to the shipped encoder")
    .addOption(formatOption("table", "json"))
    .action(run);
}
