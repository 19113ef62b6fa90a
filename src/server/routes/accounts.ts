import { z } from "zod";
import { addAccount, changeAccount, findAccount, listAccounts, ROLES, removeAccount } from "../../pool/accounts.ts";
import { createKey, LONGEST_DAYS, listKeys, revokeKey } from "../../pool/credentials.ts";
import { originOf } from "../guards.ts";
import { LINK_DAYS, signInLink } from "../link.ts";
import { route } from "../route.ts";
import { id, strings, time } from "../schemas/common.ts";
import { password, scopes } from "./session.ts";

const account = z
  .object({ key: z.int(), name: z.string(), role: z.enum(ROLES), jobs: strings, hasPassword: z.boolean(), at: time })
  .meta({ id: "Account" });

const changes = z
  .strictObject({
    role: z.enum(ROLES),
    jobs: z.array(id).max(1000).describe("The jobs that a reviewer may see."),
    password,
  })
  .partial();

const link = z.string().describe(`It signs the account in once, within ${LINK_DAYS.invitation} days.`);

const apiKey = z.object({ id: z.string(), name: z.string(), scopes: strings, expiresAt: time.optional(), at: time });

export const accounts = [
  route("GET /v1/accounts", {
    id: "listAccounts",
    summary: "List the accounts",
    scope: "admin",
    reply: z.object({ accounts: z.array(account) }),
    handle: async ({ pool }) => ({ accounts: await listAccounts(pool.store.db) }),
  }),
  route("POST /v1/accounts", {
    id: "addAccount",
    summary: "Add an account, and get its sign-in link",
    scope: "admin",
    body: changes.extend({ name: id, role: z.enum(ROLES) }),
    status: 201,
    reply: account.extend({ link }),
    async handle({ pool, body, http }) {
      const added = await addAccount(pool, body.name, body);
      return { ...added, link: await signInLink(pool, added, originOf(http)) };
    },
  }),
  route("PATCH /v1/accounts/{account}", {
    id: "changeAccount",
    summary: "Change an account's role, jobs or password",
    scope: "admin",
    body: changes,
    reply: account,
    handle: ({ pool, path, body }) => changeAccount(pool, path.account, body),
  }),
  route("DELETE /v1/accounts/{account}", {
    id: "removeAccount",
    summary: "Remove an account, and end its sessions",
    scope: "admin",
    handle: ({ pool, path }) => removeAccount(pool, path.account),
  }),
  route("POST /v1/accounts/{account}/link", {
    id: "createLink",
    summary: "Make a new sign-in link",
    scope: "admin",
    status: 201,
    reply: z.object({ link }),
    handle: async ({ pool, path, http }) => ({
      link: await signInLink(pool, await findAccount(pool.store.db, path.account), originOf(http)),
    }),
  }),
  route("GET /v1/keys", {
    id: "listKeys",
    summary: "List the API keys",
    scope: "admin",
    reply: z.object({ keys: z.array(apiKey) }),
    handle: async ({ pool }) => ({ keys: await listKeys(pool.store.db) }),
  }),
  route("POST /v1/keys", {
    id: "createKey",
    summary: "Make an API key",
    scope: "admin",
    body: z.strictObject({
      name: id,
      scopes: scopes.min(1),
      days: z.int().min(1).max(LONGEST_DAYS).optional().describe("How long it lasts."),
    }),
    status: 201,
    reply: apiKey.extend({ secret: z.string().describe("It is shown this once. Only its hash is kept.") }),
    handle: ({ pool, body }) => createKey(pool, body.name, body.scopes, body.days),
  }),
  route("DELETE /v1/keys/{key}", {
    id: "revokeKey",
    summary: "Revoke an API key",
    scope: "admin",
    handle: ({ pool, path }) => revokeKey(pool, path.key),
  }),
];
