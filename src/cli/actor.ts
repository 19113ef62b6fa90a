/** Who the log says did it. */
export const actor = (): string | undefined =>
  process.env.METIER_ACTOR || process.env.USER || process.env.USERNAME || undefined;
