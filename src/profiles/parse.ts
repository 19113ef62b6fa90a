import type { Document, Flag } from "../documents/document.ts";
import type { Language } from "../text/language.ts";
import { contains, mask, overlaps, type Span } from "../text/span.ts";
import { detectLanguage, type Token, tokenize } from "../text/tokens.ts";
import { findContacts, linkedContacts } from "./contacts.ts";
import { addSentences, type Draft, emptyDraft } from "./draft.ts";
import { addEducation, isStudy } from "./education.ts";
import { type Entry, findEntries } from "./entries.ts";
import { genreFlags } from "./genre.ts";
import { addContacts, addHeader } from "./header.ts";
import { fieldOf, type Line, linesOf, spanOf } from "./lines.ts";
import { addItems, addSkills } from "./lists.ts";
import { findMentions } from "./mentions.ts";
import { findName } from "./name.ts";
import { packFlags, splitPack } from "./pack.ts";
import type { Resume } from "./resume.ts";
import { addProjects, addRoles } from "./roles.ts";
import { findSections, type Section } from "./sections.ts";

/** Enough words to tell the language by. */
const LANGUAGE_SAMPLE = 120;

function addCareer(draft: Draft, entries: readonly Entry[], isEducation: (entry: Entry) => boolean): void {
  const studies = new Set(entries.filter(isEducation));
  addRoles(
    draft,
    entries.filter((entry) => !studies.has(entry)),
  );
  addEducation(draft, [...studies]);
}

/** Takes the dated entries out of a section that should have none: a resume need not head its work history. */
function withoutEntries(draft: Draft, lines: Line[]): Line[] {
  if (!lines.some((line) => line.dates?.range)) return lines;
  const { above, entries } = findEntries(lines, "any");
  addCareer(draft, entries, isStudy);
  return above;
}

function addSection(draft: Draft, { kind, lines }: Section): void {
  const { profile, identity } = draft;
  switch (kind) {
    case "top":
    case "personal":
      return addHeader(draft, withoutEntries(draft, lines), kind === "top");
    case "headline":
      profile.headline ??= lines[0] && fieldOf(lines[0], 0.9);
      return addHeader(draft, withoutEntries(draft, lines.slice(1)), true);
    case "summary":
      return void addSentences(draft, profile.summary, withoutEntries(draft, lines));
    case "unknown":
    case "other":
      return void addSentences(draft, profile.other, withoutEntries(draft, lines));
    case "skills":
    case "languages":
      return addSkills(draft, lines, kind === "languages");
    case "certifications":
    case "training":
    case "awards":
    case "publications":
      return addItems(draft, profile[kind], lines);
    // These say more of sex, faith and origin than of work, and references name other people.
    case "memberships":
    case "interests":
    case "references":
      for (const line of lines) identity.spans.push(spanOf(line));
      return;
  }
  const { above, entries } = findEntries(lines, kind === "volunteering" ? "work" : kind);
  addSentences(draft, profile.other, above);
  if (kind === "education") addEducation(draft, entries);
  else if (kind === "work")
    addCareer(
      draft,
      entries,
      (entry) =>
        Boolean(entry.head.where?.part.traits.school) &&
        entry.what !== undefined &&
        entry.head.what!.part.traits.title < 0.3 &&
        isStudy(entry),
    );
  else addProjects(draft, entries, kind === "volunteering");
}

/** Every span of the profile that is scored, but for the credentials. */
function passagesOf({ profile }: Draft): Span[] {
  const { summary, roles, projects, education, awards, publications, skills, other, headline } = profile;
  const titles = [headline, ...roles.map((role) => role.title), ...projects.map((project) => project.name)];
  const duties = [...roles, ...projects].flatMap((entry) => entry.duties);
  return [
    ...summary,
    ...duties,
    ...other,
    ...education,
    ...awards,
    ...publications,
    ...skills,
    ...titles.filter((title) => title !== undefined),
  ];
}

function languageOf(text: string, passages: readonly Span[]): Language {
  const tokens: Token[] = [];
  for (const { start, end } of passages) {
    if (tokens.length >= LANGUAGE_SAMPLE) break;
    tokens.push(...tokenize(text, { start, end: Math.min(end, start + 1000) }));
  }
  return detectLanguage(tokens);
}

/** Reads a resume into who the person is, where they have been, and what they can do. Only the last is scored. */
export function parseResume(document: Document): Resume {
  const draft = emptyDraft(document.text);
  const { identity, background } = draft;
  const pack = splitPack(linesOf(document));
  const name = findName(pack.resume) ?? findName(pack.letter);
  if (name) identity.spans.push(spanOf(name));
  identity.name = name;
  // The name may stand anywhere, and again at the top of each page.
  const isName = (line: Line) => name !== undefined && (contains(name, line) || line.text === name.value);
  for (const line of pack.resume) if (isName(line)) identity.spans.push(spanOf(line));
  const sections = findSections(pack.resume.filter((line) => !isName(line)));
  for (const section of sections) addSection(draft, section);
  for (const { kind, lines } of sections) {
    if (kind !== "top" && kind !== "personal" && kind !== "references")
      for (const line of lines) addContacts(draft, findContacts(line, false));
  }
  addContacts(draft, linkedContacts(document));
  for (const line of [...pack.letter, ...pack.annexes]) identity.spans.push(spanOf(line));

  const passages = passagesOf(draft);
  const mentions = findMentions(draft, passages, [...draft.profile.certifications, ...draft.profile.training]);
  identity.spans = identity.spans.concat(mentions.identity);
  const text = mask(document.text, [...identity.spans, ...draft.backgroundSpans, ...mentions.background]);
  const profile = { text, language: languageOf(text, passages), ...draft.profile };
  return {
    text: document.text,
    identity,
    background,
    profile,
    flags: [...document.flags, ...packFlags(pack), ...genreFlags(draft, pack)],
  };
}

/** Why a document is no resume, if it clearly is something else. */
export const notAResume = (resume: Resume): Flag | undefined =>
  resume.flags.find((flag) => flag.code === "not-a-resume");
