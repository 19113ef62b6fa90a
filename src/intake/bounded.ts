import type { Document } from "../documents/document.ts";
import { LIMITS } from "../documents/limits.ts";
import { MetierError } from "../errors.ts";
import { parseResume } from "../profiles/parse.ts";
import type { Resume } from "../profiles/resume.ts";

const tooLong = (limit: number, of: string) =>
  new MetierError(
    "too-large",
    `The file holds more than ${limit.toLocaleString("en")} ${of}, too many for one resume.`,
  );

/** Parses a resume, and refuses one that would hold up the scoring of all the others. */
export function boundedResume(document: Document): Resume {
  if (document.text.length > LIMITS.resumeCharacters) throw tooLong(LIMITS.resumeCharacters, "characters");
  const resume = parseResume(document);
  if (resume.profile.roles.length > LIMITS.roles) throw tooLong(LIMITS.roles, "roles");
  return resume;
}
