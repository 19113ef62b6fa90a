import { MetierError } from "../errors.ts";
import { readBytes } from "../files.ts";
import { type Cell, printable } from "../reports/terminal.ts";
import { loadTaxonomy } from "../taxonomy/load.ts";
import type { Cutoff } from "../taxonomy/titles/cutoff.ts";
import { type NormalizedTitle, type NormalizeOptions, normalizeTitle } from "../taxonomy/titles/normalize.ts";
import { similarTitles } from "../taxonomy/titles/similar.ts";
import { skillsOfTitle } from "../taxonomy/titles/skills.ts";
import { printListing } from "./listing.ts";
import { note, print } from "./output.ts";
import { refined, type StageFlags } from "./stage-options.ts";

interface Flags extends NormalizeOptions, StageFlags {
  format?: string;
  csv?: string;
  corpus?: string;
  column?: string;
  cutoff?: Cutoff["rule"];
  cutoffValue?: number;
}

const NO_MATCH = "No match: the title names no occupation that the taxonomy knows.";
const TABLE_FILE = /\.(?:csv|tsv|txt|xlsx)$/i;

function given(title: string): string {
  if (!title.trim()) throw new MetierError("bad-argument", "The title is empty.", "Give a job title.");
  return title;
}

const readColumn = async (path: string, column?: string) =>
  (await import("../taxonomy/titles/column.ts")).readTitleColumn(readBytes(path), path, column);

/** Rows whose results are held at a time, when the answer is CSV. */
const ROWS_AT_ONCE = 100_000;

const cellsOf = ({ role, seniority, matches }: NormalizedTitle): Cell[][] =>
  (matches.length > 0 ? matches : [undefined]).map((match) => [
    role,
    role && seniority,
    match?.label,
    match?.confidence,
    match?.isco,
    match?.code,
    match?.uri,
  ]);

/** Every row comes back with its own cells, in order, and with a row more for each further match. */
async function normalizeTable(
  path: string,
  { format = "csv", column, top = 1, scheme, language }: Flags,
): Promise<void> {
  const { header, rows } = await readColumn(path, column);
  const [{ normalizeAll }, { csvLines }] = await Promise.all([
    import("./title-threads.ts"),
    import("../reports/csv.ts"),
  ]);
  const added = ["role", "seniority", "occupation", "confidence", "isco", "code", "uri"];
  const names = added.map((name) => (header.some((own) => own.toLowerCase() === name) ? `metier_${name}` : name));
  const step = format === "csv" ? ROWS_AT_ONCE : Number.POSITIVE_INFINITY;
  let unmatched = 0;
  for (let from = 0; from === 0 || from < rows.length; from += step) {
    const some = rows.slice(from, from + step);
    const results = await normalizeAll(
      some.map(({ title }) => title),
      { top, scheme, language },
    );
    unmatched += results.filter(({ matches }) => matches.length === 0).length;
    const lines = (format === "json" ? [] : results).flatMap((result, at) =>
      cellsOf(result).map((cells) => [...header.map((_, column) => some[at]!.cells[column]), ...cells]),
    );
    if (from > 0) print(csvLines(lines));
    else await printListing(format, results, [[...header, ...names], ...lines], `${path} has no titles.`);
  }
  if (unmatched > 0) note(`${unmatched} of ${rows.length} titles have no match.`);
}

export async function normalize(title: string, flags: Flags): Promise<void> {
  if (flags.csv && title) throw new MetierError("bad-argument", "Both a title and a table are given.", "Give one.");
  if (flags.csv || flags.column || TABLE_FILE.test(title)) return normalizeTable(flags.csv ?? given(title), flags);
  const result = normalizeTitle(given(title), loadTaxonomy(), flags);
  const { role, level, seniority, matches } = result;
  if ((flags.format ?? "table") === "table" && role) {
    print(`${printable(`Role: ${role}. Seniority: ${seniority} of 15${level && ` (${level})`}.`)}\n\n`);
  }
  const rows = matches.map(({ label, confidence, isco, code, matched, uri }) => [
    label,
    confidence.toFixed(2),
    isco,
    code,
    matched,
    uri,
  ]);
  await printListing(
    flags.format,
    result,
    [["occupation", "confidence", "ISCO", "code", "matched", "URI"], ...rows],
    NO_MATCH,
  );
}

export async function similar(title: string, flags: Flags): Promise<void> {
  const { top, language, corpus, cutoff: rule, cutoffValue: value } = flags;
  if (value !== undefined && !rule)
    throw new MetierError("bad-argument", "--cutoff-value needs a rule.", "Add --cutoff.");
  const among = corpus ? (await readColumn(corpus, flags.column)).rows.flatMap((row) => row.title || []) : undefined;
  const nearest = similarTitles(given(title), loadTaxonomy(), {
    top,
    language,
    among,
    cutoff: rule && { rule, value },
  });
  const results = await refined(flags, "titles", title, nearest, (entry) => entry.title);
  const rows = results.map(({ title, score, occupation }) => [
    title,
    score.toFixed(2),
    occupation?.label,
    occupation?.isco,
  ]);
  const none = rule ? "No title shares an occupation with it under this cut-off." : NO_MATCH;
  await printListing(flags.format, results, [["title", "score", "occupation", "ISCO"], ...rows], none);
}

export async function skills(title: string, flags: Flags): Promise<void> {
  const { top, format } = flags;
  const results = await refined(
    flags,
    "skills",
    title,
    skillsOfTitle(given(title), loadTaxonomy(), top),
    ({ label }) => label,
  );
  const rows = results.map(({ label, relevance, kind, score, code, uri }) => [
    label,
    relevance,
    kind,
    score.toFixed(2),
    code,
    uri,
  ]);
  await printListing(format, results, [["skill", "relevance", "kind", "score", "code", "URI"], ...rows], NO_MATCH);
}
