import { findDegrees } from "../taxonomy/qualifications.ts";
import type { DegreeLevel } from "../text/levels.ts";
import { type Span, textOf } from "../text/span.ts";
import { addSentences, type Draft, maskHead, periodOf } from "./draft.ts";
import type { Entry } from "./entries.ts";
import { findGrade } from "./grades.ts";
import { fieldOf, labelOf, spanOf } from "./lines.ts";
import { degreeIn } from "./parts.ts";
import type { Field } from "./resume.ts";
import { LISTS, wordsOf } from "./vocabulary.ts";

/** In a section of mixed or unknown kind: whether an entry is a course of study and not a job. */
export function isStudy({ what, head }: Entry): boolean {
  const title = head.what?.part.traits.title ?? 0;
  const atSchool = Boolean(head.where?.part.traits.school);
  const degree = what && degreeIn(what.value);
  return degree ? degree.start === 0 && (atSchool || title < 0.5) : atSchool && title < 0.3;
}

/** The degree that an entry names: in its title if it can, else anywhere in its head or after a `Degree:` label. */
function degreeOf(draft: Draft, { what, head, body }: Entry): { level: Field<DegreeLevel>; field?: Field } | undefined {
  const labelled = body.flatMap((line) => labelOf(line) ?? []).filter(({ label }) => label === "degree");
  const places: Span[] = [
    ...(what ? [what] : []),
    ...labelled.map(({ value }) => value),
    ...head.slots.map(({ part }) => part),
  ];
  for (const place of places) {
    const [degree] = findDegrees(draft.text, place);
    if (!degree) continue;
    const confidence = place === what ? 0.95 : 0.75;
    return {
      level: { value: degree.level, ...spanOf(degree.name), confidence },
      field: degree.field && { ...degree.field, confidence },
    };
  }
  return undefined;
}

/** A field of study that stands apart from its degree: under a label, or as the head's one unexplained part. */
function fieldApart({ what, head, body, place }: Entry): Field | undefined {
  const labelled = body.map(labelOf).find((found) => found?.label === "field")?.value;
  const slot =
    head.slots.find(({ part }) => part.label === "field") ??
    head.slots.find(
      (slot) =>
        slot !== head.where &&
        slot.rest < 0 &&
        !slot.part.traits.organisation &&
        !/\d/.test(slot.part.text) &&
        ![what, place].some((taken) => taken && taken.start < slot.part.end && slot.part.start < taken.end),
    );
  const piece = labelled ?? slot?.part;
  return piece?.text ? fieldOf(piece, labelled || slot?.part.label ? 0.9 : 0.6) : undefined;
}

/** Sections on education list certificates and short courses too. Those go to their own lists. */
export function addEducation(draft: Draft, entries: readonly Entry[]): void {
  const { profile, background } = draft;
  for (const [at, entry] of entries.entries()) {
    const degree = degreeOf(draft, entry);
    const words = entry.what && !degree ? wordsOf(entry.what.value) : [];
    const list = LISTS.certificates.find(words)
      ? profile.certifications
      : LISTS.courses.find(words) && profile.training;
    if (list) {
      maskHead(draft, entry);
      list.push(entry.what!);
      addSentences(draft, profile.other, entry.body);
      continue;
    }
    const field =
      degree?.field ??
      fieldApart(entry) ??
      (degree && entry.what && entry.what.start > degree.level.end ? entry.what : undefined);
    const grade = findGrade({ ...spanOf(entry), text: textOf(draft.text, entry) });
    maskHead(draft, entry, [
      field,
      grade,
      entry.head.where?.part.start === degree?.level.start ? undefined : degree?.level,
    ]);
    addSentences(draft, [], entry.body);
    profile.education.push({
      ...spanOf(entry),
      degree: entry.what,
      level: degree?.level,
      field,
      period: periodOf(entry),
      grade,
    });
    // Two degrees may stand under one school.
    const above = entries[at - 1];
    const shared = !entry.where && above?.where && above.where.start < (above.what?.start ?? 0) ? above : entry;
    background.education.push({ school: shared.where, place: shared.place });
  }
}
