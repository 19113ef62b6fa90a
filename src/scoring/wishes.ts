import type { Job, Salary } from "../jobs/job.ts";

/** What a seeker wants of a job. Whatever is left out is not scored. */
export interface Wishes {
  /** The town to work near. By default, the home that the resume gives. */
  place?: string;
  /** How far the seeker will travel, as the crow flies. */
  commuteKm?: number;
  /** The ways of working that the seeker would accept. */
  remote?: NonNullable<Job["remote"]>[];
  /** Its `min` is the least that would do. */
  salary?: Salary;
  hours?: NonNullable<Job["hours"]>[];
  contract?: NonNullable<Job["contract"]>[];
  /** Employers and industries. */
  liked?: string[];
  avoided?: string[];
}

export const TERMS = {
  remote: ["onsite", "hybrid", "remote"],
  hours: ["full-time", "part-time"],
  contract: ["permanent", "temporary", "freelance", "internship"],
} as const satisfies Pick<Record<keyof Wishes, readonly string[]>, "remote" | "hours" | "contract">;
