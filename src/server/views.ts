import type { z } from "zod";
import type { Candidate } from "../intake/batch.ts";
import type { PoolRecord } from "../pool/records.ts";
import { experienceMonths, monthsCovered } from "../profiles/experience.ts";
import { blindText } from "../profiles/one-gender.ts";
import type { Field, Period } from "../profiles/resume.ts";
import { skillUse } from "../profiles/skill-use.ts";
import type { SkillGraph } from "../taxonomy/taxonomy.ts";
import { formatMonth, monthOfDate, today } from "../text/month.ts";
import { textOf } from "../text/span.ts";
import { recordSight, summaryOf, type Viewer, withoutIdentity } from "./blind.ts";
import type * as schemas from "./schemas/person.ts";

export interface Sight {
  reveal: boolean;
  asOf?: string;
}

/** A resume laid out for a person to check. A blind view takes every word from the masked text. */
export function resumeView(candidate: Candidate, graph: SkillGraph, sight: Sight): z.input<typeof schemas.resume> {
  const { reveal, asOf = today() } = sight;
  const { text, identity, background, profile, flags } = candidate.resume;
  const month = Math.min(monthOfDate(asOf), monthOfDate(candidate.documentDate ?? asOf));
  const shownText = reveal ? text : blindText(profile);
  function shown<F extends Field | undefined>(field: F): F {
    const seen = field && textOf(shownText, field);
    return field && seen !== textOf(text, field) ? { ...field, value: seen } : field;
  }
  const periodOf = (period?: Field<Period>) =>
    period && {
      from: formatMonth(period.value.from),
      to: period.value.to === "present" ? "present" : formatMonth(period.value.to),
      months: monthsCovered([period.value], month),
    };
  const values = (fields: Field[]) => fields.map(({ value }) => value);
  const { name, emails, phones, links } = identity;
  return {
    text: shownText,
    language: profile.language,
    ...(reveal && {
      name,
      emails: values(emails),
      phones: values(phones),
      links: values(links),
      home: background.home,
    }),
    headline: shown(profile.headline),
    experienceMonths: experienceMonths(profile.roles, month) ?? null,
    roles: profile.roles.map(({ start, end, title, period }, at) => ({
      ...{ start, end, title: shown(title), period: periodOf(period) },
      ...(reveal && background.roles[at]),
    })),
    education: profile.education.map(({ start, end, degree, level, field, period }, at) => ({
      ...{ start, end, degree: shown(degree), level: level?.value, field: shown(field), period: periodOf(period) },
      school: reveal ? background.education[at]?.school : undefined,
    })),
    skills: profile.skills.map(shown),
    skillUse: skillUse(profile, month, graph).map(({ skill, months, lastUsed }) => ({
      ...{ label: skill.label, months },
      lastUsed: lastUsed === undefined ? undefined : formatMonth(lastUsed),
    })),
    certifications: profile.certifications.map(shown),
    languages: profile.languages.map(({ value }) => value),
    flags,
  };
}

const TELLING = /^(?:name|email|phone|home)$|\.(?:employer|school)$/;

/** All about one person of the pool. A reviewer sees only what belongs to the assigned jobs. */
export async function personView(
  viewer: Viewer,
  person: PoolRecord & Candidate,
  sight: Sight,
): Promise<z.input<typeof schemas.person>> {
  const { pool, caller } = viewer;
  const { id, key, resume, documentDate, wishes, hold, keepUntil } = person;
  const { reveal } = sight;
  if (reveal) await recordSight(viewer, "resume", [key]);
  const inReach = ({ job }: { job?: string }) => !caller.jobs || (job !== undefined && caller.jobs.includes(job));
  const hide = (text: string) => (reveal ? text : withoutIdentity(text, resume));
  return {
    ...summaryOf(person, reveal),
    ...{ revealed: reveal, documentDate, wishes, held: !!hold, keepUntil },
    resume: resumeView(person, (await pool.knowledge()).graph, sight),
    corrections: (await pool.corrections("person", id)).map(({ value, ...correction }) => ({
      ...correction,
      value: !reveal && TELLING.test(correction.field) ? undefined : value && hide(`${value}`),
    })),
    notes: (await pool.notes(id)).filter(inReach).map((note) => ({ ...note, text: hide(note.text) })),
    applications: (await pool.applications({ person: id }))
      .filter(inReach)
      .map(({ job, stage, verdict, appliedAt }) => ({ job, stage, verdict, appliedAt })),
  };
}
