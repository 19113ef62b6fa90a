export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 0 for no values. */
export const mean = (values: readonly number[]): number => (values.length ? sum(values) / values.length : 0);

/** 0 at `low` and below, 1 at `high` and above, and a straight line between. */
export const ramp = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low)));
