import { dot } from "../../encoder/vectors.ts";
import { ramp, sum } from "../../numbers.ts";
import type { Passage } from "../career.ts";
import type { Part } from "../explanation.ts";
import type { Match, Scorer } from "../match.ts";
import type { Phrase } from "../phrase.ts";
import { factorOf, unknownPart } from "../weigh.ts";

const SHARES = { field: 0.4, vocabulary: 0.3, duties: 0.3 };
/** The cosines between which a whole career, and one sentence, go from unrelated to the same work. */
const FIELD = [0.3, 0.9] as const;
const DUTY = [0.25, 0.8] as const;
/** The share of an ad's words that a resume for the very same work has. */
const VOCABULARY = [0.05, 0.55] as const;
/** What a sentence outside any role proves of work done. */
const CLAIMED = 0.6;

const proof = ({ stint }: Passage) => (stint ? 0.7 + 0.3 * stint.recency : CLAIMED);

function nearest(phrase: Phrase, { career }: Match): { passage: Passage; value: number } | undefined {
  let best: { passage: Passage; value: number } | undefined;
  for (const passage of career.passages) {
    const value = ramp(dot(phrase.vector, passage.vector), ...DUTY) * proof(passage);
    if (value > (best?.value ?? 0)) best = { passage, value };
  }
  return best;
}

function vocabulary({ brief: { work }, stems }: Match): number {
  const found = work.words.map(({ stem, rarity }) => rarity * Math.max(0, ...(stems.get(stem) ?? []).map(proof)));
  return ramp(sum(found) / (work.rarity * work.words.length || 1), ...VOCABULARY);
}

/** Whether the person has done this work: the career as a whole, the words it is told in, and duty by duty. */
export const duties: Scorer = (match) => {
  const { brief, career, quote } = match;
  const described = brief.duties.length > 0 || brief.job.requirements.some(({ use }) => use === "fit");
  if (!described || career.passages.length === 0) return factorOf("duties", [unknownPart("field of work")]);
  const part = (label: string, share: number, value: number, passage?: Passage): Part => ({
    label,
    share,
    value,
    known: true,
    evidence: passage && value > 0 ? [quote(passage)] : [],
  });
  const typical = nearest(brief.work, match)?.passage;
  const field = ramp(dot(brief.work.vector, career.vector), ...FIELD) * (career.stints.length ? 1 : CLAIMED);
  return factorOf("duties", [
    part("field of work", SHARES.field, field, typical),
    part("vocabulary", SHARES.vocabulary, vocabulary(match), typical),
    ...brief.duties.map((duty) => {
      const best = nearest(duty, match);
      return part(duty.text, SHARES.duties / brief.duties.length, best?.value ?? 0, best?.passage);
    }),
  ]);
};
