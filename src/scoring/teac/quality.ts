import { ramp } from "../../numbers.ts";
import type { Field } from "../../profiles/resume.ts";
import type { DegreeLevel } from "../../text/levels.ts";
import type { Span } from "../../text/span.ts";
import type { Part } from "../explanation.ts";
import type { Match, Scorer } from "../match.ts";
import { nameFinder } from "../named.ts";
import { factorOf, unknownPart } from "../weigh.ts";
import { gradeScore, TIER_SCORES } from "./formula.ts";

/** Names with their tier: 1, 2 or 3, the best. They stand in for background, so Metier ships none. */
export interface Tiers {
  employers?: Record<string, number>;
  schools?: Record<string, number>;
}

/** Each column is assessed on the paper's scale up to this, and a quality is the mean of its columns. */
export const QUALITY_CEILING = 4;

const DEGREE_SCORES: Record<DegreeLevel, number> = {
  secondary: 1,
  vocational: 2,
  associate: 2,
  bachelor: 3,
  master: 3.5,
  doctorate: 4,
};
/** As many certificates, courses or awards earn their whole column. */
const PLENTY = 3;
/** As many months in one post do. Gaps between posts cost nothing. */
const LONG_STAY_MONTHS = 36;

type Reading = readonly [span: Span, score: number];

/** A column scored by its best reading. One with no reading is unknown. */
function column(label: string, readings: readonly Reading[], { quote }: Match): Part {
  const [best] = readings.toSorted((a, b) => b[1] - a[1]);
  return best
    ? { label, share: 1, value: best[1] / QUALITY_CEILING, known: true, evidence: [quote(best[0])] }
    : unknownPart(label);
}

const counted = (label: string, items: readonly Field[], { quote }: Match): Part => ({
  label,
  share: 1,
  value: ramp(items.length, 0, PLENTY),
  known: true,
  evidence: items.slice(0, PLENTY).map((span) => quote(span)),
});

/** No column without a list. A name that the list lacks is of the lowest tier. */
function tierColumn(label: string, tiers: Record<string, number> = {}) {
  const entries = Object.entries(tiers);
  const tierOf = nameFinder(entries);
  return (names: (Field | undefined)[] = [], match: Match): Part[] => {
    if (entries.length === 0) return [];
    return [
      column(
        label,
        names.flatMap((name): Reading[] => (name ? [[name, TIER_SCORES[(tierOf(name.value) ?? 1) - 1]!]] : [])),
        match,
      ),
    ];
  };
}

export function education({ schools }: Tiers): Scorer {
  const tier = tierColumn("tier of school", schools);
  return (match) => {
    const { profile, asOf } = match.career;
    const hasBegun = (at: number) => (profile.education[at]?.period?.value.from ?? asOf) <= asOf;
    const studies = profile.education.filter((_, at) => hasBegun(at));
    return factorOf("education", [
      column(
        "degree",
        studies.flatMap(({ level }): Reading[] => (level ? [[level, DEGREE_SCORES[level.value]]] : [])),
        match,
      ),
      column(
        "grade",
        studies.flatMap(({ grade }): Reading[] => (grade ? [[grade, gradeScore(grade.value)]] : [])),
        match,
      ),
      ...tier(
        match.background?.education.map(({ school }, at) => (hasBegun(at) ? school : undefined)),
        match,
      ),
    ]);
  };
}

export function history({ employers }: Tiers): Scorer {
  const tier = tierColumn("tier of employer", employers);
  return (match) => {
    const { profile, stints } = match.career;
    const stays = stints.flatMap(({ role, months }): Reading[] =>
      role.period ? [[role.period, QUALITY_CEILING * ramp(months, 0, LONG_STAY_MONTHS)]] : [],
    );
    return factorOf("history", [
      column("longest post", stays, match),
      counted("certificates and courses", [...profile.certifications, ...profile.training], match),
      counted("awards and publications", [...profile.awards, ...profile.publications], match),
      ...tier(
        stints.map(({ role }) => match.background?.roles[profile.roles.indexOf(role)]?.employer),
        match,
      ),
    ]);
  };
}
