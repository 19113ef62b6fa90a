import { parse } from "node:path";
import { MetierError } from "../errors.ts";
import { readJobs } from "../intake/jobs.ts";
import { type Directory, readDecisions } from "../learning/decisions.ts";
import { type Proposal, proposeWeights } from "../learning/propose.ts";
import { directoryOf } from "../pool/learning.ts";
import type { Pool } from "../pool/pool.ts";
import { proposalTable, weightsFlag } from "../reports/proposal.ts";
import { savePreset } from "../scoring/saved-presets.ts";
import { steer } from "../scoring/steering.ts";
import { actor } from "./actor.ts";
import { printListing } from "./listing.ts";
import { note, print, printJson } from "./output.ts";
import { readSomeResumes } from "./ranking.ts";
import { type PoolFlags, withPool } from "./with-pool.ts";

interface Flags extends PoolFlags {
  jobs?: string;
  resumes?: string;
  columns?: Record<string, string>;
  preset?: string;
  top: number;
  asOf: string;
  accept?: boolean;
  save?: string;
  rollback?: boolean;
  history?: boolean;
  format: string;
}

const byId = <T extends { id: string }>(entries: readonly T[]) => new Map(entries.map((entry) => [entry.id, entry]));

/** Ids are looked up among the files given, and then in the pool. */
async function directoryFor({ jobs, resumes, preset, asOf }: Flags, pool?: Pool): Promise<Directory> {
  const postings = byId(jobs ? (await readJobs([jobs], { keepAll: true })).postings : []);
  const batch = resumes ? await readSomeResumes([resumes]) : undefined;
  const people = byId(batch?.candidates ?? []);
  for (const { source, of } of batch?.receipt.duplicates ?? []) {
    const kept = batch!.candidates.find((candidate) => candidate.source === of);
    if (kept && !people.has(parse(source).name)) people.set(parse(source).name, kept);
  }
  const pooled = pool && (await directoryOf(pool, { preset, asOf }));
  return {
    job: async (id) => postings.get(id) ?? pooled?.job(id),
    person: async (id) => people.get(id) ?? pooled?.person(id),
  };
}

async function fromFile(file: string, flags: Flags, pool?: Pool): Promise<Proposal> {
  const scoring = await (pool?.scoringFor ?? steer)({ preset: flags.preset });
  const options = { ...scoring, asOf: flags.asOf, knowledge: await pool?.knowledge() };
  const directory = await directoryFor({ ...flags, preset: scoring.preset.name }, pool);
  const { examples, notes } = await readDecisions(file, options, directory, flags.columns);
  for (const text of notes) note(text);
  return proposeWeights(examples, { ...scoring, k: flags.top });
}

async function propose(file: string | undefined, flags: Flags, pool?: Pool): Promise<void> {
  const { preset, asOf, top: k, accept, save, format } = flags;
  const proposal = file ? await fromFile(file, flags, pool) : await pool!.learn({ preset, asOf, k });
  const { change, learned } = proposal;
  if (change && save) await savePreset(save, { preset, weights: learned });
  const version = change && accept ? (await pool!.acceptWeights(proposal, actor())).version : undefined;
  if (format === "json") printJson({ ...proposal, version });
  else print(proposalTable(proposal));
  if (version)
    note(`Version ${version} is in effect for ${proposal.preset}. \`metier learn --rollback\` takes it back.`);
  if (change && save) note(`Saved. Rank with --preset ${save}.`);
  if (accept || save) return change ? undefined : note("The weights stay as they are.");
  if (change)
    note(`Nothing has changed. Use ${pool ? "--accept" : "--save NAME"}, or try --weights ${weightsFlag(learned)}.`);
}

async function history({ preset, rollback, format }: Flags, pool: Pool): Promise<void> {
  if (rollback) {
    const version = await pool.rollBackWeights((await steer({ preset })).preset.name, actor());
    note(version ? `Version ${version.version} is in effect again.` : "The preset's own weights are in effect again.");
  }
  const versions = (await pool.weightsHistory()).filter(
    (version) => !preset || version.preset === preset.toLowerCase(),
  );
  const rows = versions.map(({ version, preset, state, at, actor, weights }) => [
    version,
    preset,
    state,
    at,
    actor,
    weightsFlag(weights),
  ]);
  await printListing(
    format,
    versions,
    [["version", "preset", "state", "accepted", "by", "weights"], ...rows],
    "No weights have been accepted.",
  );
}

export async function learn(file: string | undefined, flags: Flags): Promise<void> {
  if (!file && (flags.jobs || flags.resumes || flags.columns))
    throw new MetierError(
      "bad-argument",
      "--jobs, --resumes and --columns go with a table of decisions.",
      "Name the table too.",
    );
  if (flags.history || flags.rollback) return withPool(flags, (pool) => history(flags, pool));
  if (file && !flags.pool && !flags.accept) return propose(file, flags);
  return withPool(flags, (pool) => propose(file, flags, pool));
}
