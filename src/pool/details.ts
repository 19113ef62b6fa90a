import { MetierError } from "../errors.ts";
import type { Wishes } from "../retrieval/indexed.ts";
import { monthOfDate } from "../text/month.ts";
import type { Row } from "./schema.ts";

export type Fields = Record<string, string | number | boolean>;

/** What the caller knows of a person or job beside its document. Whatever is left out stays as it is. */
export interface Details {
  tags?: string[];
  fields?: Fields;
  /** The last day that an open role can count to, as YYYY-MM-DD. */
  documentDate?: string | null;
  /** A person's pay and way of working, for filters. */
  wishes?: Wishes;
}

export const LIMITS = { id: 300, tag: 100, tags: 200, fields: 200, fieldValue: 2000, note: 20_000 };

/** One line of text that every engine can store. */
export function checkedName(what: string, name: string, limit: number): string {
  if (typeof name !== "string" || !name.trim() || name.length > limit || /\p{Cc}/u.test(name)) {
    throw new MetierError(
      "bad-argument",
      `The ${what} is empty, too long or holds a control character.`,
      `Give one line of up to ${limit} characters.`,
    );
  }
  return name;
}

/** PostgreSQL's text cannot hold the null character. */
export const storable = (text: string): string => text.replaceAll("\0", "");

/** Tags are compared without case or outer spaces. */
export const tagOf = (tag: string): string => checkedName("tag", tag, LIMITS.tag).trim().normalize().toLowerCase();

function checkedFields(fields: Fields): Fields {
  for (const [name, value] of Object.entries(fields)) {
    checkedName("field's name", name, LIMITS.tag);
    if (!["string", "number", "boolean"].includes(typeof value) || String(value).length > LIMITS.fieldValue) {
      throw new MetierError(
        "bad-argument",
        `The field ${name} cannot be kept.`,
        `Give a number, a truth or up to ${LIMITS.fieldValue} characters.`,
      );
    }
  }
  return fields;
}

type DetailColumns = Pick<Row<"documents">, keyof Details>;

export const NO_DETAILS: DetailColumns = { tags: "[]", fields: "{}", wishes: "{}", documentDate: null };

/** The columns after a change. With `adding`, tags and fields join those that are there instead of replacing them. */
export function withDetails(
  before: DetailColumns,
  { tags, fields, documentDate, wishes }: Details,
  adding = false,
): DetailColumns {
  if (documentDate) monthOfDate(documentDate);
  const allTags = [
    ...new Set([...(adding || !tags ? JSON.parse(before.tags) : []), ...(tags ?? []).map(tagOf)]),
  ].sort();
  const allFields = { ...(adding || !fields ? JSON.parse(before.fields) : {}), ...checkedFields(fields ?? {}) };
  if (allTags.length > LIMITS.tags || Object.keys(allFields).length > LIMITS.fields) {
    throw new MetierError(
      "too-large",
      `A record holds up to ${LIMITS.tags} tags and ${LIMITS.fields} fields.`,
      "Give fewer.",
    );
  }
  return {
    tags: JSON.stringify(allTags),
    fields: JSON.stringify(allFields),
    wishes: wishes ? JSON.stringify(wishes) : before.wishes,
    documentDate: documentDate === undefined ? before.documentDate : documentDate || null,
  };
}
