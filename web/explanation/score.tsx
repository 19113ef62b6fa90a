import type { Band, Status, Weights } from "../../src/scoring/explanation.ts";
import { labelOf } from "../format.ts";

export const Score = ({ score, band }: { score: number; band: Band }) => (
  <span className={`score ${band}`}>
    <b>{score.toFixed(1)}</b> <small>{band}</small>
  </span>
);

/** The score as one bar out of 100, in a colour for each factor. */
export function FactorBar({
  factors,
  weights,
}: {
  factors: readonly { name: string; value: number }[];
  weights: Weights;
}) {
  const whole = factors.reduce((sum, { name }) => sum + (weights[name] ?? 0), 0) || 1;
  const parts = factors.map(({ name, value }) => {
    const points = (100 * value * (weights[name] ?? 0)) / whole;
    return { name, points, label: `${labelOf(name)} ${points.toFixed(1)}` };
  });
  return (
    <span className="factor-bar" role="img" aria-label={`Points: ${parts.map(({ label }) => label).join(", ")}`}>
      {parts.map(({ name, points, label }) => (
        <i key={name} data-factor={name} title={label} style={{ width: `${points}%` }} />
      ))}
    </span>
  );
}

const SIGNS: Record<Status, string> = { met: "✓", related: "≈", missing: "×", unknown: "?" };

/** It differs in sign as well as in colour. */
export function StatusMark({ status, of }: { status: Status; of?: string }) {
  const label = of ? `${of}: ${status}` : labelOf(status);
  return <i className={`mark ${status}`} role="img" aria-label={label} title={label} data-sign={SIGNS[status]} />;
}

export const StatusLegend = () => (
  <p className="row hint">
    {(Object.keys(SIGNS) as Status[]).map((status) => (
      <span key={status} className="legend">
        <StatusMark status={status} /> <span aria-hidden="true">{status}</span>
      </span>
    ))}
  </p>
);
