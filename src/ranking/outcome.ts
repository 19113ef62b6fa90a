import type { JobBatch, Receipt, Unread } from "../intake/batch.ts";
import { pseudonym } from "./person.ts";
import type { CandidateResult, JobList, JobResult, Shortlist } from "./shortlist.ts";

/** A ranking together with what became of the files that are not in it. It is what `--format json` prints. */
export type Outcome = (Shortlist | JobList) & Intake & Pooled;

/** What a ranking from a pool adds: how many passed the filters, and the best who failed just one. */
interface Pooled {
  total?: number;
  nearMisses?: ((CandidateResult | JobResult) & { missed: string })[];
}

export interface Intake {
  unread: Unread[];
  receipt?: Omit<Receipt, "unread"> | Pick<JobBatch, "merged" | "closed">;
}

/** File names hold people's names, so a blind review gets a pseudonym for each. */
export function intakeOfResumes({ unread, ...receipt }: Receipt, blind = false): Intake {
  if (!blind) return { unread, receipt };
  const hide = <T extends { source: string; message: string }>(line: T): T => ({
    ...line,
    source: pseudonym(line.source),
    message: line.message.replaceAll(line.source, pseudonym(line.source)),
  });
  const duplicates = receipt.duplicates.map(({ source, of }) => ({ source: pseudonym(source), of: pseudonym(of) }));
  return { unread: unread.map(hide), receipt: { ...receipt, duplicates, notResumes: receipt.notResumes.map(hide) } };
}

export const intakeOfJobs = ({ unread, merged, closed }: JobBatch): Intake => ({ unread, receipt: { merged, closed } });
