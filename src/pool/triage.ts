import { MetierError } from "../errors.ts";
import type { Core } from "./core.ts";
import { checkedName, LIMITS, tagOf } from "./details.ts";
import { familyOf, keysOf, leadRow, ownRow, pseudonymOf } from "./rows.ts";
import { chunks, type Database, readSetting, type Writer, write, writeSetting } from "./store.ts";

export const VERDICTS = ["yes", "maybe", "no"] as const;
export type Verdict = (typeof VERDICTS)[number];

const STAGES = ["applied", "screening", "interview", "offer", "hired", "rejected"];

/** Someone who applied to a job, or about whom something was decided for it. `job` and `person` are ids. */
export interface Application {
  job: string;
  person: string;
  /** The person's key and pseudonym. */
  key: number;
  pseudonym: string;
  /** Absent for someone who was found in the pool. */
  appliedAt?: string;
  stage: string;
  verdict?: Verdict;
}

export interface Decision {
  key: number;
  job: string;
  person: string;
  /** `none` takes a verdict back. */
  verdict?: Verdict | "none";
  stage?: string;
  undone: boolean;
  actor?: string;
  at: string;
}

/** Ids of a job, of a person, or of both. Neither means the whole pool. */
export interface Scope {
  job?: string;
  person?: string;
}

const stagesOf = async (db: Database) => (await readSetting<string[]>(db, "stages")) ?? STAGES;

/** In order. An application starts at the first. */
export const stages = ({ store }: Core): Promise<string[]> => stagesOf(store.db);

export async function setStages({ store }: Core, names: readonly string[]): Promise<void> {
  const wanted = [...new Set(names.map(tagOf))];
  if (wanted.length === 0) throw new MetierError("bad-argument", "There must be a stage.", "Name at least one.");
  await write(store, (writer) => writeSetting(writer, "stages", wanted));
}

export async function checkedStage(db: Database, stage: string): Promise<string> {
  const known = await stagesOf(db);
  if (!known.includes(tagOf(stage)))
    throw new MetierError("bad-argument", `There is no stage "${stage}".`, `Use ${known.join(", ")}.`);
  return tagOf(stage);
}

