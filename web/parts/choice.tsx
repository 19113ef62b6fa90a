import type { ReactNode } from "react";
import { labelOf } from "../format.ts";

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  onChange(value: NoInfer<T>): void;
  after?(value: NoInfer<T>): ReactNode;
}

/** One of a few, side by side. */
export const Choice = <T extends string>({ label, options, value, onChange, after }: Props<T>) => (
  <fieldset className="choice" aria-label={label}>
    {options.map((option) => (
      <button
        key={option}
        type="button"
        value={option}
        aria-pressed={option === value}
        onClick={() => onChange(option)}
      >
        {labelOf(option)} {after?.(option)}
      </button>
    ))}
  </fieldset>
);
