import { rankBiasedOverlap } from "../../src/evaluation/rbo.ts";
import { readElements } from "../../src/evaluation/title-tasks.ts";
import { mean, sum } from "../../src/numbers.ts";
import type { Taxonomy } from "../../src/taxonomy/load.ts";
import type { Catalog } from "../../src/taxonomy/sources/catalog.ts";
import { TitleCorpus } from "../../src/taxonomy/titles/corpus.ts";
import { normalizeTitle } from "../../src/taxonomy/titles/normalize.ts";
import { table } from "../harness.ts";
import { filesOf, shown } from "./quality.ts";

const DEPTH = 100;
const BINS = 5;

/** ESCO writes most Spanish and German titles as "masculine/feminine". Halves of unlike length are no such pair. */
export async function genderTable(esco: Catalog, taxonomy: Taxonomy): Promise<string> {
  const rows: (string | number)[][] = [];
  for (const language of ["es", "de"]) {
    const titles = await readElements(filesOf("titles", language).corpus, "c_id");
    const corpus = new TitleCorpus(
      titles.map(({ text }) => text),
      taxonomy.occupations(),
    );
    const order = (title: string) => corpus.rank(title, DEPTH).map(({ at }) => String(at));
    const overlaps = esco.occupations
      .map(({ labels }) => labels[language]![0]!.split("/"))
      .filter((forms) => forms.length === 2 && forms[0]!.split(" ").length === forms[1]!.split(" ").length)
      .map(([masculine, feminine]) => rankBiasedOverlap(order(masculine!), order(feminine!)));
    rows.push([
      language,
      overlaps.length,
      mean(overlaps).toFixed(4),
      overlaps.filter((overlap) => overlap === 1).length,
    ]);
  }
  return table(["Language", "Pairs", "Mean RBO", "Identical rankings"], rows);
}

/** An answer counts as right when its occupation has, among its labels, the first that the qrels give. */
export async function calibrationTable(esco: Catalog, taxonomy: Taxonomy): Promise<string> {
  const labelsOf = new Map(esco.occupations.map(({ id, labels }) => [id, Object.values(labels).flat()]));
  const rows: (string | number)[][] = [];
  for (const set of ["de-de", "es-es"]) {
    const { queries, corpus, qrels } = filesOf("occupations", set);
    const texts = new Map((await readElements(corpus, "c_id")).map(({ id, text }) => [id, text]));
    const asked = await readElements(queries, "q_id");
    const answers = asked.flatMap(({ id, text }) => {
      const [match] = normalizeTitle(text, taxonomy).matches;
      const wanted = texts.get([...qrels.get(id)!.keys()][0]!)!;
      return match
        ? { confidence: match.confidence, right: Number(labelsOf.get(match.id)?.includes(wanted) ?? false) }
        : [];
    });
    const bins = Array.from({ length: BINS }, (_, bin) =>
      answers.filter(({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)) === bin),
    );
    const error =
      sum(bins.map((bin) => Math.abs(sum(bin.map(({ confidence, right }) => confidence - right))))) / answers.length;
    const shares = bins.map((bin) => `${shown(mean(bin.map(({ right }) => right)))} of ${bin.length}`);
    rows.push([`\`${set}\``, asked.length - answers.length, ...shares, shown(error)]);
  }
  return table(
    ["Set", "No match", "Under .2", ".2 to .4", ".4 to .6", ".6 to .8", "From .8", "Calibration error"],
    rows,
  );
}
