import { MetierError } from "../../errors.ts";
import { headerKey } from "../../tables/header.ts";
import { adOfAshby, adOfGreenhouse, adOfLever } from "./boards.ts";
import { type Ad, COLUMNS, type Column } from "./columns.ts";
import { adOfJobPosting, isJobPosting, jobPostingsIn } from "./schema-org.ts";
import { amountOf, isObject, type Json, objectsOf, textOf } from "./values.ts";

/** The user's own header or key for a column. */
export type Mapping = Readonly<Record<string, string>>;

/** JSON, or one JSON value on each line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return text
        .trim()
        .split(/\n\s*/)
        .map((line) => JSON.parse(line));
    } catch {
      throw new MetierError(
        "bad-job",
        `The JSON is broken: ${(error as Error).message.replace(/\s+/g, " ")}.`,
        "Correct it at that place.",
      );
    }
  }
}

const HEADERS = Object.entries(COLUMNS).map(
  ([column, { aliases }]) => [column as Column, [column, ...aliases].map(headerKey)] as const,
);

/** Any other object is read like a row of a table, with its keys as headers. */
function adOfRecord(record: Json, mapping: Mapping): Ad {
  const members = new Map(Object.entries(record).map(([key, value]) => [headerKey(key), value]));
  const ad: Ad = {};
  for (const [column, headers] of HEADERS) {
    const mapped = mapping[column];
    const value = members.get(mapped ? headerKey(mapped) : (headers.find((header) => members.has(header)) ?? ""));
    if (column === "payMin" || column === "payMax") ad[column] = amountOf(value);
    else ad[column] = textOf(value, "\n");
  }
  return ad;
}

/** What `metier parse --kind job` prints, as opposed to a feed's posting. */
export const isSavedJob = (record: Json): boolean =>
  Array.isArray(record.requirements) &&
  (record.requirements.some(isObject) || "minYears" in record || !("description" in record || "id" in record));

export function adOf(record: Json, mapping: Mapping = {}): Ad {
  if (isJobPosting(record) || "hiringOrganization" in record || "baseSalary" in record) return adOfJobPosting(record);
  if ("absolute_url" in record || ("content" in record && "title" in record && isObject(record.location)))
    return adOfGreenhouse(record);
  if ("text" in record && ("lists" in record || "categories" in record || "hostedUrl" in record))
    return adOfLever(record);
  if ("title" in record && ("descriptionHtml" in record || "descriptionPlain" in record || "jobUrl" in record))
    return adOfAshby(record);
  return adOfRecord(record, mapping);
}

const WRAPPERS = ["jobs", "postings", "data", "results", "items", "records", "job"];

/** The postings of a JSON feed: schema.org's wherever they lie, or a list, bare or in a wrapper, or just one. */
export function recordsIn(json: unknown): Json[] {
  const declared = jobPostingsIn(json);
  if (declared.length > 0) return declared;
  const wrapper = isObject(json) && !("title" in json) && WRAPPERS.find((key) => typeof json[key] === "object");
  return objectsOf(wrapper ? json[wrapper] : json);
}
