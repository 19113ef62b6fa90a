import type { Language } from "../../text/language.ts";
import type { Explanation, RequirementMatch, WeighedFactor } from "../explanation.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import type { PlainWords, Standing } from "./words/words.ts";

export const PLAIN_WORDS: Record<Language, PlainWords> = { en, es, de };

/** One part of the tree, with the requirement that it stands for, if any. */
export type Point = WeighedFactor["parts"][number] & {
  factor: string;
  /** The most that it could contribute. */
  most: number;
  requirement?: RequirementMatch;
};

const ABOUT_WISHES = new Set(["location", "pay", "company"]);
const ABOUT_DUTIES = new Set(["duties", "meaning"]);
const LONGEST_SUBJECT = 90;
/** The values from which a part is called met, and met in part. */
const GOOD = 0.6;
const PARTIAL = 0.15;
const BY_STATUS = { met: "good", related: "partial", missing: "bad", unknown: "unknown" } as const;

/** Fewer points would be printed as 0.0. */
export const NOTICEABLE = 0.05;

export function pointsOf({ factors, requirements }: Explanation): Point[] {
  const byText = new Map(requirements.filter(({ use }) => use === "fit").map((match) => [match.text, match]));
  return factors.flatMap(({ name, weight, parts }) =>
    parts.map((part) => ({
      ...part,
      factor: name,
      most: 100 * weight * part.share,
      requirement: ABOUT_DUTIES.has(name) || ABOUT_WISHES.has(name) ? undefined : byText.get(part.label),
    })),
  );
}

export const isWish = ({ factor }: Point): boolean => ABOUT_WISHES.has(factor);

export const standingOf = ({ requirement, known, value }: Point): Standing =>
  requirement
    ? BY_STATUS[requirement.status]
    : !known
      ? "unknown"
      : value >= GOOD
        ? "good"
        : value >= PARTIAL
          ? "partial"
          : "bad";

/** The points still to be had. */
export const roomOf = ({ most, contribution }: Point): number => most - contribution;

const own = (words: Record<string, string>, key: string) => (Object.hasOwn(words, key) ? words[key] : undefined);

function createVoice(language: Language) {
  const words = PLAIN_WORDS[language];
  const decimal = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const say = (template: string, values: Record<string, string | number>): string =>
    template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  const quoted = (text: string, template = words.quoted) =>
    say(template, {
      text:
        text.length > LONGEST_SUBJECT
          ? `${text.slice(0, LONGEST_SUBJECT).replace(/\s+\S*$/, "")}…`
          : text.replace(/\.$/, ""),
    });
  return {
    words,
    say,
    quoted,
    number: (value: number) => decimal.format(value),
    percent: (share: number) => percent.format(share),
    factor: (name: string) => own(words.factors, name) ?? name,
    detail: (text: string) => text.replace(/[^/]+$/, (last) => own(words.details, last) ?? last),
    subject: ({ label, factor, requirement }: Point): string =>
      (requirement ? undefined : own(words.subjects, label)) ??
      quoted(label, ABOUT_DUTIES.has(factor) ? words.duty : undefined),
  };
}

export type Voice = ReturnType<typeof createVoice>;

const voices: Partial<Record<Language, Voice>> = {};

export const voiceOf = (language: Language): Voice => (voices[language] ??= createVoice(language));
