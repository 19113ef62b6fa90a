import { dot } from "../../encoder/vectors.ts";
import { ramp } from "../../numbers.ts";
import type { Career, Passage } from "../career.ts";
import type { Part } from "../explanation.ts";
import type { Scorer } from "../match.ts";
import type { Phrase } from "../phrase.ts";
import { factorOf, unknownPart } from "../weigh.ts";

const SHARES = { field: 0.4, vocabulary: 0.3, duties: 0.3 };
/** The cosines between which a whole career, and one sentence, go from unrelated to the same work. */
const FIELD = [0.3, 0.9] as const;
const [OTHER_DUTY, SAME_DUTY] = [0.25, 0.8];
/** The share of an ad's words that a resume for the very same work has. */
const VOCABULARY = [0.05, 0.55] as const;
/** What a sentence outside any role proves of work done. */
const CLAIMED = 0.6;

const proof = ({ stint }: Passage) => (stint ? 0.7 + 0.3 * stint.recency : CLAIMED);

function nearest(phrase: Phrase, { passages, vectors }: Career): { passage?: Passage; value: number } {
  const cosines = vectors.dots(phrase.vector);
  const best: ReturnType<typeof nearest> = { passage: undefined, value: 0 };
  for (let index = 0; index < cosines.length; index++) {
    if (cosines[index]! <= OTHER_DUTY) continue;
    const value = ramp(cosines[index]!, OTHER_DUTY, SAME_DUTY) * proof(passages[index]!);
    if (value > best.value) [best.passage, best.value] = [passages[index], value];
  }
  return best;
}

function vocabulary(work: Phrase, { byStem, profile }: Career): number {
  const stems = work.stems(profile.language);
  let found = 0;
  for (let word = 0; word < stems.length; word++) {
    const holding = byStem.get(stems[word]!);
    if (holding)
      found += work.words[word]!.share * holding.reduce((best, passage) => Math.max(best, proof(passage)), 0);
  }
  return ramp(found, ...VOCABULARY);
}

/** Whether the person has done this work: the career as a whole, the words it is told in, and duty by duty. */
export const duties: Scorer = ({ brief, career, quote }) => {
  const described = brief.duties.length > 0 || brief.job.requirements.some(({ use }) => use === "fit");
  if (!described || career.passages.length === 0) return factorOf("duties", [unknownPart("field of work")]);
  const part = (label: string, share: number, value: number, passage?: Passage): Part => ({
    label,
    share,
    value,
    known: true,
    evidence: passage && value > 0 ? [quote(passage)] : [],
  });
  const typical = nearest(brief.work, career).passage;
  const field = ramp(dot(brief.work.vector, career.vector), ...FIELD) * (career.stints.length ? 1 : CLAIMED);
  // A resume in another language cannot share the ad's words, and must not lose for it.
  const comparable = brief.language === career.language;
  return factorOf("duties", [
    part("field of work", SHARES.field, field, typical),
    ...(comparable ? [part("vocabulary", SHARES.vocabulary, vocabulary(brief.work, career), typical)] : []),
    ...brief.duties.map((duty) => {
      const { value, passage } = nearest(duty, career);
      return part(duty.text, SHARES.duties / brief.duties.length, value, passage);
    }),
  ]);
};
