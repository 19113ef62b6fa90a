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
export function addWords(results: readonly (CandidateResult | JobResult)[], language: Language, count?: number): void {
  for (const [at, result] of results.slice(0, count).entries()) {
    const [own, next] = results.slice(at, at + 2).map((explanation) => ({ name: nameOf(explanation), explanation }));
    result.plain = {
      language,
      ...explainPlainly(result, language),
      aboveNext: next && comparePlainly(own!, next, language),
    };
  }
}
