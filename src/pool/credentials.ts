import { randomBytes } from "node:crypto";
import { MetierError } from "../errors.ts";
import type { Core } from "./core.ts";
import { checkedName, LIMITS } from "./details.ts";
import { hashOf } from "./rows.ts";
import type { Row } from "./schema.ts";
import { type Database, type Writer, write } from "./store.ts";

type Kind = "session" | "link" | "key";

export interface ApiKey {
  id: string;
  name: string;
  scopes: string[];
  expiresAt?: string;
  at: string;
}

const DAY_MS = 86_400_000;
export const SESSION_DAYS = 7;
export const LONGEST_DAYS = 3650;
const ID_LENGTH = 12;

const keyOf = ({ hash, name, scopes, expiresAt, at }: Row<"credentials">): ApiKey => ({
  id: hash.slice(0, ID_LENGTH),
  name: name!,
  scopes: JSON.parse(scopes),
  expiresAt: expiresAt ?? undefined,
  at,
});

interface Grant {
  account?: number;
  name?: string;
  scopes?: readonly string[];
  days?: number;
}

/** A secret has 256 random bits, so a plain hash is enough to keep it. */
async function issue({ db, now }: Writer, kind: Kind, { account, name, scopes = [], days }: Grant) {
  await db.deleteFrom("credentials").where("expiresAt", "<", now).execute();
  const secret = `metier_${kind}_${randomBytes(32).toString("hex")}`;
  const row = {
    hash: hashOf(secret),
    kind,
    account: account ?? null,
    name: name ?? null,
    scopes: JSON.stringify(scopes),
    expiresAt: days ? new Date(Date.parse(now) + days * DAY_MS).toISOString() : null,
    at: now,
  };
  await db.insertInto("credentials").values(row).execute();
  return { secret, row };
}

export async function findCredential(db: Database, kind: Kind, secret: string) {
  const row = await db.selectFrom("credentials").selectAll().where("hash", "=", hashOf(secret)).executeTakeFirst();
  return row?.kind === kind && (!row.expiresAt || row.expiresAt > new Date().toISOString()) ? row : undefined;
}

/** The token of a link that signs an account in once. */
export const issueLink = ({ store }: Core, account: number, days: number): Promise<string> =>
  write(store, async (writer) => (await issue(writer, "link", { account, days })).secret);

export const openSession = ({ store }: Core, account: number): Promise<string> =>
  write(store, async (writer) => (await issue(writer, "session", { account, days: SESSION_DAYS })).secret);

/** Uses a link up, and gives the key of its account. */
export async function redeemLink({ store }: Core, token: string): Promise<number | undefined> {
  const link = await findCredential(store.db, "link", token);
  return link && (await revokeSecret({ store }, token)) ? link.account! : undefined;
}

export const revokeSecret = ({ store }: Pick<Core, "store">, secret: string): Promise<boolean> =>
  write(store, async ({ db }) => {
    const result = await db.deleteFrom("credentials").where("hash", "=", hashOf(secret)).executeTakeFirstOrThrow();
    return result.numDeletedRows > 0;
  });

export async function listKeys(db: Database): Promise<ApiKey[]> {
  return (await db.selectFrom("credentials").selectAll().where("kind", "=", "key").orderBy("at").execute()).map(keyOf);
}

export async function findKey(db: Database, secret: string): Promise<ApiKey | undefined> {
  const row = await findCredential(db, "key", secret);
  return row && keyOf(row);
}

/** The secret is given now, and cannot be had again. */
export const createKey = ({ store }: Core, name: string, scopes: readonly string[], days?: number) =>
  write(store, async (writer): Promise<ApiKey & { secret: string }> => {
    if (days && days > LONGEST_DAYS)
      throw new MetierError("bad-argument", `A key lasts up to ${LONGEST_DAYS} days.`, "Give fewer, or none.");
    const grant = { name: checkedName("key's name", name, LIMITS.tag), scopes: [...new Set(scopes)], days };
    const { secret, row } = await issue(writer, "key", grant);
    return { ...keyOf(row), secret };
  });

export const revokeKey = ({ store }: Core, id: string): Promise<void> =>
  write(store, async ({ db }) => {
    if (!(await listKeys(db)).some((key) => key.id === id)) throw new MetierError("not-found", "There is no such key.");
    await db.deleteFrom("credentials").where("kind", "=", "key").where("hash", "like", `${id}%`).execute();
  });
