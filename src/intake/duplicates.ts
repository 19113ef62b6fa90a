import type { Field, Resume } from "../profiles/resume.ts";
import { fold } from "../text/tokens.ts";

/** The share of their words that two texts have in common, from which they are one resume saved twice. */
const SAME_WORDS = { typed: 0.96, scanned: 0.85 };
/** Likewise for neighbouring words. Formats differ in which column comes first, so more of these may differ. */
const SAME_PAIRS = 0.75;
/** A name is compared with this many earlier resumes under it, so that a batch of namesakes takes linear time. */
const MOST_NAMESAKES = 50;

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const wordings = new WeakMap<Resume, { words: Set<string>; pairs: Set<string> }>();

function wordingOf(resume: Resume): { words: Set<string>; pairs: Set<string> } {
  if (!wordings.has(resume)) {
    const words = wordsOf(resume.text);
    wordings.set(resume, {
      words: new Set(words),
      pairs: new Set(words.map((word, at) => `${words[at - 1]} ${word}`)),
    });
  }
  return wordings.get(resume)!;
}

const isScan = (resume: Resume): boolean => resume.flags.some((flag) => flag.code === "ocr");

function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return shared / (a.size + b.size - shared);
}

/** Whether two lists of contacts share one. Undefined where either is empty. */
function share(a: readonly Field[], b: readonly Field[], key: (value: string) => string): boolean | undefined {
  return a.length && b.length ? a.some((x) => b.some((y) => key(x.value) === key(y.value))) : undefined;
}

const contactsShared = ({ identity: a }: Resume, { identity: b }: Resume) => [
  share(a.emails, b.emails, fold),
  share(a.phones, b.phones, (phone) => phone.replace(/\D/g, "").slice(-8)),
];

const nameOf = ({ identity }: Resume): string =>
  wordsOf(identity.name?.value ?? "")
    .sort()
    .join(" ");

/** Near-identical text under the same identity: one name, and no e-mail address or phone that says otherwise. */
export function isSameResume(a: Resume, b: Resume): boolean {
  if (!nameOf(a) || nameOf(a) !== nameOf(b) || contactsShared(a, b).includes(false)) return false;
  if (a.text === b.text) return true;
  const least = isScan(a) || isScan(b) ? SAME_WORDS.scanned : SAME_WORDS.typed;
  const [first, second] = [wordingOf(a), wordingOf(b)];
  return overlap(first.words, second.words) >= least && overlap(first.pairs, second.pairs) >= SAME_PAIRS;
}

/** Of two copies, typed text beats a scan, and then the one that says more. */
const isBetterCopy = (a: Resume, b: Resume): boolean =>
  isScan(a) === isScan(b) ? a.text !== b.text && wordingOf(a).words.size > wordingOf(b).words.size : isScan(b);

export interface Copies<Entry> {
  /** For each entry that is a copy, the one to keep in its place. */
  keptFor: Map<Entry, Entry>;
  /** Kept entries with the name and a contact of another, but a different text. A person should decide. */
  alike: Set<Entry>;
}

export function findCopies<Entry extends { resume: Resume }>(entries: readonly Entry[]): Copies<Entry> {
  const byName = new Map<string, Entry[][]>();
  const alike = new Set<Entry>();
  for (const entry of entries) {
    const name = nameOf(entry.resume);
    if (!name) continue;
    const groups = byName.get(name) ?? byName.set(name, []).get(name)!;
    const recent = groups.slice(-MOST_NAMESAKES);
    const group = recent.find(([kept]) => isSameResume(kept!.resume, entry.resume));
    if (group) group[isBetterCopy(entry.resume, group[0]!.resume) ? "unshift" : "push"](entry);
    else {
      for (const [kept] of recent)
        if (contactsShared(kept!.resume, entry.resume).includes(true)) alike.add(kept!).add(entry);
      groups.push([entry]);
    }
  }
  const copies = [...byName.values()].flat().flatMap(([kept, ...rest]) => rest.map((copy) => [copy, kept!] as const));
  return { keptFor: new Map(copies), alike };
}
