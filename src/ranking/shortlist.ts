import type { Flag } from "../documents/document.ts";
import type { Entry } from "../intake/batch.ts";
import type { Job } from "../jobs/job.ts";
import type { Criteria } from "../scoring/criteria.ts";
import type { Explanation, Weights } from "../scoring/explanation.ts";
import type { Knowledge, Versions } from "../scoring/knowledge.ts";
import type { NextSkill } from "../scoring/next-skill.ts";
import type { Preset } from "../scoring/preset.ts";
import type { InWords } from "./in-words.ts";

export interface RankOptions {
  /** The day to count experience to, as YYYY-MM-DD. Today by default. */
  asOf?: string;
  preset?: Preset;
  /** Replaces the preset's weight of each factor named. */
  weights?: Weights;
  /** The version of the learned weights among them, to be named in the ranking. */
  learned?: number;
  /** Edits to what each job requires. */
  criteria?: Criteria;
  /** How many results to keep. All by default. */
  top?: number;
  /** Leaves identity and background out of the results, file names included. */
  blind?: boolean;
  knowledge?: Knowledge;
}

export interface Result extends Entry, Explanation {
  rank: number;
  flags: Flag[];
  /** Added by `addWords`. */
  plain?: InWords;
  /** Its place by score, and then after each optional stage that reordered it. The last is its `rank`. */
  steps?: { stage: string; rank: number }[];
  narration?: { by: "model" | "template"; text: string };
}

export interface CandidateResult extends Result {
  /** Absent in a blind ranking. */
  name?: string;
  /** The latest role held. */
  title?: string;
  /** Null when no role is dated. */
  experienceMonths: number | null;
  /** What the recruiters have decided, for an applicant in a pool. */
  verdict?: string | null;
  stage?: string | null;
}

export interface JobResult extends Result, Pick<Job, "title" | "employer" | "place" | "salary" | "closes" | "url"> {}

/** What became of one optional stage. */
export interface StageReport {
  stage: string;
  model: string;
  status: "ran" | "failed";
  message?: string;
}

/** All that is needed, with the documents, to make a ranking again. */
export interface Ranking<R extends Result> {
  asOf: string;
  preset: string;
  weights: Weights;
  learned?: number;
  versions: Versions;
  /** How many were scored, before `top` cut the results. */
  scored: number;
  /** What to know before reading the results, such as `none-strong`. */
  notes: Flag[];
  /** Absent when none is configured. */
  stages?: StageReport[];
  results: R[];
}

export interface Shortlist extends Ranking<CandidateResult> {
  job: Job;
}

export interface JobList extends Ranking<JobResult> {
  resume: Entry & Pick<CandidateResult, "name" | "title" | "experienceMonths" | "flags">;
  /** The missing skills that would open the most of the jobs scored, the best first. */
  nextSkills: NextSkill[];
}
