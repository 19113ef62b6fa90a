import { MetierError } from "../errors.ts";

export interface Hit {
  id: string;
  score: number;
}

/** Each query's hits, best first. */
export type Run = Map<string, Hit[]>;

/** Each query's judged documents with their grade. A grade above 0 is relevant. */
export type Qrels = Map<string, Map<string, number>>;

interface Line {
  query: string;
  id: string;
  value: number;
}

/** A spreadsheet that has touched the file may have put commas, semicolons or quotes between its fields. */
function fieldsOf(line: string): string[] {
  const spaced = line.trim().split(/\s+/);
  const fields = /[\t;]/.test(line) ? line.split(/[\t;]/) : spaced.length < 4 ? line.split(",") : spaced;
  return fields.map((field) => field.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean);
}

/** Lines above the first good one are taken as a title or header. A bad line below it is an error. */
function readLines(text: string, source: string, layout: string, valueAt: number): Line[] {
  const lines: Line[] = [];
  const seen = new Set<string>();
  const most = layout.split(" ").length;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fields = fieldsOf(line);
    if (fields.length === 0) continue;
    const [query = "", , id = ""] = fields;
    const value = Number(fields[valueAt]?.replace(",", "."));
    const at = `${source}, line ${index + 1}`;
    if (!Number.isFinite(value) || fields.length > most) {
      const likeData =
        fields.length >= most - 1 && fields.length <= most && Number.isFinite(Number(fields.at(valueAt - most)));
      if (lines.length > 0 || likeData) throw new MetierError("bad-table", `${at} is not "${layout}".`);
    } else if (seen.size === seen.add(`${query} ${id}`).size) {
      throw new MetierError("bad-table", `${at} lists ${id} for query ${query} a second time.`);
    } else lines.push({ query, id, value });
  }
  if (lines.length === 0) throw new MetierError("bad-table", `${source} has no line "${layout}".`, "Give a TREC file.");
  return lines;
}

export function parseQrels(text: string, source = "The qrels"): Qrels {
  const qrels: Qrels = new Map();
  for (const { query, id, value } of readLines(text, source, "query 0 doc grade", 3)) {
    qrels.set(query, (qrels.get(query) ?? new Map()).set(id, value));
  }
  return qrels;
}

/** Orders by score alone, and breaks ties by descending id, as trec_eval does. */
export function parseRun(text: string, source = "The run"): Run {
  const run: Run = new Map();
  for (const { query, id, value } of readLines(text, source, "query Q0 doc rank score tag", 4)) {
    if (!run.has(query)) run.set(query, []);
    run.get(query)!.push({ id, score: value });
  }
  for (const hits of run.values()) hits.sort((a, b) => b.score - a.score || (a.id < b.id ? 1 : -1));
  return run;
}

/** trec_eval holds scores as 32-bit floats, which tell apart steps of this relative size. */
const STEP = 5e-7;

/** Scorers order by score alone, so a tie is written a hair lower and the order survives. */
export function formatRun(run: Run, tag = "metier"): string {
  const word = (text: string) => text.replace(/[\s;]+/g, "_");
  const lines: string[] = [];
  for (const [query, hits] of run) {
    let ceiling = Number.POSITIVE_INFINITY;
    for (const [index, hit] of hits.entries()) {
      const score = Math.min(hit.score, ceiling);
      ceiling = score - STEP * Math.max(1, Math.abs(score));
      lines.push(`${word(query)} Q0 ${word(hit.id)} ${index + 1} ${score.toFixed(8)} ${word(tag)}\n`);
    }
  }
  return lines.join("");
}
