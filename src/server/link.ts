import type { Account } from "../pool/accounts.ts";
import type { Core } from "../pool/core.ts";
import { issueLink } from "../pool/credentials.ts";

/** The link that a server prints may end up in a log, so it is short-lived. */
export const LINK_DAYS = { invitation: 7, start: 1 / 24 };

export const signInLink = async (pool: Core, { key }: Account, origin: string, days = LINK_DAYS.invitation) =>
  `${origin}/sign-in?token=${await issueLink(pool, key, days)}`;

export const USUAL_PORT = 7700;
