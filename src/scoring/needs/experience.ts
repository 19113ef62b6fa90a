import { monthsOf, type Stint } from "../career.ts";
import { findEvidence } from "../evidence.ts";
import type { Match } from "../match.ts";
import { occupationFit } from "../occupation.ts";
import { MET } from "../wording.ts";
import { isLongEnough, missing, type NeedOf, type Outcome, QUOTES, shortOf, unknown } from "./outcome.ts";

/** The fits from which a stint counts as work in an occupation, and as work of its kind. */
const SAME_OCCUPATION = 0.55;
const SAME_KIND = 0.3;

/** `anyWork` takes years with no subject at their word. Otherwise they are years of the job's own kind of work. */
export function experience(
  { text, years }: NeedOf<"experience">,
  { brief, career, quote }: Match,
  anyWork: boolean,
): Outcome {
  const dated = career.stints.filter((stint) => stint.period);
  if (dated.length === 0) return unknown();
  const phrase = text ? brief.phrase(text) : undefined;
  const named = phrase ? findEvidence(phrase, career).filter(({ fit }) => fit >= MET) : [];
  const proofs = dated.flatMap((stint: Stint) => {
    const held = phrase
      ? occupationFit(phrase, stint) >= SAME_OCCUPATION
      : anyWork || occupationFit(brief.title, stint) >= SAME_KIND;
    const finding = named.find(({ passage }) => passage.stint === stint);
    if (finding) return { stint, evidence: quote(finding.passage, finding.focus) };
    return held ? { stint, evidence: quote(stint.role.title ?? stint.role.period!) } : [];
  });
  const months = monthsOf(
    proofs.map(({ stint }) => stint),
    career.asOf,
  );
  if (months > 0) {
    const evidence = proofs.slice(0, QUOTES).map((proof) => proof.evidence);
    if (isLongEnough(months, years)) return { status: "met", value: 1, evidence, months };
    return { status: "related", value: months / (12 * years), evidence, via: shortOf(months, years), months };
  }
  const [claim] = named;
  return claim
    ? { ...unknown(), status: "related", evidence: [quote(claim.passage, claim.focus)], via: "in no dated role" }
    : missing();
}