export async function writeApplications({ db, now }: Writer, job: number, people: readonly number[]): Promise<void> {
  for (const chunk of chunks([...new Set(people)])) {
    const rows = chunk.map((person) => ({ job, person, at: now }));
    await db
      .insertInto("applications")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Applying again changes nothing. */
export const apply = ({ store }: Core, job: string, people: readonly string[]): Promise<void> =>
  write(store, async (writer) => {
    const { key } = await ownRow(writer.db, "job", job);
    const rows = [];
    for (const id of people) rows.push(await ownRow(writer.db, "person", id));
    await writeApplications(writer, key, keysOf(rows));
  });

/** Removes an application, with what was decided about it. */
export const withdraw = ({ store }: Core, job: string, person: string): Promise<void> =>
  write(store, async ({ db }) => {
    const { key } = await ownRow(db, "job", job);
    const family = keysOf(await familyOf(db, "person", person));
    for (const table of ["applications", "decisions"] as const)
      await db.deleteFrom(table).where("job", "=", key).where("person", "in", family).execute();
  });

/** The rows of a table that lie in a scope, each with its job's id and its person's lead record. */
async function inScope<T extends "applications" | "decisions">(db: Database, table: T, scope: Scope) {
  let query = db
    .selectFrom(`${table as "decisions"} as row`)
    .innerJoin("documents as job", "job.key", "row.job")
    .innerJoin("documents as own", "own.key", "row.person")
    .innerJoin("documents as lead", (join) =>
      join.on(({ eb, fn }) => eb("lead.key", "=", fn.coalesce("own.mergedInto", "own.key"))),
    )
    .selectAll("row")
    .select(["job.id as jobId", "lead.id as personId", "lead.key as lead", "lead.uid"]);
  if (scope.job !== undefined) query = query.where("row.job", "=", (await ownRow(db, "job", scope.job)).key);
  if (scope.person !== undefined)
    query = query.where("row.person", "in", keysOf(await familyOf(db, "person", scope.person)));
  return query
    .orderBy(table === "decisions" ? "row.key" : "row.at")
    .orderBy("row.person")
    .execute();
}

export async function applicationsIn(db: Database, scope: Scope): Promise<Application[]> {
  const first = (await stagesOf(db))[0]!;
  const found = new Map<string, Application>();
  function of({
    job,
    jobId,
    personId,
    lead,
    uid,
  }: {
    job: number;
    jobId: string;
    personId: string;
    lead: number;
    uid: string;
  }) {
    const pair = `${job} ${lead}`;
    if (!found.has(pair))
      found.set(pair, { job: jobId, person: personId, key: lead, pseudonym: pseudonymOf({ uid }), stage: first });
    return found.get(pair)!;
  }
  for (const row of await inScope(db, "applications", scope)) of(row).appliedAt ??= row.at;
  for (const row of await inScope(db, "decisions", scope)) {
    if (row.undone) continue;
    if (row.stage) of(row).stage = row.stage;
    if (row.verdict) of(row).verdict = row.verdict === "none" ? undefined : (row.verdict as Verdict);
  }
  return [...found.values()];
}

/** Each with its present stage and verdict, the earliest first. */
export const applications = ({ store }: Core, scope: Scope = {}): Promise<Application[]> =>
  applicationsIn(store.db, scope);

async function decisionsIn(db: Database, scope: Scope): Promise<Decision[]> {
  return (await inScope(db, "decisions", scope)).map(({ key, jobId, personId, verdict, stage, undone, actor, at }) => ({
    key,
    job: jobId,
    person: personId,
    verdict: (verdict as Verdict) ?? undefined,
    stage: stage ?? undefined,
    undone: undone === 1,
    actor: actor ?? undefined,
    at,
  }));
}

/** Every decision made, undone ones too, the earliest first. */
export const decisions = ({ store }: Core, scope: Scope = {}): Promise<Decision[]> => decisionsIn(store.db, scope);

export const checkedActor = (actor?: string): string | null =>
  actor === undefined ? null : checkedName("actor", actor, LIMITS.id);

/** Gives a verdict, moves to a stage, or both. The person need not have applied. */
export const decide = (
  { store }: Core,
  job: string,
  person: string,
  { verdict, stage, actor }: Pick<Decision, "verdict" | "stage" | "actor">,
): Promise<Decision> =>
  write(store, async ({ db, now, nextKey }) => {
    if (verdict === undefined ? stage === undefined : ![...VERDICTS, "none"].includes(verdict)) {
      throw new MetierError(
        "bad-argument",
        "A decision needs a verdict or a stage.",
        `A verdict is ${VERDICTS.join(", ")} or none.`,
      );
    }
    const row = {
      key: nextKey(),
      job: (await ownRow(db, "job", job)).key,
      person: (await leadRow(db, "person", person)).key,
      verdict: verdict ?? null,
      stage: stage === undefined ? null : await checkedStage(db, stage),
    };
    await db
      .insertInto("decisions")
      .values({ ...row, undone: 0, actor: checkedActor(actor), at: now })
      .execute();
    return (await decisionsIn(db, { job, person })).at(-1)!;
  });

/** Takes back the latest decision that stands for a job: of one actor, about one person, or the one with `key`. */
export const undo = (
  { store }: Core,
  job: string,
  { person, actor, key }: { person?: string; actor?: string; key?: number } = {},
): Promise<Decision> =>
  write(store, async ({ db }) => {
    const latest = (await decisionsIn(db, { job, person })).findLast(
      (decision) =>
        !decision.undone && (actor ?? decision.actor) === decision.actor && (key ?? decision.key) === decision.key,
    );
    if (!latest) throw new MetierError("not-found", "There is no decision to undo.", "List the decisions.");
    await db.updateTable("decisions").set({ undone: 1 }).where("key", "=", latest.key).execute();
    return { ...latest, undone: true };
  });
