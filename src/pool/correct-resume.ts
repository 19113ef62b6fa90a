import { MetierError } from "../errors.ts";
import type { Field, Period, Resume } from "../profiles/resume.ts";
import { seniorityOf } from "../taxonomy/clean-title.ts";
import { DEGREE_LEVELS, FLUENCIES } from "../text/levels.ts";
import { monthOfDate } from "../text/month.ts";
import { mask, type Span } from "../text/span.ts";
import { fold, tokenize } from "../text/tokens.ts";

/** What was read of a role or a course of study. Most of it must agree for an entry to be the same one. */
export type Anchor = (string | number | null)[];

export interface ResumeCorrection {
  field: string;
  anchor: Anchor | null;
  value: string | null;
}

const FIELDS =
  "name, email, phone, home, headline, roles.N (to remove it), roles.N.title|employer|period, " +
  "education.N (to remove it), education.N.degree|level|field|school, or skills|certifications|languages.add|remove";

const refuse = (cause: string, remedy: string) => new MetierError("bad-argument", cause, remedy);

const anchorsOf = ({ profile, background }: Resume) => ({
  roles: profile.roles.map(
    (role, at): Anchor => [
      role.title?.value ?? null,
      background.roles[at]?.employer?.value ?? null,
      role.period?.value.from ?? null,
    ],
  ),
  education: profile.education.map(
    (entry, at): Anchor => [
      entry.degree?.value ?? null,
      background.education[at]?.school?.value ?? null,
      entry.period?.value.from ?? null,
    ],
  ),
});

function periodOf(text: string): Period {
  const [, from, to] = /^(\d{4}-\d\d)\s*(?:\.\.|to|[-–/])\s*(\d{4}-\d\d|present)$/i.exec(text) ?? [];
  if (!from || !to || to < from)
    throw refuse(`"${text}" is not a period.`, "Write it as 2019-10..2023-03 or 2021-04..present.");
  return { from: monthOfDate(`${from}-01`), to: /^\d/.test(to) ? monthOfDate(`${to}-01`) : "present" };
}

function oneOf<T extends string>(choices: readonly T[], text: string): T {
  const choice = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (!choice) throw refuse(`"${text}" is not a level.`, `Use ${choices.join(", ")}.`);
  return choice;
}

/**
 * Applies corrections in order, to a copy. A corrected value is written on a line below the text, so that a quote of
 * it is still verbatim and no offset moves. One whose entry is no longer in the resume is passed over.
 */
