/** The tables for steering, learning and audits. They are part of `TABLES`, which says what the entries mean. */
export const STEERING_TABLES = {
  /** A job's own preset, weights and criteria. */
  steering: { columns: { job: "document", settings: "json", actor: "text?", at: "text" }, primary: ["job"] },
  /** Of a preset's versions, the latest that is not rolled back is in effect. A report holds only totals. */
  learned: {
    columns: {
      version: "integer",
      preset: "text",
      weights: "json",
      report: "json",
      actor: "text?",
      at: "text",
      rolledBackBy: "text?",
      rolledBackAt: "text?",
    },
    primary: ["version"],
  },
  /** Self-reported. Only audits read it. */
  demographics: { columns: { person: "document", sex: "text?", race: "text?", at: "text" }, primary: ["person"] },
  /** One ranking put before one reviewer. `job` is null for an ad that is not in the pool. */
  showings: {
    columns: { key: "integer", job: "document?", title: "text", basis: "json", actor: "text?", at: "text" },
    primary: ["key"],
  },
  /** A result as it was shown, kept once however often it was. */
  explanations: { columns: { person: "document", digest: "text", result: "json" }, primary: ["person", "digest"] },
  /** Where each person stood in a showing. */
  placings: {
    columns: {
      showing: "integer",
      person: "document",
      job: "document?",
      rank: "integer",
      score: "real",
      digest: "text",
    },
    primary: ["showing", "person"],
  },
} as const;
