import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { evaluate, type Measure } from "../../src/evaluation/evaluate.ts";
import { parseQrels, parseRun, type Run } from "../../src/evaluation/trec.ts";
import { data, metier, peer, run, type Suite, scratch, table } from "../harness.ts";

const AS_OF = "2027-01-02";
const PEERS = { tfidf: "TF-IDF", bm25: "BM25", minilm: "Multilingual MiniLM" };
const SETS = [
  { name: "`people/en`", ads: "en", resumes: "en" },
  { name: "`people/jobresqa`", ads: "jobresqa", resumes: "jobresqa" },
  { name: "`people/ro`", ads: "ro", resumes: "ro" },
  { name: "English ads, Romanian resumes", ads: "en", resumes: "ro" },
];

const people = (path: string) => data(`benchmarks/people/${path}`);
const qrelsOf = (set: string) => parseQrels(readFileSync(people(`${set}/qrels.tsv`), "utf8"));
const ours = (ads: string, resumes: string) =>
  run(metier("run", "people", "--queries", people(`${ads}/queries`), "--corpus", people(resumes), "--as-of", AS_OF));
const shown = ({ mean, interval, p }: Measure) =>
  `${mean.toFixed(3)} (${interval.map((end) => end.toFixed(2)).join("–")})${p === undefined ? "" : p < 0.001 ? ", p < 0.001" : `, p ${p.toFixed(3)}`}`;

/** The largest gap between our metrics and trec_eval's on one run. */
function gapToTrecEval(set: string, text: string): number {
  writeFileSync(scratch("people.trec"), text);
  const theirs: Record<string, number> = JSON.parse(
    run(peer("metrics.py", people(`${set}/qrels.tsv`), scratch("people.trec"))),
  );
  const [report] = evaluate(qrelsOf(set), [parseRun(text)], Object.keys(theirs));
  return Math.max(...Object.entries(theirs).map(([name, value]) => Math.abs(value - report!.metrics[name]!.mean)));
}

function twinGaps(corpus: Run): number[] {
  return [...parseRun(ours("en", "en/siblings"))].flatMap(([query, twins]) =>
    twins.map(({ id, score }) => Math.abs(score - corpus.get(query)!.find((hit) => hit.id === id)!.score)),
  );
}

const suite: Suite = async () => {
  const results = SETS.map(({ name, ads, resumes }) => {
    const peers = Object.keys(PEERS).map((method) =>
      run(peer("people.py", method, people(`${ads}/queries`), people(`${resumes}/corpus`))),
    );
    const texts = [ours(ads, `${resumes}/corpus`), ...peers];
    const maps = evaluate(
      qrelsOf(ads),
      texts.map((text) => parseRun(text)),
      ["map"],
    ).map(({ metrics }) => metrics.map!);
    return { name, maps, text: texts[0]!, gap: gapToTrecEval(ads, texts[0]!) };
  });
  const english = results[0]!;
  const jobs = readdirSync(people("en/queries")).map((id) => [
    JSON.parse(run(metier("parse", people(`en/queries/${id}`), "--kind", "job"))).title,
    qrelsOf("en").get(id)!.size,
    ...english.maps.map(({ byQuery }) => byQuery[id]!.toFixed(3)),
  ]);
  const gaps = twinGaps(parseRun(english.text));
  const systems = ["Metier", ...Object.values(PEERS)];
  return `## Ranking people

MAP with its 95% bootstrap interval over jobs, and the p of a paired randomisation test against Metier. \`people/en\` is
half of the development set of TalentCLEF 2026 Task A, labelled by its organisers: five jobs, so no test can give a p
under 0.062. \`people/ro\` is its machine translation into a language that Metier has no word lists for. \`people/jobresqa\`
pairs each ad with one resume, which is a weak label. The scorer's few scalars were tuned with both English sets in view.

${table(
  ["Set", ...systems],
  results.map(({ name, maps }) => [name, ...maps.map(shown)]),
)}

${table(["Job of `people/en`", "Relevant", ...systems], jobs)}

Twins are the same career under another name, gender, country, employer and school. Of ${gaps.length} pairs of twin and job,
${gaps.filter((gap) => gap <= 0.5).length} score within 0.5 points, and the largest gap is ${Math.max(...gaps).toFixed(2)}.

On these runs, \`metier eval\` and pytrec_eval differ by at most ${Math.max(...results.map(({ gap }) => gap)).toExponential(1)}.`;
};

export default suite;
