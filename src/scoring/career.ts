import { closePeriod, monthsCovered } from "../profiles/experience.ts";
import type { Period, Profile, Role } from "../profiles/resume.ts";
import type { SkillMention } from "../taxonomy/taxonomy.ts";
import type { Month } from "../text/month.ts";
import type { Span } from "../text/span.ts";
import { isStopWord, type Token, tokenize } from "../text/tokens.ts";
import type { Knowledge } from "./knowledge.ts";

/** Where a passage stands in the resume, which says how much it proves. */
export type Source = "role" | "project" | "credential" | "education" | "claim";

/** A title, bullet, sentence or list item that can be quoted as evidence. */
export interface Passage extends Span {
  source: Source;
  stint?: Stint;
  tokens: Token[];
  /** Its distinct content terms: saying a word twice adds nothing. */
  terms: string[];
  skills: SkillMention[];
  vector: Float32Array;
}

/** A role as it stands on the as-of date. */
export interface Stint {
  role: Role;
  period?: Period;
  /** 0 when the role has no dates. */
  months: number;
  /** From 1 for a current role down towards `OLDEST` for one long past. */
  recency: number;
  title?: Passage;
  /** The title and the duties as one vector. */
  work: Float32Array;
}

/** A profile made ready for matching. It does not depend on the job, so it serves any number of them. */
export interface Career {
  profile: Profile;
  asOf: Month;
  stints: Stint[];
  passages: Passage[];
  /** The passages that hold each term, and each skill. */
  byTerm: Map<string, Passage[]>;
  bySkill: Map<string, Passage[]>;
  /** All passages as one vector. */
  vector: Float32Array;
}

const RECENCY_HALF_LIFE_MONTHS = 60;
const OLDEST = 0.4;
const UNDATED = 0.75;

function file(index: Map<string, Passage[]>, key: string, passage: Passage): void {
  const passages = index.get(key);
  if (!passages) index.set(key, [passage]);
  else if (passages.at(-1) !== passage) passages.push(passage);
}

export function prepareCareer(profile: Profile, asOf: Month, { encoder, graph }: Knowledge): Career {
  const passages: Passage[] = [];
  const byTerm = new Map<string, Passage[]>();
  const bySkill = new Map<string, Passage[]>();

  function add(span: Span | undefined, source: Source, stint?: Stint): Passage | undefined {
    const tokens = span ? tokenize(profile.text, span) : [];
    const terms = [...new Set(tokens.map((token) => token.term))].filter((term) => !isStopWord(term));
    if (!span || terms.length === 0) return undefined;
    const skills = graph.findSkills(profile.text, tokens).filter((mention) => !mention.negated);
    const { start, end } = span;
    const passage = { start, end, source, stint, tokens, terms, skills, vector: encoder.embedTerms(terms) };
    passages.push(passage);
    for (const term of terms) file(byTerm, term, passage);
    for (const { skill } of skills) file(bySkill, skill.id, passage);
    return passage;
  }

  const stints: Stint[] = [];
  for (const role of profile.roles) {
    const period = role.period?.value;
    if (period && period.from > asOf) continue;
    const idle = period ? asOf - closePeriod(period, asOf)!.to : 0;
    const recency = period ? OLDEST + (1 - OLDEST) * 0.5 ** (idle / RECENCY_HALF_LIFE_MONTHS) : UNDATED;
    const stint: Stint = {
      role,
      period,
      months: period ? monthsCovered([period], asOf) : 0,
      recency,
      work: new Float32Array(),
    };
    const first = passages.length;
    stint.title = add(role.title, "role", stint);
    for (const duty of role.duties) add(duty, "role", stint);
    stint.work = encoder.embedTerms([...new Set(passages.slice(first).flatMap((passage) => passage.terms))]);
    stints.push(stint);
  }
  for (const { name, duties } of profile.projects) for (const span of [name, ...duties]) add(span, "project");
  for (const span of [...profile.certifications, ...profile.training]) add(span, "credential");
  for (const span of [...profile.publications, ...profile.awards]) add(span, "project");
  for (const entry of profile.education) add(entry, "education");
  for (const span of [profile.headline, ...profile.summary, ...profile.skills, ...profile.other]) add(span, "claim");
  return { profile, asOf, stints, passages, byTerm, bySkill, vector: encoder.embedTerms([...byTerm.keys()]) };
}

/** Months of dated work in these stints, with overlaps counted once. */
export const monthsOf = (stints: Iterable<Stint>, asOf: Month): number =>
  monthsCovered(
    [...stints].flatMap((stint) => stint.period ?? []),
    asOf,
  );
