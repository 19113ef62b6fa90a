import type { HonoRequest } from "hono";
import { z } from "zod";
import { MetierError } from "../errors.ts";
import { Refusal } from "./problem.ts";
import { type Route, takesFiles } from "./route.ts";

const FAULTS_NAMED = 20;
const DEEPEST = 40;

const invalid = (cause: string) => new Refusal("bad-argument", cause, "See /docs for what this call takes.");

export const unreadableBody = () => invalid("The body is cut off or malformed.");

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const errors = error.issues
    .slice(0, FAULTS_NAMED)
    .map(({ path, message }) => ({ field: z.core.toDotPath(path), message }));
  const { field, message } = errors[0]!;
  throw invalid(`${field ? `${field}: ` : ""}${message}.`).with({ errors });
}

const nestsWithin = (value: unknown, levels: number): boolean =>
  typeof value !== "object" ||
  !value ||
  (levels > 0 && Object.values(value).every((item) => nestsWithin(item, levels - 1)));

function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!nestsWithin(value, DEEPEST)) throw invalid(`The JSON nests deeper than ${DEEPEST} levels.`);
  return value;
}

/** A query or form holds only text: a list repeats its name, and numbers, truths and objects are written as JSON. */
function fieldsOf({ shape }: z.ZodObject, form: URLSearchParams | FormData): Record<string, unknown> {
  const fields = new Map<string, unknown[]>();
  for (const [name, value] of form) fields.get(name)?.push(value) ?? fields.set(name, [value]);
  return Object.fromEntries(
    [...fields].map(([name, values]) => {
      let schema = Object.hasOwn(shape, name) ? shape[name] : undefined;
      while (schema?.def.innerType) schema = schema.def.innerType;
      const [value] = values;
      if (schema?.def.type === "array" || values.length > 1) return [name, values];
      const isText = !schema || ["string", "enum"].includes(schema.def.type);
      return [name, typeof value === "string" && !isText ? (parseJson(value) ?? value) : value];
    }),
  );
}

export const queryOf = ({ query }: Route, request: HonoRequest): unknown =>
  query && checked(query, fieldsOf(query, new URL(request.url).searchParams));

export async function bodyOf(route: Route, request: HonoRequest): Promise<unknown> {
  const { body } = route;
  if (!body) return undefined;
  const type = request.header("content-type") ?? "";
  const unreadable = () => {
    throw unreadableBody();
  };
  if (takesFiles(route) && /^multipart\/form-data\b/i.test(type)) {
    return checked(body, fieldsOf(body, await request.raw.formData().catch(unreadable)));
  }
  const text = await request.raw.text().catch(unreadable);
  if (text && !/^application\/(?:[\w-]+\+)?json\b/i.test(type)) {
    const remedy = `Send it as application/json${takesFiles(route) ? " or multipart/form-data" : ""}.`;
    throw new MetierError("unsupported-format", "The body's content type is not one that this call takes.", remedy);
  }
  const value = parseJson(text || "{}");
  if (value === undefined) throw invalid("The body is not JSON.");
  return checked(body, value);
}
