import { dot } from "../encoder/vectors.ts";
import type { Need, Requirement } from "../jobs/job.ts";
import { mean, ramp } from "../numbers.ts";
import { DEGREE_LEVELS, FLUENCIES } from "../text/levels.ts";
import { monthsOf, type Source, type Stint } from "./career.ts";
import { findEvidence } from "./evidence.ts";
import type { RequirementMatch, Status } from "./explanation.ts";
import type { Match } from "./match.ts";
import { occupationFit } from "./occupation.ts";
import { PRIOR } from "./weigh.ts";
import { type Finding, MET } from "./wording.ts";

type Outcome = Omit<RequirementMatch, "text" | "level" | "use">;
type NeedOf<T extends Need["type"]> = Extract<Need, { type: T }>;

const UNKNOWN: Outcome = { status: "unknown", value: PRIOR, evidence: [] };
const MISSING: Outcome = { status: "missing", value: 0, evidence: [] };

/** What a mention proves by where it stands. Years of recent use in roles lift it the rest of the way to 1. */
const PROOF: Record<Source, number> = { role: 0.75, project: 0.7, credential: 0.75, education: 0.65, claim: 0.6 };
const MASTERY_MONTHS = 48;
const QUOTES = 2;
/** Someone a little short of the years asked for has met them. */
const NEARLY = 0.9;
/** A stint counts as work in an occupation from this fit up. */
const SAME_OCCUPATION = 0.5;
/** The cosine from which two fields of study are the same, and the credit for a degree in another. */
const SAME_FIELD = 0.55;
const OTHER_FIELD = 0.55;
const LEVEL_SHORT = 0.4;

const worth = ({ passage, fit }: Finding) =>
  (fit >= MET ? 1 : fit) * PROOF[passage.source] * (0.8 + 0.2 * (passage.stint?.recency ?? 1));

const inYears = (months: number) => `${Math.round(months / 1.2) / 10}`;

function skill({ text, years }: NeedOf<"skill">, match: Match): Outcome {
  const findings = findEvidence(match.brief.phrase(text), match.career);
  const met = findings.filter(({ fit }) => fit >= MET);
  const best = (met.length ? met : findings).toSorted((a, b) => worth(b) - worth(a)).slice(0, met.length ? QUOTES : 1);
  if (!best[0]) return match.career.passages.length ? MISSING : UNKNOWN;
  const shown = {
    evidence: best.map(({ passage, focus }) => match.quote(passage, focus)),
    via: best[0].link?.path.map(({ label }) => label).join(" → "),
  };
  if (met.length === 0) return { status: "related", value: worth(best[0]), ...shown };

  const stints = new Set(met.flatMap(({ passage }) => passage.stint ?? []));
  const months = monthsOf(stints, match.career.asOf);
  const use = Math.sqrt(ramp(months, 0, MASTERY_MONTHS)) * Math.max(0, ...[...stints].map((stint) => stint.recency));
  const value = worth(best[0]) + (1 - PROOF.role) * use;
  if (!years || months >= 12 * years * NEARLY) return { status: "met", value, months, ...shown };
  const via = months ? `${inYears(months)} of ${years} years` : `no dated use towards ${years} years`;
  return { ...shown, status: "related", value: value * (0.6 + (0.4 * months) / (12 * years)), months, via };
}

/** A licence is held or not: years of use add nothing, and only the graph can say that another one is near. */
function licence({ text }: NeedOf<"licence">, match: Match): Outcome {
  const findings = findEvidence(match.brief.phrase(text), match.career).filter(
    ({ fit, link, passage }) => fit >= MET || link || passage.source === "credential",
  );
  const best = findings.find(({ fit, passage }) => fit >= MET && passage.source === "credential") ?? findings[0];
  if (!best) return match.career.passages.length ? MISSING : UNKNOWN;
  const shown = {
    evidence: [match.quote(best.passage, best.focus)],
    via: best.link?.path.map(({ label }) => label).join(" → "),
  };
  return best.fit >= MET ? { status: "met", value: 1, ...shown } : { status: "related", value: best.fit / 2, ...shown };
}

function experience({ text, years }: NeedOf<"experience">, match: Match): Outcome {
  const dated = match.career.stints.filter((stint) => stint.period);
  if (dated.length === 0) return UNKNOWN;
  const phrase = text ? match.brief.phrase(text) : undefined;
  const named = new Set(
    phrase && findEvidence(phrase, match.career).flatMap(({ fit, passage }) => (fit >= MET && passage.stint) || []),
  );
  const counts = (stint: Stint) => !phrase || named.has(stint) || occupationFit(phrase, stint) >= SAME_OCCUPATION;
  const stints = dated.filter(counts);
  const months = monthsOf(stints, match.career.asOf);
  if (months === 0) return MISSING;
  const evidence = stints.slice(0, QUOTES).map(({ role }) => match.quote(role.title ?? role.period!));
  if (months >= 12 * years * NEARLY) return { status: "met", value: 1, months, evidence };
  return {
    status: "related",
    value: months / (12 * years),
    months,
    evidence,
    via: `${inYears(months)} of ${years} years`,
  };
}