export function correctResume(read: Resume, corrections: readonly ResumeCorrection[]) {
  const resume = structuredClone(read);
  const { profile, identity, background } = resume;
  const anchors = anchorsOf(read);

  function written<T>(text: string, value: T): Field<T> {
    const start = resume.text.length + 1;
    resume.text += `\n${text}`;
    profile.text += `\n${text}`;
    return { start, end: start + text.length, value, confidence: 1 };
  }
  const field = <T>(text: string | null, parse: (text: string) => T = (same) => same as T) =>
    text === null ? undefined : written(text, parse(text));

  /** Masks a value wherever the text has it. */
  function hidden(text: string | null, isIdentity: boolean): Field | undefined {
    const found = field<string>(text);
    if (!found) return undefined;
    const [tokens, terms] = [tokenize(resume.text), tokenize(found.value).map(({ term }) => term)];
    const spans: Span[] = [{ start: found.start, end: found.end }];
    for (const [at, { start }] of tokens.entries()) {
      if (terms.length && terms.every((term, next) => tokens[at + next]?.term === term))
        spans.push({ start, end: tokens[at + terms.length - 1]!.end });
    }
    profile.text = mask(profile.text, spans);
    if (isIdentity) identity.spans.push(...spans);
    return found;
  }

  function placeOf(list: "roles" | "education", index: string, anchor: Anchor | null): number {
    if (anchor) {
      const agreement = anchors[list].map((own) => own.filter((part, at) => part === anchor[at]).length);
      const best = Math.max(2, ...agreement);
      return agreement[+index] === best ? +index : agreement.indexOf(best);
    }
    if (+index > profile[list].length)
      throw refuse(`There is no entry ${index} in ${list}.`, `Count from 0; ${profile[list].length} adds one.`);
    if (+index === profile[list].length) {
      const at = { start: resume.text.length, end: resume.text.length };
      if (list === "roles") profile.roles.push({ ...at, duties: [] });
      else profile.education.push(at);
      background[list].push({});
      anchors[list].push([index, "added", "by hand"]);
    }
    return +index;
  }

  function correctEntry(
    list: "roles" | "education",
    at: number,
    part: string | undefined,
    value: string | null,
  ): boolean {
    const [role, entry] = [profile.roles[at]!, profile.education[at]!];
    const path = `${list}.${part ?? ""}`;
    if (!part && value === null)
      for (const entries of [profile[list], background[list], anchors[list]]) entries.splice(at, 1);
    else if (path === "roles.title")
      Object.assign(role, { title: field(value), seniority: value ? seniorityOf(value) : undefined });
    else if (path === "roles.period") role.period = field(value, periodOf);
    else if (path === "roles.employer") background.roles[at]!.employer = hidden(value, false);
    else if (path === "education.degree" || path === "education.field")
      entry[part as "degree" | "field"] = field(value);
    else if (path === "education.level") entry.level = field(value, (text) => oneOf(DEGREE_LEVELS, text));
    else if (path === "education.school") background.education[at]!.school = hidden(value, false);
    else return false;
    return true;
  }

  function correctList(list: "skills" | "certifications" | "languages", verb: string, value: string): void {
    if (list !== "languages") {
      profile[list] = profile[list].filter((item) => fold(item.value) !== fold(value));
      if (verb === "add") profile[list].push(written(value, value));
      return;
    }
    const [code = "", level] = value.toLowerCase().split(/[\s:]+/);
    if (!/^[a-z]{2}$/.test(code)) throw refuse(`"${value}" is not a language.`, "Write it as de or de:B2.");
    profile.languages = profile.languages.filter((item) => item.value.code !== code);
    if (verb === "add")
      profile.languages.push(written(value, { code, level: level ? oneOf(FLUENCIES, level) : undefined }));
  }

  /** For each correction: the anchor of its entry, and whether it found its place. */
  const outcomes = corrections.map(({ field: path, anchor, value }) => {
    const [, list, index, part] = /^(roles|education)\.(\d+)(?:\.(\w+))?$/.exec(path) ?? [];
    const [, items, verb] = /^(skills|certifications|languages)\.(add|remove)$/.exec(path) ?? [];
    if (list === "roles" || list === "education") {
      // An entry that was added by hand is added again, after however many the resume now has.
      const again = anchor?.[1] === "added" && !anchors[list].some((own) => `${own}` === `${anchor}`);
      const at = again ? placeOf(list, `${profile[list].length}`, null) : placeOf(list, index!, anchor);
      if (at < 0) return { anchor, applied: false };
      if (again) anchors[list][at] = anchor;
      const found = anchors[list][at]!;
      if (correctEntry(list, at, part, value)) return { anchor: found, applied: true };
    }
    if (items && value) correctList(items as "skills", verb!, value);
    else if (path === "name") identity.name = hidden(value, true);
    else if (path === "email" || path === "phone") identity[`${path}s`] = [hidden(value, true) ?? []].flat();
    else if (path === "home") background.home = hidden(value, false);
    else if (path === "headline") profile.headline = field(value);
    else throw refuse(`"${path}" cannot be corrected that way.`, `Use ${FIELDS}.`);
    return { anchor: null, applied: true };
  });
  if (outcomes.some(({ applied }) => applied))
    resume.flags.push({ code: "corrected", message: "Some fields were corrected by hand." });
  return { resume, outcomes };
}
