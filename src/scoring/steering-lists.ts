import { MetierError } from "../errors.ts";
import { readColumn } from "../tables/cells.ts";
import { readTable, type Table } from "../tables/table.ts";
import { fold } from "../text/tokens.ts";
import type { Criteria } from "./criteria.ts";
import type { Tiers } from "./teac/quality.ts";

/** A column in which every row with a subject must have one of a few words, or their plurals. */
function choices<K extends string, T extends string>(table: Table<K>, key: K, words: readonly T[]): T[] {
  const read = (cell: string) =>
    words.find((word) => new RegExp(`^${word}(?:s|\\.0|[ -](?:to[ -])?have)?$`).test(fold(cell)));
  return readColumn(table, key, words.join(" or "), read).map((word, at) => {
    if (word) return word;
    throw new MetierError("bad-table", `${table.source}, line ${table.rows[at]!.line} has no ${key}.`);
  });
}

/** From the columns `criterion` and `level`. */
export async function criteriaOfTable(bytes: Uint8Array, source: string): Promise<Criteria> {
  const table = await readTable(
    bytes,
    { criterion: { aliases: ["requirement", "text"], required: true }, level: { required: true } },
    { source },
  );
  const criteria = { must: [] as string[], nice: [] as string[], excluded: [] as string[] };
  for (const [at, level] of choices(table, "level", ["must", "nice", "excluded"] as const).entries())
    criteria[level].push(table.rows[at]!.values.criterion);
  return criteria;
}

/** From the columns `name`, `kind` and `tier`. */
export async function tiersOfTable(bytes: Uint8Array, source: string): Promise<Tiers> {
  const table = await readTable(
    bytes,
    { name: { required: true }, kind: { aliases: ["type"], required: true }, tier: { required: true } },
    { source },
  );
  const [kinds, tiers] = [choices(table, "kind", ["employer", "school"]), choices(table, "tier", ["1", "2", "3"])];
  const nameless = table.rows.find(({ values }) => !values.name);
  if (nameless) throw new MetierError("bad-table", `${source}, line ${nameless.line} has no name.`);
  const of = (kind: string) =>
    Object.fromEntries(
      table.rows.flatMap(({ values }, at) => (kinds[at] === kind ? [[values.name, Number(tiers[at])]] : [])),
    );
  return { employers: of("employer"), schools: of("school") };
}
