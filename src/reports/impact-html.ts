import { html } from "hono/html";
import type { ImpactReport, ImpactRow } from "../fairness/impact.ts";
import { CAVEAT, rangeOf, rateOf, ratioOf, remarksOn, TITLES, tablesOf } from "./impact.ts";
import { page } from "./page.ts";

const STYLE = `
.scroll { overflow-x: auto; } table { min-width: 40rem; table-layout: fixed; }
th { font-size: .8rem; color: var(--soft); border-top: 0; } th:first-child { width: 28%; } th:last-child { width: 30%; }
td, th { vertical-align: middle; } td small { display: block; font-size: .75rem; } td:last-child, th:last-child { padding-left: 1rem; }
svg { display: block; width: 100%; height: 26px; overflow: visible; }
rect { fill: var(--accent); } .low rect { fill: var(--missing); } .slight rect { opacity: .45; }
line { stroke: var(--ink); stroke-width: 1.5; } .rule { stroke: var(--soft); stroke-dasharray: 3 3; }
@media print { tr { break-inside: avoid; } }
`;

/** The ratio at the chart's right edge. */
const WIDEST = 1.25;
const x = (ratio: number) => `${((100 * Math.min(ratio, WIDEST)) / WIDEST).toFixed(1)}%`;

const chart = ({ impactRatio, ratioInterval, belowFourFifths, small }: ImpactRow) =>
  impactRatio !== null &&
  html`<svg role="img" aria-label="Impact ratio ${ratioOf(impactRatio)}" class="${belowFourFifths && "low"} ${small && "slight"}">
<rect y="6" height="14" rx="2" width="${x(impactRatio)}"/>
${ratioInterval && html`<line x1="${x(ratioInterval[0])}" x2="${x(ratioInterval[1])}" y1="13" y2="13"/>`}
<line class="rule" x1="${x(0.8)}" x2="${x(0.8)}" y1="-6" y2="32"/></svg>`;

const line = (row: ImpactRow) => html`
<tr><td>${row.category}<small class="${row.belowFourFifths && "missing"}">${remarksOn(row)}</small>
<td class="figure">${row.passed} of ${row.count}
<td class="figure">${rateOf(row.rate)}<small>${rangeOf(row.rateInterval, rateOf)}</small>
<td class="figure">${ratioOf(row.impactRatio)}<small>${rangeOf(row.ratioInterval, (end) => end.toFixed(2))}</small><td>${chart(row)}`;

/** The impact tables as one page, with a chart of the ratios beside each. */
export function impactHtml(report: ImpactReport): string {
  const tables = tablesOf(report).map(
    ({ title, passed, breakdowns }) =>
      html`<h2>${title}</h2>${breakdowns.map(
        ({ by, rows, unknown }) => html`<div class="scroll"><table>
<tr><th>${TITLES[by]}<th class="figure">${passed}<th class="figure">Rate<th class="figure">Impact ratio<th>Ratio and its interval
${rows.map(line)}</table></div><p><small>Unknown, and in no category: ${unknown}.</small></p>`,
      )}`,
  );
  const body = html`<h1>Impact by sex and race</h1>
<p class="soft">Applications: ${report.total}. An impact ratio is a category's rate over the highest category's. The dashed line marks four fifths.</p>
${report.notes.map((note) => html`<p class="note">${note}</p>`)}${tables}<footer>${CAVEAT}</footer>`;
  return page("Impact by sex and race", body, STYLE);
}
