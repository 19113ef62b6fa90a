import type { Flag } from "../documents/document.ts";
import type { Draft } from "./draft.ts";
import type { Pack } from "./pack.ts";
import { LISTS, type Phrases, wordsOf } from "./vocabulary.ts";

const CUES_NEEDED = 2;
const SAMPLE = 20_000;

function countCues(words: readonly string[], cues: Phrases<true>): number {
  const found = new Set<string>();
  for (let at = 0; at < words.length; at++) {
    const match = cues.at(words, at);
    if (match) found.add(words.slice(at, at + match.length).join(" "));
  }
  return found.size;
}

/** What a document is, if it shows no career and clearly is something else. In doubt it is a resume. */
function otherGenre({ text, profile, identity }: Draft, { letter, resume }: Pack): string | undefined {
  const dated = [...profile.roles, ...profile.education].filter(
    ({ period }) => period && period.value.from !== period.value.to,
  );
  if (dated.length >= 2 || (dated.length && profile.roles.some(({ title }) => title) && profile.skills.length))
    return undefined;
  if (letter.length && !profile.roles.length && !profile.education.length && !profile.skills.length) return "a letter";
  const words = wordsOf(text.slice(0, SAMPLE));
  // An ad pasted under a name is a resume, if a poor one.
  if (!identity.name && countCues(words, LISTS.advert) >= CUES_NEEDED) return "a job ad";
  if (countCues(words, LISTS.paperwork) >= CUES_NEEDED) return "an invoice, a contract or the like";
  const title = resume.slice(0, 4).some(({ text }) => LISTS.annexes.at(wordsOf(text), 0));
  return title && !profile.roles.some((role) => (role.title?.confidence ?? 0) > 0.9) && !profile.skills.length
    ? "a certificate, a reference or a letter"
    : undefined;
}

export function genreFlags(draft: Draft, pack: Pack): Flag[] {
  const genre = otherGenre(draft, pack);
  return genre ? [{ code: "not-a-resume", message: `It reads as ${genre}, and shows no work history.` }] : [];
}
