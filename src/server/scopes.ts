/** What a role or an API key may do. */
export const SCOPES = {
  tools: "Parse, score, and ask about titles and skills. Nothing of the pool is read or stored.",
  seek: "Rank the pool's jobs for a resume that is not stored.",
  read: "Read jobs, and read, search and rank people blind.",
  decide: "Give verdicts, move stages and write notes.",
  write: "Add, correct and merge people, keep jobs, and accept learned weights.",
  reveal: "See identity and original files. Each sight is logged.",
  admin: "Erase people, and manage accounts, keys, holds and settings.",
  metrics: "Read the Prometheus metrics.",
};

export type Scope = keyof typeof SCOPES;
