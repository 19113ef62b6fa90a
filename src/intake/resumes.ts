import type { Flag } from "../documents/document.ts";
import type { Resume } from "../profiles/resume.ts";
import type { Input, Receipt, ResumeBatch } from "./batch.ts";
import { findCopies } from "./duplicates.ts";
import { idsOf } from "./files.ts";
import { type StreamOptions, streamResumes } from "./stream.ts";

export interface ResumeOptions extends Omit<StreamOptions, "skip" | "busy"> {
  /** The last day that an open role can count to, as YYYY-MM-DD. */
  documentDate?: string;
  /** Sees each resume as soon as it is read. A near copy of another is still among them. */
  onRead?(resume: Resume): void | Promise<void>;
}

const POSSIBLE_DUPLICATE: Flag = {
  code: "possible-duplicate",
  message: "Another resume in this batch has the same name and contact details, but a different text.",
};

/** Reads files, folders and zips, and accounts for every file. A missing path throws; no fault in a file does. */
export async function readResumes(inputs: readonly Input[], options: ResumeOptions = {}): Promise<ResumeBatch> {
  const receipt: Receipt = { files: 0, read: 0, duplicates: [], notResumes: [], unread: [] };
  const read: { source: string; index: number; resume: Resume }[] = [];
  for await (const outcome of streamResumes(inputs, { ...options, busy: Boolean(options.onRead) })) {
    const { source, index } = outcome;
    receipt.files++;
    if (outcome.status === "read") await options.onRead?.(outcome.resume);
    if (outcome.status === "read") read.push({ source, index, resume: outcome.resume });
    else if (outcome.status === "duplicate") receipt.duplicates.push({ source, of: outcome.of });
    else if (outcome.status === "not-a-resume") receipt.notResumes.push({ source, ...outcome.flag });
    else receipt.unread.push({ source, code: outcome.code, message: outcome.message });
  }

  const { keptFor, alike } = findCopies(read.sort((a, b) => a.index - b.index));
  const keptSources = new Map([...keptFor].map(([copy, kept]) => [copy.source, kept.source]));
  for (const duplicate of receipt.duplicates) duplicate.of = keptSources.get(duplicate.of) ?? duplicate.of;
  for (const [copy, kept] of keptFor) receipt.duplicates.push({ source: copy.source, of: kept.source });

  const kept = read.filter((entry) => !keptFor.has(entry));
  const ids = idsOf(kept.map(({ source }) => source));
  const { documentDate } = options;
  const candidates = kept.map((entry, index) => {
    const { source, resume } = entry;
    if (alike.has(entry)) resume.flags.push(POSSIBLE_DUPLICATE);
    return { id: ids[index]!, source, resume, ...(documentDate && { documentDate }) };
  });
  return { candidates, receipt: { ...receipt, read: candidates.length } };
}
