import type { Scheme } from "../sources/catalog.ts";

export interface Occupation {
  id: string;
  scheme: Scheme;
  label: string;
  /** The four-digit ISCO-08 unit group. */
  isco?: string;
  code?: string;
  uri?: string;
}

/** An occupation as it is stored. Skills and other occupations are places among their records. */
export interface OccupationRecord extends Omit<Occupation, "label"> {
  /** The preferred label in each language. */
  labels: Record<string, string[]>;
  core: number[];
  contextual: number[];
}

/** The nearest occupation of another scheme, and how near it is, from 0 to 1. */
export type Counterparts = Partial<Record<Scheme, [place: number, likeness: number]>>;
