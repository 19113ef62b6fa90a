/** The tables of the service. They are part of `TABLES`, which says what the entries mean. */
export const SERVER_TABLES = {
  /** `password` is a salted scrypt hash. Without one, an account signs in by link. */
  accounts: {
    columns: { key: "integer", name: "text", role: "text", password: "text?", at: "text" },
    primary: ["key"],
    unique: [["name"]],
    unexported: true,
    outlastsRestore: true,
  },
  /** The jobs that a reviewer may see. */
  assignments: {
    columns: { account: "integer", job: "document" },
    primary: ["account", "job"],
    unexported: true,
    outlastsRestore: true,
  },
  /** Sessions, sign-in links and API keys, by the SHA-256 of their secret. A key has a name and scopes, and no account. */
  credentials: {
    columns: {
      hash: "text",
      kind: "text",
      account: "integer?",
      name: "text?",
      scopes: "json",
      expiresAt: "text?",
      at: "text",
    },
    primary: ["hash"],
    unexported: true,
    outlastsRestore: true,
  },
  /** Who saw what of someone's identity. `person` is null for a file that could not be read. */
  reveals: {
    columns: { key: "integer", person: "document?", what: "text", actor: "text", at: "text" },
    primary: ["key"],
  },
  /** Files uploaded together. `unpacked` counts those of its uploads that are in `batchFiles` already. */
  batches: {
    columns: {
      key: "integer",
      id: "text",
      kind: "text",
      job: "document?",
      details: "json",
      unpacked: "integer",
      actor: "text",
      at: "text",
    },
    primary: ["key"],
    unique: [["id"]],
  },
  /** Files and zips as they arrived, until they are unpacked. */
  uploads: {
    columns: { batch: "integer", part: "integer", job: "document?", source: "text", bytes: "bytes" },
    primary: ["batch", "part"],
    unexported: true,
  },
  /** The receipt of each file. */
  batchFiles: {
    columns: {
      key: "integer",
      batch: "integer",
      number: "integer",
      job: "document?",
      source: "text",
      status: "text",
      document: "document?",
      code: "text?",
      message: "text?",
      /** Held only while the file waits, or is unread. */
      bytes: "bytes?",
    },
    primary: ["key"],
    unique: [["batch", "number"]],
    indexes: [["status", "batch"]],
  },
} as const;
