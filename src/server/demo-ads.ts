import type { Upload } from "../pool/batches.ts";
import { allTrades } from "../profiles/made-up/trades.ts";
import type { Random } from "../random.ts";
import { labelOf } from "../taxonomy/sources/catalog.ts";

/** By the lexicon's name, with a usual salary in thousands of dollars. */
const SALARIES = {
  ...{
    "Registered nurse": 88,
    "Intensive care nurse": 102,
    "Emergency nurse": 96,
    "Nurse manager": 120,
    "Nursing assistant": 41,
  },
  ...{ "Backend developer": 135, "Frontend developer": 125, "DevOps engineer": 140, "Software engineer": 130 },
  ...{ "Data analyst": 85, "Data scientist": 135, "Data engineer": 132, "Product manager": 138, "UX designer": 108 },
  ...{ Accountant: 78, Bookkeeper: 52, Recruiter: 74, "Account executive": 95, "Customer success manager": 86 },
  ...{ Welder: 56, Electrician: 68, "Warehouse supervisor": 60 },
};

const EMPLOYERS = [
  "Alder & Finch",
  "Brightwater Group",
  "Copperleaf",
  "Juniper Works",
  "Kestrel Partners",
  "Northgate Union",
];
const TOWNS = ["Portland, OR", "Seattle, WA", "Denver, CO", "Austin, TX", "Chicago, IL", "Boston, MA", "New York, NY"];
const TERMS = ["Full-time, permanent", "Full-time, permanent", "Part-time, permanent", "Full-time, temporary"];
const DESK_WORK = /^[123](?!2)/;
const ADS_EACH = 2;

/** Ads for jobs that do not exist, from the lexicon's occupations and their skills. */
export function madeUpAds(random: Random): Upload[] {
  const one = <T>(choices: readonly T[]) => choices[Math.floor(random() * choices.length)]!;
  const list = (lines: string[]) => lines.map((line) => `- ${line}`).join("\n");
  return allTrades().flatMap(({ occupation, skills, licences }) => {
    const title = labelOf(occupation);
    const usual = SALARIES[title as keyof typeof SALARIES];
    return Array.from({ length: usual ? ADS_EACH : 0 }, (_, senior) => {
      const labels = [
        ...new Set(skills.filter(({ kind }) => kind !== "soft" && random() < 0.75).map((skill) => labelOf(skill))),
      ];
      const pay = Math.round(usual * (0.85 + 0.2 * senior + 0.15 * random()));
      const way =
        DESK_WORK.test(occupation.isco ?? "") && !/nurse/i.test(title)
          ? one(["on-site", "hybrid", "remote"])
          : "on-site";
      const facts = [
        `Employer: ${one(EMPLOYERS)} (made up)`,
        `Location: ${one(TOWNS)}`,
        `${one(TERMS)}, ${way}`,
        `Pay: $${pay},000–$${Math.round(1.2 * pay)},000 a year`,
      ];
      const duties = [
        `Take charge of ${labels[0]} and ${labels[1]} for the team`,
        `Improve how we handle ${labels[2]} and ${labels[3]}`,
      ];
      const musts = [
        `${senior ? 5 : 2}+ years of experience`,
        ...licences.slice(0, 1).map((licence) => labelOf(licence)),
        ...labels.slice(0, 5).map((label) => `Experience with ${label}`),
      ];
      const sections = [
        `# ${senior ? `Senior ${title.replace(/^\p{Lu}(?=\p{Ll}+\b)/u, (first) => first.toLowerCase())}` : title}\n\n${list(facts)}`,
        `## What you will do\n\n${list(duties)}`,
        `## What you need\n\n${list(musts)}`,
        `## Nice to have\n\n${list(labels.slice(5, 8).map((label) => `Experience with ${label}`))}`,
      ];
      return {
        source: `${title.toLowerCase().replaceAll(" ", "-")}-${senior + 1}.md`,
        bytes: Buffer.from(`${sections.join("\n\n")}\n`),
      };
    });
  });
}
