import type { Resume } from "../profiles/resume.ts";
import { fold } from "../text/tokens.ts";
import { hashOf } from "./rows.ts";

/** National and international spellings of a number agree in their last digits. */
const PHONE_DIGITS = 9;
const SHINGLE_WORDS = 3;
/** Two to a band, so that namesakes who share only stock phrases are seldom compared. */
const MIN_HASH_BANDS = [
  [0x9e3779b1, 0x85ebca6b],
  [0xc2b2ae35, 0x27d4eb2f],
  [0x165667b1, 0xcc9e2d51],
  [0x1b873593, 0x7feb352d],
];

const wordsOf = (text: string) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** "GARCÍA, Ana" and "Ana Garcia" are one name. */
export const nameKey = (name = ""): string => wordsOf(name).sort().join(" ");
const emailKey = (email: string) => email.trim().toLowerCase();
const phoneKey = (phone: string) => phone.replace(/\D/g, "").slice(-PHONE_DIGITS);

const markOf = (...parts: (string | number)[]) => hashOf(parts.join("\n")).slice(0, 16);

/** A hash of each run of three words. */
function shinglesOf(text: string): Set<number> {
  const hashes = wordsOf(text).map((word) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    return hash;
  });
  const shingles = new Set<number>();
  for (let at = 0; at < Math.max(1, hashes.length - SHINGLE_WORDS + 1); at++) {
    let hash = 0;
    for (let word = at; word < at + SHINGLE_WORDS; word++) hash = (Math.imul(hash, 31) + (hashes[word] ?? 0)) | 0;
    shingles.add(hash >>> 2);
  }
  return shingles;
}

/** The Jaccard index of two texts' shingles. */
export function resemblance(a: string, b: string): number {
  const [first, second] = [shinglesOf(a), shinglesOf(b)];
  const shared = [...first].filter((shingle) => second.has(shingle)).length;
  return shared / (first.size + second.size - shared);
}

export type Reason = "name" | "email" | "phone" | "text";

export interface Mark {
  mark: string;
  /** What two people with this mark have in common. */
  reasons: Reason[];
}

/** Texts that share 90% of their shingles share one of the four `text` marks 999 times in 1,000 (MinHash). */
export function marksOf({ identity, text }: Resume): Mark[] {
  const name = nameKey(identity.name?.value);
  const marks = new Map<string, Reason[]>(name ? [[markOf("name", name), ["name"]]] : []);
  for (const word of name.split(" ").filter(Boolean)) marks.set(markOf("part", word), ["name"]);
  const contacts = [
    ...identity.emails.map(({ value }) => ["email", emailKey(value)] as const),
    ...identity.phones.map(({ value }) => ["phone", phoneKey(value)] as const),
  ];
  for (const [reason, key] of contacts.filter(([, key]) => key)) {
    marks.set(markOf(reason, key), [reason]);
    if (name) marks.set(markOf(reason, key, name), ["name", reason]);
  }
  const shingles = shinglesOf(text);
  function minHash(seed: number): number {
    let least = Number.POSITIVE_INFINITY;
    for (const shingle of shingles) least = Math.min(least, Math.imul(shingle, seed));
    return least;
  }
  for (const band of MIN_HASH_BANDS)
    marks.set(markOf("text", name, ...band.map(minHash)), name ? ["name", "text"] : ["text"]);
  return [...marks].map(([mark, reasons]) => ({ mark, reasons }));
}

/** The marks of whoever has this for a name, e-mail address or phone number. */
export const marksOfQuery = (text: string): string[] => [
  markOf("name", nameKey(text)),
  markOf("email", emailKey(text.replaceAll('"', ""))),
  ...(/\p{L}/u.test(text) ? [] : [markOf("phone", phoneKey(text))]),
];

/** The marks that someone has all of if a few words are part of their name. None, for a text that is no name. */
export const marksOfNamePart = (text: string): string[] =>
  /^[\p{L}\p{M}'’, -]{3,80}$/u.test(text) ? [...new Set(wordsOf(text))].map((word) => markOf("part", word)) : [];
