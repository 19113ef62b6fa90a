import { readdirSync } from "node:fs";
import { type Call, data, measure, metier, peer, type Suite, table } from "../harness.ts";

const suite: Suite = async () => {
  const [ads, corpus] = ["queries", "corpus"].map((folder) => data(`benchmarks/people/en/${folder}`)) as [
    string,
    string,
  ];
  const ad = `${ads}/${readdirSync(ads)[0]}`;
  const calls: [string, Call, runs: number][] = [
    ["`metier rank`", metier("rank", ad, corpus), 7],
    ["scikit-learn TF-IDF", peer("people.py", "tfidf", ad, corpus), 7],
    ["sentence-transformers, multilingual MiniLM", peer("people.py", "minilm", ad, corpus), 3],
  ];
  const results = calls.map(([name, call, runs]) => ({ name, ...measure(call, runs) }));
  const ours = results[0]!;
  const rows = results.map(({ name, seconds, megabytes }) => [
    name,
    seconds.toFixed(2),
    `${(seconds / ours.seconds).toFixed(1)}x`,
    Math.round(megabytes),
    `${(megabytes / ours.megabytes).toFixed(1)}x`,
  ]);
  const [help, bare] = [metier("--help"), [process.execPath, "-e", "0"] as const].map(
    (call) => 1000 * measure(call, 15).seconds,
  );
  return `## One command, from a cold start

One ad against ${readdirSync(corpus).length} resumes in text files: the median of whole processes, with models already on disk.

${table(["System", "Seconds", "Against Metier", "Peak MB", "Against Metier"], rows)}

\`metier --help\` takes ${help!.toFixed(0)} ms, ${(help! / bare!).toFixed(1)}x a bare \`node\` start.`;
};

export default suite;
