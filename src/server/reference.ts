import { html } from "hono/html";
import { type ErrorCode, REMEDIES } from "../errors.ts";
import { type Markup, page } from "../reports/page.ts";
import { statusOf } from "./problem.ts";
import { SCOPES } from "./scopes.ts";

/** The parts of an OpenAPI document that the page shows. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

type Body = { description?: string; content?: Record<string, { schema: Schema }> };

interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security: { bearer?: string[] }[];
  parameters?: { name: string; required?: boolean; schema?: Schema; content?: Body["content"] }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

interface Document {
  info: { version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const STYLE = `
nav { line-height: 2; } nav a { margin-right: .9rem; white-space: nowrap; }
details { background: var(--card); border: 1px solid var(--line); border-radius: 6px; margin: .4rem 0; padding: .5rem .8rem; }
summary { cursor: pointer; } summary span { margin-left: .5rem; } summary b { display: inline-block; width: 4.2rem; color: var(--accent); font-size: .8rem; }
code { font: .88em ui-monospace, monospace; } td:first-child { width: 1%; white-space: nowrap; } td small { display: block; } td table { font-size: .95em; }
`;

const joined = (items: (Markup | string)[], between: string) =>
  html`${items.flatMap((item, at) => (at ? [between, item] : [item]))}`;

const prose = (text = "") => text.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));

function typeOf(schema: Schema): Markup | string {
  const { $ref, anyOf, oneOf, allOf, items, properties, additionalProperties: values, format, type = "any" } = schema;
  const name = $ref?.split("/").at(-1);
  if (name) return html`<a href="#schema-${name}">${name}</a>`;
  if (allOf) return joined(allOf.filter((part) => part.$ref ?? part.type).map(typeOf), " and ");
  if (anyOf ?? oneOf) return joined((anyOf ?? oneOf)!.map(typeOf), " or ");
  if (schema.enum)
    return joined(
      schema.enum.map((value) => html`<code>${value}</code>`),
      " | ",
    );
  if (items) return html`list of ${typeOf(items)}`;
  if (properties) return fields(schema);
  if (typeof values === "object") return html`map of ${typeOf(values)}`;
  return format === "binary" ? "file" : (format ?? [type].flat().join(" or "));
}

const fields = ({ properties = {}, required = [] }: Schema): Markup =>
  html`<table>${Object.entries(properties).map(([name, schema]) => {
    const usual = schema.default === undefined ? "" : ` Default: ${JSON.stringify(schema.default)}.`;
    const description = schema.description ?? schema.allOf?.at(-1)?.description;
    return html`<tr><td><code>${name}${required.includes(name) ? "" : "?"}</code><td>${typeOf(schema)} <small>${prose(description)}${usual}</small>`;
  })}</table>`;

function content(heading: string, { description, content = {} }: Body): Markup {
  const [first] = Object.values(content);
  return html`<h3>${heading}</h3><small>${Object.keys(content).join(", ")} ${description}</small> ${first && typeOf(first.schema)}`;
}

function entry(method: string, path: string, operation: Operation): Markup {
  const { operationId, summary, description, security, parameters = [], requestBody, responses } = operation;
  const scope = security[0]?.bearer?.join(" and ");
  const [status, reply] = Object.entries(responses)[0]!;
  const properties = Object.fromEntries(
    parameters.map(({ name, schema, content }) => [
      name,
      schema ?? { ...content!["application/json"]!.schema, description: "As JSON." },
    ]),
  );
  const required = parameters.flatMap(({ name, required }) => (required ? name : []));
  return html`<details id="${operationId}">
<summary><b>${method.toUpperCase()}</b><code>${path}</code> <span class="soft">${summary}</span></summary>
<p>${prose(description)} ${scope ? html`Needs <code>${scope}</code>.` : security.length ? "Needs credentials." : "Public."}
${parameters.length > 0 && html`<h3>Parameters</h3>${fields({ properties, required })}`}
${requestBody && content("Body", requestBody)}${content(`Reply ${status}`, { content: reply.content })}
</details>`;
}

/** The OpenAPI document as one page that needs no script, and nothing from any other host. */
export function referencePage(document: unknown): string {
  const { info, paths, components } = document as Document;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      tag: operation.tags[0]!,
      markup: entry(method, path, operation),
    })),
  );
  const tags = [...new Set(operations.map(({ tag }) => tag))];
  const anchor = (heading: string) => heading.toLowerCase().replaceAll(" ", "-");
  const heading = (text: string) => html`<h2 id="${anchor(text)}">${text}</h2>`;
  const body = html`<h1>Metier API</h1>
<p>${info.description} Version ${info.version}, also as <a href="/openapi.json">OpenAPI</a>.
<p>Send an API key as <code>Authorization: Bearer KEY</code>. A field marked <code>?</code> may be left out.
<nav>${[...tags, "Scopes", "Errors", "Schemas"].map((tag) => html`<a href="#${anchor(tag)}">${tag}</a> `)}</nav>
${tags.map((tag) => [heading(tag), operations.flatMap((operation) => (operation.tag === tag ? operation.markup : []))])}
${heading("Scopes")}
<table>${Object.entries(SCOPES).map(([scope, allows]) => html`<tr><td><code>${scope}</code><td>${allows}`)}</table>
${heading("Errors")}
<table>${Object.entries(REMEDIES).map(([code, remedy]) => html`<tr id="${code}"><td><code>${code}</code><td>${statusOf(code as ErrorCode)}<td>${remedy}`)}</table>
${heading("Schemas")}
${Object.entries(components.schemas).map(([name, schema]) => html`<h3 id="schema-${name}">${name}</h3><small>${prose(schema.description)}</small> ${typeOf(schema)}`)}`;
  return page("Metier API", body, STYLE);
}
