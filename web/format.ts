import type { Salary } from "../src/jobs/job.ts";

export const percent = (share: number) => `${Math.round(100 * share)}%`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const titleCase = (text: string) =>
  text.replace(/\p{L}+/gu, (word) => (/^(?:or|and)$/.test(word) ? word : capital(word)));
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const joined = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

export const duration = (months?: number | null) =>
  months == null ? "" : months < 12 ? counted(months, "month") : counted(Math.round(months / 6) / 2, "year");

export const moment = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A name where it was revealed, and otherwise the start of the pseudonym. */
export const nameOf = ({ id, name }: { id: string; name?: string }) =>
  name ?? id.replace(/^candidate-(\w{1,6})\w*$/, (_, code) => `Candidate ${code.toUpperCase()}`);

const TERM_LABELS: Record<string, string> = { onsite: "On site", history: "Work history", company: "Job terms" };
/** A word of the API, such as a factor, stage or way of working, as a heading. */
export const labelOf = (term: string) => (Object.hasOwn(TERM_LABELS, term) ? TERM_LABELS[term]! : capital(term));

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });
export const languageName = (code: string) => (/^[a-z]{2,3}$/.test(code) ? LANGUAGE_NAMES.of(code)! : code);

export function pay(salary?: Salary | null): string {
  const amounts = [...new Set([salary?.min, salary?.max])].flatMap((amount) => amount?.toLocaleString("en") ?? []);
  if (!salary || amounts.length === 0) return "";
  return `${salary.min === null ? "up to " : ""}${amounts.join("–")} ${salary.currency ?? ""} per ${salary.period}`;
}

export const toggled = <T>(items: readonly T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