function degree({ level, fields }: NeedOf<"degree">, { brief, career, quote }: Match): Outcome {
  const outcomes = career.profile.education.flatMap((entry): Outcome[] => {
    if (!entry.level || (entry.period && entry.period.value.from > career.asOf)) return [];
    const short = DEGREE_LEVELS.indexOf(level) - DEGREE_LEVELS.indexOf(entry.level.value);
    const studied = brief.knowledge.encoder.embed((entry.field ?? entry.degree)?.value ?? "");
    const inField =
      fields.length === 0 || fields.some((field) => dot(brief.phrase(field).vector, studied) >= SAME_FIELD);
    const value = (short > 0 ? LEVEL_SHORT ** short : 1) * (inField ? 1 : OTHER_FIELD);
    if (short > 1) return [MISSING];
    const via = short > 0 ? "a lower level" : inField ? undefined : "another field";
    return [{ status: via ? "related" : "met", value, evidence: [quote(entry.degree ?? entry.level)], via }];
  });
  return outcomes.length ? bestOf(outcomes) : UNKNOWN;
}

function language({ code, level }: NeedOf<"language">, { career, quote }: Match): Outcome {
  const { profile, passages } = career;
  const spoken = profile.languages.find(({ value }) => value.code === code);
  if (spoken) {
    const short =
      level && spoken.value.level
        ? Math.min(FLUENCIES.indexOf(level), FLUENCIES.indexOf("C2")) - FLUENCIES.indexOf(spoken.value.level)
        : 0;
    const evidence = [quote(spoken)];
    return short > 0
      ? { status: "related", value: 0.6 ** short, evidence, via: "a lower level" }
      : { status: "met", value: 1, evidence };
  }
  const sentence = passages.find(({ tokens }) => tokens.length > 8);
  if (career.language === code && sentence)
    return { status: "met", value: 1, evidence: [quote(sentence)], via: "the language of the resume" };
  return profile.languages.length ? MISSING : UNKNOWN;
}

const STANDING: Status[] = ["missing", "unknown", "related", "met"];

const bestOf = (outcomes: Outcome[]): Outcome =>
  outcomes.reduce((best, next) =>
    (STANDING.indexOf(next.status) - STANDING.indexOf(best.status) || next.value - best.value) > 0 ? next : best,
  );

/** A need in a few words, to name the route that was met. */
function describe(need: Need): string {
  if ("of" in need) return need.of.map(describe).join(need.type === "all" ? " and " : " or ");
  if (need.type === "degree") return `${need.level} level`;
  if (need.type === "experience") return `${need.years} years${need.text ? ` of ${need.text}` : ""}`;
  return need.type === "language" ? need.code : need.text;
}

function anyOf({ of }: NeedOf<"all" | "any">, match: Match): Outcome {
  const outcomes = of.map((need) => meet(need, match));
  const best = bestOf(outcomes);
  if (best.evidence.length === 0) return best;
  const route = describe(of[outcomes.indexOf(best)]!);
  return { ...best, via: best.via ? `${route}: ${best.via}` : route };
}

function allOf({ of }: NeedOf<"all" | "any">, match: Match): Outcome {
  const outcomes = of.map((need) => meet(need, match));
  const statuses = new Set(outcomes.map(({ status }) => status));
  const evidence = [
    ...new Map(
      outcomes.flatMap((outcome) => outcome.evidence.slice(0, 1)).map((quote) => [quote.start, quote]),
    ).values(),
  ];
  const lacking = of.filter((_, at) => outcomes[at]!.status !== "met");
  const status =
    lacking.length === 0 ? "met" : evidence.length ? "related" : statuses.has("missing") ? "missing" : "unknown";
  const via =
    status === "related"
      ? `not shown: ${lacking.map(describe).join(", ")}`
      : outcomes.flatMap(({ via }) => via ?? []).join("; ");
  return { status, value: mean(outcomes.map(({ value }) => value)), evidence, via: via || undefined };
}

const MEETERS = { skill, licence, experience, degree, language, any: anyOf, all: allOf };

function meet(need: Need, match: Match): Outcome {
  if ("of" in need && need.of.length === 0) return UNKNOWN;
  return (MEETERS[need.type] as (need: Need, match: Match) => Outcome)(need, match);
}

/** A question is for the interview: whatever a resume claims about it proves nothing. */
export function matchRequirement({ text, level, use, need }: Requirement, match: Match): RequirementMatch {
  return { text, level, use, ...(use === "question" ? UNKNOWN : meet(need, match)) };
}
