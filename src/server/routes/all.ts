import type { Route } from "../route.ts";
import { accounts } from "./accounts.ts";
import { audits } from "./audits.ts";
import { batches } from "./batches.ts";
import { candidates } from "./candidates.ts";
import { duplicates } from "./duplicates.ts";
import { jobs } from "./jobs.ts";
import { learning } from "./learning.ts";
import { operations } from "./operations.ts";
import { people } from "./people.ts";
import { searches } from "./search.ts";
import { sessions } from "./session.ts";
import { poolSettings } from "./settings.ts";
import { shortlists } from "./shortlist.ts";
import { titles } from "./titles.ts";
import { tools } from "./tools.ts";

/** Under the headings of the reference page. */
export const SECTIONS = {
  Jobs: jobs,
  Batches: batches,
  Review: [...shortlists, ...candidates],
  People: [...people, ...duplicates],
  "Search and ranking": searches,
  "Learning and audits": [...learning, ...audits],
  "Parsing and scoring": tools,
  "Titles and skills": titles,
  Sessions: sessions,
  Administration: [...accounts, ...poolSettings],
  Operations: operations,
};

export type AnyRoute = (typeof SECTIONS)[keyof typeof SECTIONS][number];

export const ROUTES: (Route & { tag: string })[] = Object.entries(SECTIONS).flatMap(([tag, routes]) =>
  (routes as Route[]).map((route) => ({ ...route, tag })),
);
