// The public API. docs/library.md describes every name here.
import { type JsonResume, toJsonResume as jsonResumeAt } from "./profiles/json-resume.ts";
import type { Resume } from "./profiles/resume.ts";
import { loadSkillGraph } from "./taxonomy/skill-graph.ts";
import { monthOfDate, today } from "./text/month.ts";

/** Loads a part at its first call, so that a program pays only for what it uses. */
const later = <F extends (...args: never[]) => Promise<unknown>>(load: () => Promise<F>): F =>
  (async (...args) => (await load())(...args)) as F;

/** A resume as JSON Resume, as `metier parse` prints it. */
export const toJsonResume = (resume: Resume, asOf: string = today()): JsonResume =>
  jsonResumeAt(resume, monthOfDate(asOf), loadSkillGraph());

export const openPool = later(async () => (await import("./pool/pool.ts")).openPool);
export const openStages = later(async () => (await import("./stages/stages.ts")).openStages);
export const rankInStages = later(async () => (await import("./stages/refine.ts")).rankInStages);
export const importTaxonomy = later(async () => (await import("./taxonomy/import.ts")).importTaxonomy);
export const impactOfTable = later(async () => (await import("./fairness/applicants.ts")).impactOfTable);

export { builtInEncoder } from "./encoder/built-in.ts";
export type { Encoder } from "./encoder/encoder.ts";
export { dot } from "./encoder/vectors.ts";
export { type ErrorCode, MetierError } from "./errors.ts";
export { evaluate } from "./evaluation/evaluate.ts";
export { fuseRuns } from "./evaluation/fusion.ts";
export { formatRun, parseQrels, parseRun, type Qrels, type Run } from "./evaluation/trec.ts";
export { type ImpactReport, impactReport } from "./fairness/impact.ts";
export { auditSwap } from "./fairness/swap.ts";
export { readWritten } from "./fairness/written.ts";
export type { Candidate, Input, JobBatch, Posting, Receipt, ResumeBatch, Unread } from "./intake/batch.ts";
export { isSameResume } from "./intake/duplicates.ts";
export { readJob, readJobs } from "./intake/jobs.ts";
export { Reader } from "./intake/reader.ts";
export { readResumes } from "./intake/resumes.ts";
export { streamResumes } from "./intake/stream.ts";
export type { Job, Need, Requirement } from "./jobs/job.ts";
export type { Pool } from "./pool/pool.ts";
export type { Background, Identity, Profile, Resume } from "./profiles/resume.ts";
export { rankFiles } from "./ranking/files.ts";
export { skillGap } from "./ranking/gap.ts";
export { rankJobs, rankResumes } from "./ranking/rank.ts";
export { reweigh } from "./ranking/reweigh.ts";
export type { CandidateResult, JobList, JobResult, RankOptions, Shortlist } from "./ranking/shortlist.ts";
export { formatRanking } from "./reports/ranking.ts";
export type { Evidence, Explanation, RequirementMatch, Weights } from "./scoring/explanation.ts";
export { comparePlainly } from "./scoring/plain/compare.ts";
export { explainPlainly } from "./scoring/plain/explain.ts";
export { type Steering, steer } from "./scoring/steering.ts";
export type { StageSettings } from "./stages/config.ts";
export { cleanTitle } from "./taxonomy/clean-title.ts";
export { loadTaxonomy, type Taxonomy } from "./taxonomy/load.ts";
export { extractSkills } from "./taxonomy/skills/extract.ts";
export { relatedSkills } from "./taxonomy/skills/related.ts";
export { normalizeTitle } from "./taxonomy/titles/normalize.ts";
export { similarTitles } from "./taxonomy/titles/similar.ts";
export { skillsOfTitle } from "./taxonomy/titles/skills.ts";
