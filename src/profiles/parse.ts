import type { Document, Flag } from "../documents/document.ts";
import { detectLanguage, tokenize } from "../text/tokens.ts";
import type { Resume } from "./resume.ts";

export function parseResume({ text, blocks, flags }: Document): Resume {
  const other = blocks.map(({ start, end }) => ({ start, end }));
  const lists = { certifications: [], training: [], awards: [], publications: [], languages: [], skills: [] };
  const language = detectLanguage(tokenize(text));
  return {
    text,
    identity: { emails: [], phones: [], links: [], personal: [], spans: [] },
    background: { roles: [], education: [] },
    profile: { text, language, summary: [], roles: [], projects: [], education: [], ...lists, other },
    flags,
  };
}

/** Why a document is no resume, if it clearly is something else. */
export const notAResume = (resume: Resume): Flag | undefined =>
  resume.flags.find((flag) => flag.code === "not-a-resume");
