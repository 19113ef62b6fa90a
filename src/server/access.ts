import { MetierError } from "../errors.ts";
import { type Account, listAccounts, type Role } from "../pool/accounts.ts";
import { findCredential, findKey } from "../pool/credentials.ts";
import type { Pool } from "../pool/pool.ts";
import { SCOPES, type Scope } from "./scopes.ts";

const SCOPES_OF: Record<Role, readonly Scope[]> = {
  admin: Object.keys(SCOPES) as Scope[],
  recruiter: ["tools", "seek", "read", "decide", "write", "reveal"],
  reviewer: ["tools", "read", "decide"],
};

export interface Caller {
  /** Stands for the caller in logs and rate limits, and says nothing of who it is. */
  id: string;
  /** What decisions, notes and reveals are recorded under. */
  actor: string;
  scopes: readonly Scope[];
  /** Absent for an API key. */
  account?: Account;
  /** Set for a reviewer, who reaches these jobs and their applicants, and nothing else. */
  jobs?: readonly string[];
  /** Leaves no trace in the pool, so may do nothing that would have to be logged. */
  readOnly?: true;
}

export async function callerOfAccount(pool: Pool, key: number): Promise<Caller | undefined> {
  const [account] = await listAccounts(pool.store.db, key);
  if (!account) return undefined;
  const { name, role, jobs } = account;
  return { id: `account-${key}`, actor: name, scopes: SCOPES_OF[role], account, ...(role === "reviewer" && { jobs }) };
}

/** Looks the secret up anew on every request, so that a revocation holds at once on every server. */
export async function authenticate(pool: Pool, secret: string): Promise<Caller | undefined> {
  const session = await findCredential(pool.store.db, "session", secret);
  if (session) return callerOfAccount(pool, session.account!);
  const key = await findKey(pool.store.db, secret);
  return key && { id: `key-${key.id}`, actor: `key:${key.name}`, scopes: key.scopes as Scope[] };
}

export function requireScope(caller: Caller, scope: Scope): void {
  if (!caller.scopes.includes(scope)) throw new MetierError("forbidden", `This needs the scope "${scope}".`);
}

/** A reviewer is refused alike whether the job or person is someone else's or does not exist. */
export async function confineReviewer(
  pool: Pool,
  jobs: readonly string[],
  job?: string,
  people: readonly string[] = [],
) {
  const refusal = new MetierError("forbidden", "A reviewer sees only the assigned jobs and their applicants.");
  if (job === undefined || !jobs.includes(job)) throw refusal;
  for (const person of people) {
    const [application] = await pool.applications({ job, person }).catch((error) => {
      throw error.code === "not-found" ? refusal : error;
    });
    // An own id is often a file's name, which would tell who is behind the pseudonym.
    if (application?.pseudonym !== person) throw refusal;
  }
}
