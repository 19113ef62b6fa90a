import { MetierError } from "../errors.ts";
import type { CandidateResult, Shortlist } from "../ranking/shortlist.ts";
import type { Core } from "./core.ts";
import { storable } from "./details.ts";
import { familyOf, hashOf, keysOf, ownRow, pseudonymOf, uidOf } from "./rows.ts";
import { chunks, type Database, inChunks, write } from "./store.ts";
import { checkedActor, type Decision, decisions } from "./triage.ts";

/** What a ranking was made with. */
export type Basis = Pick<Shortlist, "asOf" | "preset" | "weights" | "learned" | "versions" | "scored"> & {
  blind: boolean;
};

/** One ranking put before one reviewer. */
export interface Showing extends Basis {
  key: number;
  at: string;
  actor?: string;
  /** The job's id, if the ad is in the pool. */
  job?: string;
  title: string;
  /** Without anyone who has since been erased. */
  shown: Placing[];
}

export interface Placing {
  person: string;
  pseudonym: string;
  rank: number;
  score: number;
  /** What that reviewer decided about the person while this was the last ranking to show them for the job. */
  decisions: Decision[];
}

export interface LogQuery {
  job?: string;
  person?: string;
  actor?: string;
  /** The key of a showing, to page back from. */
  before?: number;
  limit?: number;
}

const PAGE = 50;
const SITTING_MS = 3_600_000;

/** The keys of people by id or pseudonym. Anyone erased since the ranking was made is not among them. */
async function keysById(db: Database, ids: readonly string[]): Promise<Map<string, number>> {
  const people = db.selectFrom("documents").select(["key", "id", "uid"]);
  const hidden = await inChunks(
    ids.flatMap((id) => uidOf(id) ?? []),
    (chunk) => people.where("uid", "in", chunk).execute(),
  );
  const named = await inChunks(ids, (chunk) => people.where("kind", "=", "person").where("id", "in", chunk).execute());
  return new Map([
    ...hidden.map((row) => [pseudonymOf(row), row.key] as const),
    ...named.map(({ id, key }) => [id, key] as const),
  ]);
}

function entryOf({ rank, plain, ...rest }: CandidateResult) {
  // A comparison names and quotes the next person, whose erasure would not reach it here.
  const result = JSON.stringify({ ...rest, channels: undefined, plain: plain && { ...plain, aboveNext: undefined } });
  return { id: rest.id, rank, score: rest.score, digest: hashOf(result), result };
}

/**
 * Records that a ranking of the pool's people was shown, and gives the showing's key. Each result becomes part of its
 * person's record. The same ranking put before the same reviewer within the hour is the same showing.
 */
export async function logShowing(
  { store }: Core,
  ranking: Shortlist & { nearMisses?: CandidateResult[] },
  given: { job?: string; actor?: string } = {},
): Promise<number> {
  const { asOf, preset, weights, learned, versions, scored, results, nearMisses = [] } = ranking;
  const entries = [...results, ...nearMisses.map((miss) => ({ ...miss, rank: results.length + miss.rank }))].map(
    entryOf,
  );
  const blind = entries.length > 0 && entries.every(({ id }) => uidOf(id));
  const digest = hashOf(
    JSON.stringify([given.job, given.actor, ranking.job.title, entries.map(({ digest }) => digest)]),
  );
  const basis = JSON.stringify({ asOf, preset, weights, learned, versions, scored, blind, digest });
  const jobIn = async (db: Database) => (given.job === undefined ? null : (await ownRow(db, "job", given.job)).key);
  const known = await jobIn(store.db);
  const same = await store.db
    .selectFrom("showings")
    .select("key")
    .where("job", known === null ? "is" : "=", known)
    .where("at", ">", new Date(Date.now() - SITTING_MS).toISOString())
    .where("basis", "=", basis)
    .executeTakeFirst();
  if (same) return same.key;

  return write(store, async ({ db, now, nextKey }) => {
    const [showing, job] = [nextKey(), await jobIn(db)];
    const [title, actor] = [storable(ranking.job.title), checkedActor(given.actor)];
    await db.insertInto("showings").values({ key: showing, job, title, basis, actor, at: now }).execute();
    const keys = await keysById(
      db,
      entries.map(({ id }) => id),
    );
    for (const chunk of chunks(entries.filter(({ id }) => keys.has(id)))) {
      const explanations = chunk.map(({ id, digest, result }) => ({ person: keys.get(id)!, digest, result }));
      const placings = chunk.map(({ id, digest, rank, score }) => ({
        showing,
        job,
        person: keys.get(id)!,
        digest,
        rank,
        score,
      }));
      await db
        .insertInto("explanations")
        .values(explanations)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await db.insertInto("placings").values(placings).execute();
    }
    return showing;
  });
}

const placingsIn = (db: Database) =>
  db
    .selectFrom("placings")
    .innerJoin("documents as own", "own.key", "placings.person")
    .innerJoin("documents as lead", (join) =>
      join.on(({ eb, fn }) => eb("lead.key", "=", fn.coalesce("own.mergedInto", "own.key"))),
    );

