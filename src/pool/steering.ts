import { MetierError } from "../errors.ts";
import type { Weights } from "../scoring/explanation.ts";
import { mergeSteering, type Scoring, type Steering, steer } from "../scoring/steering.ts";
import type { Core } from "./core.ts";
import { ownRow } from "./rows.ts";
import type { Row } from "./schema.ts";
import { type Database, write } from "./store.ts";
import { checkedActor } from "./triage.ts";

/** What is saved for a job: its preset, weights and criteria. */
export async function steeringOf({ store: { db } }: Core, job: string): Promise<Steering> {
  const { key } = await ownRow(db, "job", job);
  const row = await db.selectFrom("steering").select("settings").where("job", "=", key).executeTakeFirst();
  return JSON.parse(row?.settings ?? "{}");
}

/** Replaces what is saved for a job. A criterion on a protected trait, or an unknown factor, is refused. */
export async function setSteering({ store }: Core, job: string, steering: Steering, actor?: string): Promise<Steering> {
  const { checked, steeringSchema } = await import("../scoring/steering-schema.ts");
  const saved = await mergeSteering(checked(steeringSchema, steering, "The criteria"));
  await steer(saved);
  await write(store, async ({ db, now }) => {
    const row = {
      job: (await ownRow(db, "job", job)).key,
      settings: JSON.stringify(saved),
      actor: checkedActor(actor),
      at: now,
    };
    await db
      .insertInto("steering")
      .values(row)
      .onConflict((conflict) => conflict.column("job").doUpdateSet(row))
      .execute();
  });
  return saved;
}

/** One accepted set of learned weights. */
export interface WeightsVersion {
  version: number;
  preset: string;
  weights: Weights;
  /** What was known of it when it was accepted. */
  report: unknown;
  state: "in effect" | "replaced" | "rolled back";
  actor?: string;
  at: string;
  rolledBackBy?: string;
  rolledBackAt?: string;
}

async function versionsIn(db: Database): Promise<WeightsVersion[]> {
  const rows = await db.selectFrom("learned").selectAll().orderBy("version").execute();
  const inEffect = new Map(rows.filter((row) => !row.rolledBackAt).map((row) => [row.preset, row]));
  const stateOf = (row: Row<"learned">) =>
    row.rolledBackAt ? "rolled back" : inEffect.get(row.preset) === row ? "in effect" : "replaced";
  return rows.map((row) => ({
    version: row.version,
    preset: row.preset,
    weights: JSON.parse(row.weights),
    report: JSON.parse(row.report),
    state: stateOf(row),
    actor: row.actor ?? undefined,
    at: row.at,
    rolledBackBy: row.rolledBackBy ?? undefined,
    rolledBackAt: row.rolledBackAt ?? undefined,
  }));
}

const inEffectFor = async (db: Database, preset: string) =>
  (await versionsIn(db)).find((version) => version.preset === preset && version.state === "in effect");

/** Every version ever accepted, the earliest first. */
export const weightsHistory = ({ store }: Core): Promise<WeightsVersion[]> => versionsIn(store.db);

/** Puts weights into effect for every later ranking of the pool under that preset. */
export const addWeights = (
  { store }: Core,
  { preset, weights, report, actor }: Pick<WeightsVersion, "preset" | "weights" | "report" | "actor">,
): Promise<WeightsVersion> =>
  write(store, async ({ db, now }) => {
    const version = ((await versionsIn(db)).at(-1)?.version ?? 0) + 1;
    const row = {
      version,
      preset,
      weights: JSON.stringify(weights),
      report: JSON.stringify(report),
      actor: checkedActor(actor),
      at: now,
    };
    await db
      .insertInto("learned")
      .values({ ...row, rolledBackBy: null, rolledBackAt: null })
      .execute();
    return (await inEffectFor(db, preset))!;
  });

/** Takes back the version in effect. Gives the one that then applies, or nothing for the preset's own weights. */
export const rollBackWeights = (
  { store }: Core,
  preset = "recruiter",
  actor?: string,
): Promise<WeightsVersion | undefined> =>
  write(store, async ({ db, now }) => {
    const current = await inEffectFor(db, preset);
    if (!current)
      throw new MetierError(
        "not-found",
        `No learned weights are in effect for ${preset}.`,
        "There is nothing to roll back.",
      );
    await db
      .updateTable("learned")
      .set({ rolledBackAt: now, rolledBackBy: checkedActor(actor) })
      .where("version", "=", current.version)
      .execute();
    return inEffectFor(db, preset);
  });

/** Options for ranking in this pool: the preset, then its learned weights, then what `job` has saved, then `steering`. */
export async function scoringFor(pool: Core, steering: Steering = {}, job?: string): Promise<Scoring> {
  const { preset, weights, wishes, tiers, ...criteria } = job === undefined ? {} : await steeringOf(pool, job);
  const given = await mergeSteering(steering);
  // A job's weights are for its own preset, and mean nothing under another.
  const samePreset = !given.preset || given.preset === (preset ?? "recruiter");
  const saved = samePreset ? { preset, weights, wishes, tiers, ...criteria } : criteria;
  return steer(await mergeSteering(saved, given), (name) => inEffectFor(pool.store.db, name));
}
