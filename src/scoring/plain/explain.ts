import type { Language } from "../../text/language.ts";
import type { Evidence, Explanation, RequirementMatch } from "../explanation.ts";
import { BANDS, bandOf } from "../weigh.ts";
import { isWish, NOTICEABLE, type Point, pointsOf, roomOf, standingOf, type Voice, voiceOf } from "./voice.ts";

/** A sentence, and where in the tree it comes from. */
export interface Statement {
  text: string;
  factor?: string;
  evidence?: Evidence;
}

export interface PlainExplanation {
  summary: string;
  strengths: Statement[];
  gaps: Statement[];
  /** What the documents cannot answer, which is no gap. */
  unknowns: Statement[];
  /** What would change the result. */
  changes: Statement[];
}

const MOST = { strengths: 5, gaps: 4, unknowns: 3, changes: 2 };

function summaryOf(
  { score, band, coverage, requirements }: Explanation,
  { words, say, number, percent }: Voice,
): string {
  const musts = requirements.filter(({ level, use }) => level === "must" && use === "fit");
  return [
    say(words.verdict, { band: words.bands[band], score: number(score) }),
    musts.length > 0 &&
      say(words.musts, { met: musts.filter(({ status }) => status === "met").length, all: musts.length }),
    coverage < 0.995 && say(words.coverage, { share: percent(coverage) }),
  ]
    .filter(Boolean)
    .join(" ");
}

function statementOf(point: Point, voice: Voice): Statement {
  const { words, say, number } = voice;
  const months = point.requirement?.months;
  const facts = [
    point.detail && voice.detail(point.detail),
    months && say(words.years, { years: number(months / 12) }),
    say(words.points, { points: number(point.contribution), most: number(point.most) }),
  ];
  const sentence = say((isWish(point) ? words.wishes : words.shows)[standingOf(point)], {
    subject: voice.subject(point),
  });
  const evidence = standingOf(point) === "bad" ? undefined : point.evidence[0];
  return { text: `${sentence} (${facts.filter(Boolean).join("; ")}).`, factor: point.factor, evidence };
}

function unmetMinimums(requirements: readonly RequirementMatch[], { words, say, quoted }: Voice): Statement[] {
  return requirements
    .filter(({ use, status }) => use === "eligibility" && (status === "missing" || status === "related"))
    .map(({ text, status }) => ({
      text: `${say(words.shows[status === "missing" ? "bad" : "partial"], { subject: quoted(text) })} (${words.minimum}).`,
    }));
}

function changesOf({ score, band }: Explanation, lacking: readonly Point[], voice: Voice): Statement[] {
  const { words, say, number } = voice;
  const next = band === "weak" ? "possible" : "strong";
  const short =
    band === "strong"
      ? []
      : [{ text: say(words.short, { points: number(Math.max(0.1, BANDS[next] - score)), band: words.bands[next] }) }];
  const gains = lacking.slice(0, MOST.changes).map((point) => {
    const reached = bandOf(score + roomOf(point));
    const gain = say(isWish(point) ? words.ifMet : words.ifShown, {
      subject: voice.subject(point),
      points: number(roomOf(point)),
    });
    return {
      text: reached === band ? gain : `${gain} ${say(words.reaches, { band: words.bands[reached] })}`,
      factor: point.factor,
    };
  });
  return [...short, ...gains];
}

const isAsked = (point: Point) => Number(Boolean(point.requirement) || isWish(point));
const isMust = ({ requirement }: Point) => Number(requirement?.level === "must");

/** A score in words. It reads the tree and nothing else, so it cannot disagree with the score, and runs in a browser. */
export function explainPlainly(explanation: Explanation, language: Language = "en"): PlainExplanation {
  const voice = voiceOf(language);
  const points = pointsOf(explanation).filter(({ most }) => most >= NOTICEABLE);
  const good = points.filter((point) => standingOf(point) === "good").sort((a, b) => b.contribution - a.contribution);
  const lacking = points.filter((point) => standingOf(point) !== "good").sort((a, b) => roomOf(b) - roomOf(a));
  const gaps = lacking.filter((point) => standingOf(point) !== "unknown");
  // The largest gap, and then must-haves before other gaps however few points they carry.
  const named = [...gaps.slice(0, 1), ...gaps.slice(1).sort((a, b) => isMust(b) - isMust(a))];
  // The largest strengths, and then what the ad or the seeker asked for by name.
  const shown = [...good.slice(0, 2), ...good.slice(2).sort((a, b) => isAsked(b) - isAsked(a))];
  const told = (some: Point[], most: number) => some.slice(0, most).map((point) => statementOf(point, voice));
  return {
    summary: summaryOf(explanation, voice),
    strengths: told(shown, MOST.strengths),
    gaps: [...told(named, MOST.gaps), ...unmetMinimums(explanation.requirements, voice)],
    unknowns: told(
      lacking.filter((point) => standingOf(point) === "unknown"),
      MOST.unknowns,
    ),
    changes: changesOf(explanation, lacking, voice),
  };
}
