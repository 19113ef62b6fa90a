import { dot } from "../../encoder/vectors.ts";
import { DEGREE_LEVELS, FLUENCIES } from "../../text/levels.ts";
import type { Match } from "../match.ts";
import { bestOf, missing, type NeedOf, type Outcome, unknown } from "./outcome.ts";

/** The cosine from which two fields of study are the same, and the credit for a degree in another. */
const SAME_FIELD = 0.55;
const OTHER_FIELD = 0.55;
/** The credit for a degree one level short, and for a language, for each level short. */
const DEGREE_SHORT = 0.4;
const FLUENCY_SHORT = 0.6;
const SENTENCE_WORDS = 8;

export function degree({ level, fields }: NeedOf<"degree">, { brief, career, quote }: Match): Outcome {
  const outcomes = career.profile.education.flatMap((entry): Outcome[] => {
    if (!entry.level || (entry.period && entry.period.value.from > career.asOf)) return [];
    const short = DEGREE_LEVELS.indexOf(level) - DEGREE_LEVELS.indexOf(entry.level.value);
    if (short > 1) return [missing()];
    const studied = fields.length > 0 && brief.knowledge.encoder.embed((entry.field ?? entry.degree)?.value ?? "");
    const inField = !studied || fields.some((field) => dot(brief.phrase(field).vector, studied) >= SAME_FIELD);
    if (short > 0 && !inField) return [missing()];
    const via = short > 0 ? "a lower level" : inField ? undefined : "another field";
    const value = short > 0 ? DEGREE_SHORT : inField ? 1 : OTHER_FIELD;
    return [{ status: via ? "related" : "met", value, evidence: [quote(entry.degree ?? entry.level)], via }];
  });
  return outcomes.length ? bestOf(outcomes) : unknown();
}

/** Asking for a native or bilingual speaker stands in for origin, so a fluent one meets it. */
export function language({ code, level }: NeedOf<"language">, { career, quote }: Match): Outcome {
  const { profile, passages } = career;
  const spoken = profile.languages.find(({ value }) => value.code === code);
  if (spoken) {
    const wanted = level && Math.min(FLUENCIES.indexOf(level), FLUENCIES.indexOf("C1"));
    const short = wanted && spoken.value.level ? wanted - FLUENCIES.indexOf(spoken.value.level) : 0;
    const evidence = [quote(spoken)];
    return short > 0
      ? { status: "related", value: FLUENCY_SHORT ** short, evidence, via: "a lower level" }
      : { status: "met", value: 1, evidence };
  }
  const sentence = career.language === code && passages.find(({ tokens }) => tokens.length > SENTENCE_WORDS);
  if (sentence) return { status: "met", value: 1, evidence: [quote(sentence)], via: "the language of the resume" };
  return profile.languages.length ? missing() : unknown();
}
