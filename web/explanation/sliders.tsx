import type { CSSProperties } from "react";
import { sum } from "../../src/numbers.ts";
import type { Weights } from "../../src/scoring/explanation.ts";
import { labelOf, percent } from "../format.ts";

interface Props {
  /** The results to be ordered. A factor that none of them has gets no slider. */
  results: readonly { factors: readonly { name: string }[] }[];
  /** What the sliders started from, which sets their scale. */
  base: Weights;
  weights: Weights;
  onChange(weights: Weights): void;
}

export function Sliders({ results, base, weights, onChange }: Props) {
  const names = Object.keys(base).filter((name) =>
    results.some(({ factors }) => factors.some((factor) => factor.name === name)),
  );
  const unit = sum(Object.values(base)) / 100;
  const whole = sum(names.map((name) => weights[name]!));
  function move(name: string, position: number) {
    const next = { ...weights, [name]: position * unit };
    if (names.some((name) => next[name])) onChange(next);
  }
  return (
    <div className="sliders">
      {names.map((name) => (
        <label key={name} data-factor={name}>
          <span>{labelOf(name)}</span>
          <span aria-hidden="true">{percent(weights[name]! / whole)}</span>
          <input
            type="range"
            value={Math.round(weights[name]! / unit)}
            style={{ "--filled": `${weights[name]! / unit}%` } as CSSProperties}
            aria-valuetext={`${percent(weights[name]! / whole)} of the score`}
            onChange={({ target }) => move(name, target.valueAsNumber)}
          />
        </label>
      ))}
    </div>
  );
}
