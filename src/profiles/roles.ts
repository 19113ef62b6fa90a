import { seniorityOf } from "../taxonomy/clean-title.ts";
import { remembered } from "../text/remembered.ts";
import { overlaps, textOf } from "../text/span.ts";
import { addSentences, type Draft, isRemark, maskHead, periodOf } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { spanOf } from "./lines.ts";
import { REMEMBERED_PHRASES } from "./traits.ts";
import { LISTS } from "./vocabulary.ts";

const seniority = remembered(seniorityOf, REMEMBERED_PHRASES);

/** Whether an entry only names the employer of the roles under it. */
const isBanner = (entry: Entry, next: Entry | undefined): boolean =>
  Boolean(entry.where && !entry.what && next?.what && (!next.where || namesTeam(next)));

/** Whether the employer stands above the title, where it can head several roles. */
const headsRoles = ({ head: { what, where } }: Entry): boolean =>
  Boolean(what && where && where.line.start < what.line.start);

/** Under an employer that heads its roles, what follows a title after a comma is a team: "Engineer, Payments". */
const namesTeam = ({ head: { what, where } }: Entry): boolean =>
  Boolean(
    what &&
      where?.line === what.line &&
      where.part.joint === "comma" &&
      where.part.start > what.part.start &&
      where.part.traits.organisation < 1,
  );

function withTeamInTitle({ text }: Draft, entry: Entry): Entry {
  const span = { start: entry.what!.start, end: entry.where!.end };
  return { ...entry, what: { ...entry.what!, ...span, value: textOf(text, span) }, where: undefined };
}

function isBreak({ head }: Entry): boolean {
  if (head.slots.some(({ part }) => LISTS.breaks.whole(part.traits.words))) return true;
  const [first] = head.slots;
  return (
    first !== undefined && LISTS.breaks.find(first.part.traits.words) !== undefined && first.part.traits.title < 0.7
  );
}

export function addRoles(draft: Draft, entries: readonly Entry[]): void {
  let shared: Entry | undefined;
  for (const [at, given] of entries.entries()) {
    const entry = shared && namesTeam(given) ? withTeamInTitle(draft, given) : given;
    if (isBreak(entry)) {
      draft.identity.spans.push(spanOf(entry));
      continue;
    }
    maskHead(draft, entry);
    const banner = isBanner(entry, entries[at + 1]);
    if (entry.where) shared = banner || headsRoles(entry) ? entry : undefined;
    if (banner) {
      addSentences(draft, draft.profile.other, entry.body);
      continue;
    }
    const title = entry.what;
    const period = periodOf(entry) ?? (shared && !shared.what ? periodOf(shared) : undefined);
    const details = entry.head.slots
      .filter(({ part }) => isRemark(part) && ![title, entry.where].some((field) => field && overlaps(field, part)))
      .map(({ part }) => spanOf(part));
    const duties = addSentences(draft, details, entry.body);
    draft.profile.roles.push({ ...spanOf(entry), title, period, seniority: title && seniority(title.value), duties });
    draft.background.roles.push({
      employer: entry.where ?? shared?.where,
      place: entry.place ?? (entry.where ? undefined : shared?.place),
    });
  }
}

export function addProjects(draft: Draft, entries: readonly Entry[], volunteer: boolean): void {
  for (const entry of entries) {
    // Beside a project's name stands what it is or was built with, which is evidence.
    const details = entry.head.slots
      .filter(
        (slot) => !volunteer && slot !== entry.head.where && !slot.place && slot.part.start >= (entry.what?.end ?? 0),
      )
      .map(({ part }) => spanOf(part));
    maskHead(draft, entry, details);
    const duties = addSentences(draft, details, entry.body);
    draft.profile.projects.push({
      ...spanOf(entry),
      name: entry.what,
      period: periodOf(entry),
      duties,
      ...(volunteer && { volunteer }),
    });
    draft.background.projects.push({ organisation: entry.where });
  }
}
