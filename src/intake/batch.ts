import type { Flag } from "../documents/document.ts";
import type { ErrorCode } from "../errors.ts";
import type { Job } from "../jobs/job.ts";
import type { Resume } from "../profiles/resume.ts";

/** A path to a file, folder or zip, or a file that is already in memory. */
export type Input = string | { source: string; bytes: Uint8Array };

export interface Entry {
  /** Unique in its batch: the file's name without its extension, where that is enough. */
  id: string;
  /** The path as given; inside a zip, `archive.zip/entry`. */
  source: string;
}

export interface Candidate extends Entry {
  resume: Resume;
  /** The last day that an open role can count to, as YYYY-MM-DD. */
  documentDate?: string;
}

export interface Posting extends Entry {
  job: Job;
}

export interface Unread {
  source: string;
  code: ErrorCode;
  message: string;
}

/** Accounts for every file given: `files = read + duplicates + notResumes + unread`. */
export interface Receipt {
  files: number;
  read: number;
  duplicates: { source: string; of: string }[];
  notResumes: ({ source: string } & Flag)[];
  unread: Unread[];
}

export interface ResumeBatch {
  candidates: Candidate[];
  receipt: Receipt;
}

export interface ReadPosting extends Posting {
  /** A file that reads as this job alone: the ad's own bytes, or its row of a feed as JSON. */
  readonly original: Uint8Array;
}

export interface JobBatch {
  postings: ReadPosting[];
  /** How many repeated postings were merged, and how many closed ones were set aside. */
  merged: number;
  closed: number;
  unread: Unread[];
}