/** A job's decisions, each under "showing person" for the last showing of that person to its actor before it. */
async function decisionsByPlacing(pool: Core, job: string): Promise<Map<string, Decision[]>> {
  const { db } = pool.store;
  const made = await decisions(pool, { job });
  const { key } = await ownRow(db, "job", job);
  const seen = await inChunks([...new Set(made.map(({ person }) => person))], (chunk) =>
    placingsIn(db)
      .innerJoin("showings", "showings.key", "showing")
      .select(["showing", "actor", "lead.id"])
      .where("placings.job", "=", key)
      .where("lead.id", "in", chunk)
      .orderBy("showing")
      .execute(),
  );
  const showingsOf = new Map<string, typeof seen>();
  for (const row of seen) showingsOf.get(row.id)?.push(row) ?? showingsOf.set(row.id, [row]);
  const found = new Map<string, Decision[]>();
  for (const decision of made) {
    const last = showingsOf
      .get(decision.person)
      ?.findLast(
        ({ showing, actor }) => showing < decision.key && (!actor || !decision.actor || actor === decision.actor),
      );
    const placing = `${last?.showing} ${decision.person}`;
    found.set(placing, [...(found.get(placing) ?? []), decision]);
  }
  return found;
}

/** Showings, the latest first. For one person, each holds only their own placing. */
export async function decisionLog(
  pool: Core,
  { job, person, actor, before, limit = PAGE }: LogQuery = {},
): Promise<Showing[]> {
  const { db } = pool.store;
  let query = db
    .selectFrom("showings")
    .leftJoin("documents", "documents.key", "job")
    .selectAll("showings")
    .select("documents.id");
  let placed = placingsIn(db).select(["showing", "rank", "score", "lead.id", "lead.uid"]).orderBy("rank");
  if (job !== undefined) query = query.where("job", "=", (await ownRow(db, "job", job)).key);
  if (actor !== undefined) query = query.where("actor", "=", storable(actor));
  if (before !== undefined) query = query.where("showings.key", "<", before);
  if (person !== undefined) {
    const family = keysOf(await familyOf(db, "person", person));
    query = query.where(
      "showings.key",
      "in",
      db.selectFrom("placings").select("showing").where("person", "in", family),
    );
    placed = placed.where("person", "in", family);
  }
  const log: Showing[] = [];
  const decided = new Map<string | null, Map<string, Decision[]>>();
  for (const { key, at, actor, id, title, basis } of await query
    .orderBy("showings.key", "desc")
    .limit(limit)
    .execute()) {
    if (id !== null && !decided.has(id)) decided.set(id, await decisionsByPlacing(pool, id));
    const shown = (await placed.where("showing", "=", key).execute()).map((row) => ({
      person: row.id,
      pseudonym: pseudonymOf(row),
      rank: row.rank,
      score: row.score,
      decisions: decided.get(id)?.get(`${key} ${row.id}`) ?? [],
    }));
    const { digest, ...made } = JSON.parse(basis) as Basis & { digest: string };
    log.push({
      key,
      at,
      actor: actor ?? undefined,
      job: id ?? undefined,
      title,
      ...made,
      shown,
    });
  }
  return log;
}

/** A person's result exactly as one showing had it, whatever has changed since. */
export async function shownResult({ store: { db } }: Core, showing: number, person: string): Promise<CandidateResult> {
  const row = await db
    .selectFrom("placings")
    .innerJoin("explanations", (join) =>
      join.onRef("explanations.person", "=", "placings.person").onRef("explanations.digest", "=", "placings.digest"),
    )
    .select(["rank", "result"])
    .where("showing", "=", showing)
    .where("placings.person", "in", keysOf(await familyOf(db, "person", person)))
    .orderBy("rank")
    .executeTakeFirst();
  if (!row)
    throw new MetierError(
      "not-found",
      `Showing ${showing} did not show "${person}".`,
      "List that person's showings with `metier log --person`.",
    );
  return { rank: row.rank, ...JSON.parse(row.result) };
}

/** By a job's id, then by a person's key. */
export async function lastShownScores(db: Database): Promise<Map<string, Map<number, number>>> {
  const latest = db
    .selectFrom("placings")
    .select(({ fn }) => ["job", "person", fn.max("showing").as("showing")])
    .groupBy(["job", "person"])
    .as("latest");
  const rows = await placingsIn(db)
    .innerJoin(latest, (join) =>
      join.onRef("latest.showing", "=", "placings.showing").onRef("latest.person", "=", "placings.person"),
    )
    .innerJoin("documents as ad", "ad.key", "placings.job")
    .select(["ad.id", "lead.key", "score"])
    .orderBy("placings.showing")
    .execute();
  const scores = new Map<string, Map<number, number>>();
  for (const { id, key, score } of rows) scores.set(id, (scores.get(id) ?? new Map()).set(key, score));
  return scores;
}
