import { zipSync } from "fflate";
import { MetierError } from "../errors.ts";
import { formatRun, type Run } from "./trec.ts";

/** A TalentCLEF submission: a flat zip with one `run_en-es_team.trec` for each pair of query and corpus language. */
export function submissionZip(team: string, runs: readonly (readonly [pair: string, run: Run])[]): Uint8Array {
  if (!/^[A-Za-z0-9-]+$/.test(team)) {
    throw new MetierError("bad-argument", `"${team}" cannot name a team.`, "Use letters, digits and hyphens.");
  }
  const files: Record<string, Uint8Array> = {};
  for (const [pair, run] of runs) {
    const name = `run_${pair}_${team}.trec`;
    if (!/^[a-z]{2}-[a-z]{2}$/.test(pair) || name in files) {
      throw new MetierError(
        "bad-argument",
        `"${pair}" is no new language pair.`,
        "Give each once, as in en-es=run.trec.",
      );
    }
    files[name] = Buffer.from(formatRun(run, team));
  }
  return zipSync(files);
}
