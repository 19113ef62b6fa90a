import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { MetierError } from "../errors.ts";
import type { Core } from "./core.ts";
import { ownRow } from "./rows.ts";
import { type Database, type Writer, write } from "./store.ts";

export const ROLES = ["admin", "recruiter", "reviewer"] as const;
export type Role = (typeof ROLES)[number];

export interface Account {
  key: number;
  name: string;
  role: Role;
  /** The ids of the jobs that a reviewer may see. */
  jobs: string[];
  hasPassword: boolean;
  at: string;
}

export interface AccountChanges {
  role?: Role;
  jobs?: string[];
  password?: string;
}

export const PASSWORD_LENGTH = { min: 12, max: 200 };
/** One of the settings in OWASP's Password Storage Cheat Sheet: 16 MB for each attempt. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

const stretch = (password: string, salt: string) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize(), salt, 32, COST, (error, hash) => (error ? reject(error) : resolve(hash))),
  );

async function hashPassword(password: string): Promise<string> {
  const { min, max } = PASSWORD_LENGTH;
  if (password.length < min || password.length > max) {
    throw new MetierError("bad-argument", "The password is too short or too long.", `Use ${min} to ${max} characters.`);
  }
  const salt = randomBytes(16).toString("hex");
  return `${salt}.${(await stretch(password, salt)).toString("hex")}`;
}

export const accountName = (name: string): string => name.trim().normalize().toLowerCase().replaceAll("\0", "");

const rowOf = (db: Database, name: string) =>
  db.selectFrom("accounts").selectAll().where("name", "=", accountName(name)).executeTakeFirst();

/** All accounts, the earliest first, or the one with `key`. */
export async function listAccounts(db: Database, key?: number): Promise<Account[]> {
  const all = db
    .selectFrom("accounts")
    .leftJoin("assignments", "assignments.account", "accounts.key")
    .leftJoin("documents", "documents.key", "assignments.job")
    .selectAll("accounts")
    .select("documents.id as job")
    .orderBy("accounts.key")
    .orderBy("documents.key");
  const accounts = new Map<number, Account>();
  for (const row of await (key === undefined ? all : all.where("accounts.key", "=", key)).execute()) {
    const { key, name, role, password, at, job } = row;
    if (!accounts.has(key)) accounts.set(key, { key, name, role: role as Role, jobs: [], hasPassword: !!password, at });
    if (job !== null) accounts.get(key)!.jobs.push(job);
  }
  return [...accounts.values()];
}

export async function findAccount(db: Database, name: string): Promise<Account> {
  const row = await rowOf(db, name);
  if (!row) throw new MetierError("not-found", `There is no account "${name}".`, "Check the name.");
  return (await listAccounts(db, row.key))[0]!;
}

async function assign({ db }: Writer, account: number, jobs: readonly string[]): Promise<void> {
  await db.deleteFrom("assignments").where("account", "=", account).execute();
  for (const id of new Set(jobs)) {
    await db
      .insertInto("assignments")
      .values({ account, job: (await ownRow(db, "job", id)).key })
      .execute();
  }
}

export async function addAccount({ store }: Core, given: string, changes: AccountChanges): Promise<Account> {
  const name = accountName(given);
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} .@_+'-]{0,99}$/u.test(name)) {
    throw new MetierError("bad-argument", "That cannot name an account.", "Use a name or an e-mail address.");
  }
  const password = changes.password === undefined ? null : await hashPassword(changes.password);
  return write(store, async (writer) => {
    if (await rowOf(writer.db, name)) throw new MetierError("conflict", `"${name}" is taken.`, "Choose another name.");
    const row = { key: writer.nextKey(), name, role: changes.role ?? "recruiter", password, at: writer.now };
    await writer.db.insertInto("accounts").values(row).execute();
    await assign(writer, row.key, changes.jobs ?? []);
    return findAccount(writer.db, name);
  });
}

async function keepAnAdmin(db: Database, leaving: Account): Promise<void> {
  const admins = (await listAccounts(db)).filter(({ role }) => role === "admin");
  if (admins.length === 1 && admins[0]!.key === leaving.key) {
    throw new MetierError("conflict", `"${leaving.name}" is the only admin.`, "Make another one first.");
  }
}

/** A new password ends the account's sessions and links. */
export async function changeAccount({ store }: Core, name: string, changes: AccountChanges): Promise<Account> {
  const password = changes.password === undefined ? undefined : await hashPassword(changes.password);
  return write(store, async (writer) => {
    const { db } = writer;
    const account = await findAccount(db, name);
    const { role = account.role, jobs } = changes;
    if (role !== "admin") await keepAnAdmin(db, account);
    await db.updateTable("accounts").set({ role, password }).where("key", "=", account.key).execute();
    if (password) await db.deleteFrom("credentials").where("account", "=", account.key).execute();
    if (jobs) await assign(writer, account.key, jobs);
    return findAccount(db, name);
  });
}

/** What the account decided and noted stays, under its name. */
export const removeAccount = ({ store }: Core, name: string): Promise<void> =>
  write(store, async ({ db }) => {
    const account = await findAccount(db, name);
    await keepAnAdmin(db, account);
    for (const table of ["credentials", "assignments"] as const) {
      await db.deleteFrom(table).where("account", "=", account.key).execute();
    }
    await db.deleteFrom("accounts").where("key", "=", account.key).execute();
  });

/** The earliest admin. A pool without one gets an account named `owner`. */
export const ownerOf = ({ store }: Core): Promise<Account> =>
  write(store, async ({ db, nextKey, now }) => {
    const admin = (await listAccounts(db)).find(({ role }) => role === "admin");
    if (admin) return admin;
    await db
      .insertInto("accounts")
      .values({ key: nextKey(), name: "owner", role: "admin", password: null, at: now })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ role: "admin" }))
      .execute();
    return findAccount(db, "owner");
  });

/** The key of the account with this name and password. It takes as long when there is none. */
export async function checkPassword(db: Database, name: string, password: string): Promise<number | undefined> {
  const row = await rowOf(db, name);
  const [salt = "", hash] = row?.password?.split(".") ?? [];
  const given = await stretch(password, salt);
  return hash && timingSafeEqual(given, Buffer.from(hash, "hex")) ? row!.key : undefined;
}
