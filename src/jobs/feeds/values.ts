import { parseNumber } from "../../tables/numbers.ts";

/** Feeds are other people's JSON: any member may be missing, of another type, or a list where one value is usual. */
export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

export const objectsOf = (value: unknown): Json[] => listOf(value).filter(isObject);

export const objectOf = (value: unknown): Json => objectsOf(value)[0] ?? {};

/** A value as text: an object by its name, and a list joined. */
export function textOf(value: unknown, joint = ", "): string | undefined {
  const texts = listOf(value)
    .map((item) => (isObject(item) ? (item.name ?? item.description ?? item["@value"]) : item))
    .flatMap((item) => (typeof item === "object" || item === undefined ? [] : String(item).trim()));
  return texts.filter(Boolean).join(joint) || undefined;
}

export function amountOf(value: unknown): number | undefined {
  const amount = typeof value === "number" ? value : parseNumber(textOf(value)?.slice(0, 40) ?? "");
  return amount && amount > 0 && Number.isFinite(amount) ? amount : undefined;
}
