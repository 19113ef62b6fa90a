import { comparePlainly, type PlainComparison } from "../scoring/plain/compare.ts";
import { explainPlainly, type PlainExplanation } from "../scoring/plain/explain.ts";
import type { Language } from "../text/language.ts";
import type { CandidateResult, JobResult } from "./shortlist.ts";

export interface InWords extends PlainExplanation {
  language: Language;
  /** Why it ranks above the result after it. */
  aboveNext?: PlainComparison;
}

const nameOf = (result: CandidateResult | JobResult): string =>
  `${("employer" in result ? result.title : result.name) || result.id} (#${result.rank})`;

/** Gives the first `count` results of a ranking their explanation in words, as `plain`. */
export const inWords = <R extends CandidateResult | JobResult>(results: readonly R[], language: Language, count = results.length): R[] =>
  results.map((result, at) => {
    if (at >= count) return result;
    const [own, next] = results.slice(at, at + 2).map((explanation) => ({ name: nameOf(explanation), explanation }));
    return { ...result, plain: { language, ...explainPlainly(result, language), aboveNext: next && comparePlainly(own!, next, language) } };
  });
