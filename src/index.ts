export { type ErrorCode, MetierError } from "./errors.ts";
export type { Candidate, Input, JobBatch, Posting, Receipt, ResumeBatch, Unread } from "./intake/batch.ts";
export type { Job, Need, Requirement } from "./jobs/job.ts";
export type { Background, Identity, Profile, Resume } from "./profiles/resume.ts";
export { rankJobs, rankResumes } from "./ranking/rank.ts";
export type { CandidateResult, JobList, JobResult, RankOptions, Shortlist } from "./ranking/shortlist.ts";
export type { Evidence, Explanation, RequirementMatch, Weights } from "./scoring/explanation.ts";
export { weigh } from "./scoring/weigh.ts";
