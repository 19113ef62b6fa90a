import { type Kysely, sql } from "kysely";
import type { Kind } from "../retrieval/search-index.ts";
import type { Core } from "./core.ts";
import { contentOf, type DocumentRow, familyOf, keysOf } from "./rows.ts";
import { linksOf, type TableDefinition, type TableName, tableDefinitions } from "./schema.ts";
import type { Database } from "./store.ts";

type AnyRow = Record<string, unknown>;

const untyped = (db: Database) => db as unknown as Kysely<Record<string, AnyRow>>;

/** A table's rows in the order of its primary key, a page at a time. */
export async function* pagesOf(
  db: Database,
  table: TableName,
  { primary }: TableDefinition,
  size = 200,
): AsyncGenerator<AnyRow[]> {
  const ordered = primary
    .reduce(
      (query, column) => query.orderBy(column),
      untyped(db)
        .selectFrom(table as string)
        .selectAll(),
    )
    .limit(size);
  for (let page = await ordered.execute(); page.length; ) {
    yield page;
    const last = page.at(-1)!;
    page = await ordered
      .where(
        sql<boolean>`(${sql.join(primary.map((column) => sql.ref(column)))}) > (${sql.join(primary.map((column) => last[column]))})`,
      )
      .execute();
  }
}

/** As JSON takes it: bytes in base64, and `json` columns parsed. */
function plain(row: AnyRow, { columns }: TableDefinition): AnyRow {
  const convert = (type: string, value: unknown) =>
    value === null
      ? null
      : type.startsWith("json")
        ? JSON.parse(value as string)
        : type.startsWith("bytes")
          ? Buffer.from(value as Uint8Array).toString("base64")
          : value;
  return Object.fromEntries(Object.entries(columns).map(([column, type]) => [column, convert(type, row[column])]));
}

/** One line of an export: a row of a table. A document's has what was read of it as `content`. */
export type Exported = { table: TableName } & AnyRow;

async function exported(db: Database, table: TableName, definition: TableDefinition, row: AnyRow): Promise<Exported> {
  return {
    table,
    ...plain(row, definition),
    ...(table === "documents" && { content: await contentOf(db, (row as DocumentRow).key) }),
  };
}

const exportedTables = () => tableDefinitions().filter(([, { unexported }]) => !unexported);

/** Everything in the pool, in a fixed order. It is not one snapshot: for that, export a backup. */
export async function* exportAll({ store: { db } }: Core): AsyncGenerator<Exported> {
  for (const [table, definition] of exportedTables()) {
    for await (const page of pagesOf(db, table, definition))
      for (const row of page) yield exported(db, table, definition, row);
  }
}

/** All that an erasure of one person or job would remove, such as a person may ask to see. */
export async function* exportOne({ store: { db } }: Core, kind: Kind, id: string): AsyncGenerator<Exported> {
  const family = keysOf(await familyOf(db, kind, id));
  for (const [table, definition] of exportedTables()) {
    const links = table === "documents" ? ["key"] : linksOf(definition);
    if (links.length === 0) continue;
    const query = untyped(db)
      .selectFrom(table as string)
      .selectAll()
      .where(({ or, eb }) => or(links.map((column) => eb(column, "in", family))));
    for (const row of await definition.primary.reduce((query, column) => query.orderBy(column), query).execute())
      yield exported(db, table, definition, row);
  }
}
