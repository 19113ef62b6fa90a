import type { Reply } from "../../src/server/client.ts";

export type CandidateView = Reply<"GET /v1/jobs/{job}/candidates/{person}">;
export type Person = CandidateView["person"];
export type Resume = Person["resume"];
/** What a person's result and a job's have in common. */
export type Explained = Pick<
  CandidateView["result"],
  "score" | "band" | "coverage" | "factors" | "requirements" | "flags" | "plain"
>;
export type ShortlistReply = Reply<"GET /v1/jobs/{job}/shortlist">;
export type ShortlistRow = ShortlistReply["results"][number];
export type StoredJob = Reply<"GET /v1/jobs/{job}">;
