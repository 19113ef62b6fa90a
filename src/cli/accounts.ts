import {
  type Account,
  type AccountChanges,
  addAccount,
  changeAccount,
  findAccount,
  listAccounts,
  removeAccount,
} from "../pool/accounts.ts";
import { createKey, listKeys, revokeKey } from "../pool/credentials.ts";
import type { Pool } from "../pool/pool.ts";
import { LINK_DAYS, signInLink, USUAL_PORT } from "../server/link.ts";
import { printListing } from "./listing.ts";
import { note, print } from "./output.ts";
import { type PoolFlags, withPool } from "./with-pool.ts";

interface Flags extends PoolFlags, AccountChanges {
  format?: string;
  url?: URL;
  scopes: string[];
  days?: number;
}

async function printLink(pool: Pool, account: Account, { url }: Flags): Promise<void> {
  note(`This link signs ${account.name} in once, within ${LINK_DAYS.invitation} days:`);
  print(`${await signInLink(pool, account, url?.origin ?? `http://127.0.0.1:${USUAL_PORT}`)}\n`);
}

export const listUsers = (flags: Flags) =>
  withPool(flags, async ({ store }) => {
    const accounts = await listAccounts(store.db);
    const rows = accounts.map(({ name, role, jobs, at }) => [name, role, jobs.join(", "), at.slice(0, 10)]);
    await printListing(flags.format, accounts, [["name", "role", "jobs", "added"], ...rows], "There are no accounts.");
  });

export const addUser = (name: string, flags: Flags) =>
  withPool(flags, async (pool) => printLink(pool, await addAccount(pool, name, flags), flags), { create: true });

export const linkUser = (name: string, flags: Flags) =>
  withPool(flags, async (pool) => printLink(pool, await findAccount(pool.store.db, name), flags));

export const setUser = (name: string, flags: Flags) =>
  withPool(flags, async (pool) => {
    const { role, jobs } = await changeAccount(pool, name, flags);
    note(`${name}: ${role}${role === "reviewer" ? ` of ${jobs.join(", ") || "no job"}` : ""}.`);
  });

export const removeUser = (name: string, flags: Flags) => withPool(flags, (pool) => removeAccount(pool, name));

export const listApiKeys = (flags: Flags) =>
  withPool(flags, async ({ store }) => {
    const keys = await listKeys(store.db);
    const rows = keys.map(({ id, name, scopes, at, expiresAt }) => [
      id,
      name,
      scopes.join(","),
      at.slice(0, 10),
      expiresAt?.slice(0, 10),
    ]);
    await printListing(
      flags.format,
      keys,
      [["id", "name", "scopes", "made", "expires"], ...rows],
      "There are no keys.",
    );
  });

export const addKey = (name: string, flags: Flags) =>
  withPool(
    flags,
    async (pool) => {
      const { id, secret } = await createKey(pool, name, flags.scopes, flags.days);
      note(`The key's id is ${id}. The key itself is shown this once:`);
      print(`${secret}\n`);
    },
    { create: true },
  );

export const revoke = (id: string, flags: Flags) => withPool(flags, (pool) => revokeKey(pool, id));
