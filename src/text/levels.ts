/** Levels of education, lowest first. `vocational` is a finished apprenticeship or trade qualification. */
export const DEGREE_LEVELS = ["secondary", "vocational", "associate", "bachelor", "master", "doctorate"] as const;
export type DegreeLevel = (typeof DEGREE_LEVELS)[number];

/** Command of a spoken language on the Common European Framework, lowest first. */
export const FLUENCIES = ["A1", "A2", "B1", "B2", "C1", "C2", "native"] as const;
export type Fluency = (typeof FLUENCIES)[number];
