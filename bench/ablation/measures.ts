import { readFileSync } from "node:fs";
import { Matrix } from "../../src/encoder/matrix.ts";
import { dot } from "../../src/encoder/vectors.ts";
import { perQuery } from "../../src/evaluation/metrics.ts";
import { readElements, skillOf } from "../../src/evaluation/title-tasks.ts";
import { parseQrels, type Qrels, type Run } from "../../src/evaluation/trec.ts";
import { mean } from "../../src/numbers.ts";
import { labelOf, type OccupationEntry, type SkillEntry } from "../../src/taxonomy/sources/catalog.ts";
import { data } from "../harness.ts";

/** `language` is that of a title, and absent for other texts. */
export type Embed = (text: string, language?: string) => Float32Array;
type Embedded = { id: string; vector: Float32Array };

function score(queries: Embedded[], corpus: Embedded[], qrels: Qrels, metric: string, depth = corpus.length): number {
  const vectors = corpus.map(({ vector }) => vector);
  const matrix = Matrix.of(vectors, vectors[0]!.length);
  const hits = (query: Float32Array) =>
    matrix.nearest(query, depth).map(({ row, score }) => ({ id: corpus[row]!.id, score }));
  const ranking: Run = new Map(queries.map(({ id, vector }) => [id, hits(vector)]));
  return mean(perQuery(qrels, ranking, metric));
}

const TASKS = {
  titles: { sets: ["en", "es", "de"], metric: "map", depth: undefined },
  occupations: { sets: ["de-de", "es-es", "de-en"], metric: "mrr", depth: 100 },
  skills: { sets: ["en"], metric: "map", depth: undefined },
  mentions: { sets: ["techwolf", "tech", "house"], metric: "rp@5", depth: 5 },
};

/** For each task, the mean over its sets when they are ranked by cosine alone. */
export async function benchmarkScores(embed: Embed): Promise<number[]> {
  const means: number[] = [];
  for (const [task, { sets, metric, depth }] of Object.entries(TASKS)) {
    const scores: number[] = [];
    for (const set of sets) {
      const folder = data(`benchmarks/${task}/${set}`);
      const isMention = task === "mentions";
      const queries = (await readElements(`${folder}/queries`, "q_id")).map(({ id, text }) => ({
        id,
        vector: embed(text, isMention ? undefined : set.slice(0, 2)),
      }));
      const corpus = (await readElements(`${folder}/${isMention ? "../" : ""}corpus_elements`, "c_id")).map(
        (element) => ({
          id: element.id,
          vector: element.uri ? embed(skillOf(element).labels.join("; ")) : embed(element.text, set.slice(-2)),
        }),
      );
      scores.push(score(queries, corpus, parseQrels(readFileSync(`${folder}/qrels.tsv`, "utf8")), metric, depth));
    }
    means.push(mean(scores));
  }
  return means;
}

/**
 * For occupations that training never saw: graded nDCG of all skills ranked for the title (core 2, contextual 1), and
 * the share of pairs of a core and a contextual skill in which the core one is nearer.
 */
export function heldOutScores(embed: Embed, occupations: OccupationEntry[], skills: SkillEntry[]): number[] {
  const corpus = skills.map((skill) => ({ id: skill.id, vector: embed(labelOf(skill)) }));
  const vectors = new Map(corpus.map(({ id, vector }) => [id, vector]));
  const graded = occupations.filter(({ core, contextual }) => core.length > 0 && contextual.length > 0);
  const queries = graded.map((occupation) => ({ id: occupation.id, vector: embed(labelOf(occupation), "en") }));
  const qrels: Qrels = new Map(
    graded.map(({ id, core, contextual }) => [
      id,
      new Map([...contextual.map((skill) => [skill, 1] as const), ...core.map((skill) => [skill, 2] as const)]),
    ]),
  );
  const ordered = graded.map(({ core, contextual }, index) => {
    const cosines = (ids: string[]) => ids.map((id) => dot(queries[index]!.vector, vectors.get(id)!));
    const others = cosines(contextual);
    return mean(cosines(core).flatMap((cosine) => others.map((other) => Number(cosine > other))));
  });
  return [score(queries, corpus, qrels, "ndcg"), mean(ordered)];
}
