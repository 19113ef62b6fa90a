import { addTo, normalize } from "../encoder/vectors.ts";
import { ramp } from "../numbers.ts";
import type { Profile } from "../profiles/resume.ts";
import type { Knowledge } from "../scoring/knowledge.ts";
import type { SkillMention } from "../taxonomy/taxonomy.ts";
import { LANGUAGES } from "../text/language.ts";
import { DEGREE_LEVELS } from "../text/levels.ts";
import type { Month } from "../text/month.ts";
import { contains, type Span } from "../text/span.ts";
import { stem } from "../text/stem.ts";
import { isStopWord, type Token } from "../text/tokens.ts";
import { OPEN } from "./search-index.ts";
import { sketchOf } from "./sketch.ts";

/** How many of the latest roles get a vector, and how many are told apart as evidence. */
const ROLES = { vectors: 5, evidence: 30 };
const TITLE_SHARE = 0.6;
const CLAIMED = 0.6;

/** The latest first. Time is counted back from the profile's last date, so that an index does not age. */
function rolesOf({ roles }: Profile, last: Month) {
  const periods = roles.flatMap(({ period }) => period?.value ?? []);
  const latest = Math.max(...periods.map(({ from, to }) => (to === "present" ? from + 24 : to)));
  const dated = roles.map((role) => {
    const { from = 0, to = 0 } = role.period?.value ?? {};
    const end = Math.min(last, to === "present" ? OPEN : to);
    const months = from && Math.max(0, Math.min(end, latest) - from + 1);
    return { role, from, to: end, months, freshness: from ? 0.5 ** (Math.max(0, latest - end) / 60) : 0.5 };
  });
  return dated.sort((a, b) => b.to - a.to).slice(0, ROLES.evidence);
}

/** What each word and skill proves: little as a bare claim, and most after years of recent use. */
function proofsOf(
  profile: Profile,
  tokens: readonly Token[],
  skills: readonly SkillMention[],
  roles: ReturnType<typeof rolesOf>,
) {
  /** One bit for each role that a term is used in. */
  const uses = new Map<string, number>();
  function use(term: string, span: Span): void {
    const at = roles.findIndex(({ role }) => contains(role, span));
    uses.set(term, (uses.get(term) ?? 0) | (at < 0 ? 0 : 1 << at));
  }
  for (const token of tokens) use(stem(token.term, profile.language), token);
  for (const mention of skills) use(`skill:${mention.skill.id}`, mention);
  const proofs = new Map([[0, CLAIMED]]);
  for (const [term, bits] of uses) {
    if (!proofs.has(bits)) {
      const used = roles.filter((_, at) => bits & (1 << at));
      const recency = 0.4 + 0.6 * used[0]!.freshness;
      proofs.set(
        bits,
        0.6 +
          recency *
            (0.15 +
              0.25 *
                Math.sqrt(
                  ramp(
                    used.reduce((all, { months }) => all + months, 0),
                    0,
                    48,
                  ),
                )),
      );
    }
    uses.set(term, proofs.get(bits)!);
  }
  for (const code of [profile.language, ...profile.languages.map(({ value }) => value.code)])
    uses.set(`language:${code}`, 1);
  return uses;
}

/** A profile's sketch, and the one vector that the dense channel knows it by. An open role ends by `last`. */
export function sketchProfile(
  profile: Profile,
  words: readonly Token[],
  skills: readonly SkillMention[],
  last: Month,
  { encoder }: Knowledge,
) {
  const tokens = words.filter(({ term }) => !isStopWord(term));
  function embed(span?: Span): Float32Array {
    const terms = new Set<string>();
    for (const token of tokens) if (!span || contains(span, token)) terms.add(token.term);
    return encoder.embedTerms([...terms]);
  }
  const roles = rolesOf(profile, last);
  const latest = roles.slice(0, ROLES.vectors);
  const whole = embed();
  const held = new Float32Array(whole.length);
  const vectors = latest.map(({ role, freshness }, at) => {
    const work = embed(role);
    const vector = role.title ? addTo(addTo(work, work, -TITLE_SHARE), embed(role.title), TITLE_SHARE) : work;
    addTo(held, vector, freshness ** 2 / (at + 1));
    return vector;
  });
  const degree = Math.max(
    -1,
    ...profile.education.map(({ level }) => (level ? DEGREE_LEVELS.indexOf(level.value) : -1)),
  );
  const numbers = [
    LANGUAGES.indexOf(profile.language),
    degree,
    ...latest.flatMap(({ role, from, to }) => [from, to, role.seniority ?? 0]),
  ];
  return {
    sketch: sketchOf(numbers, [whole, ...vectors], [proofsOf(profile, tokens, skills, roles)]),
    vector: normalize(addTo(normalize(held), whole, 0.5)),
    degree,
  };
}
