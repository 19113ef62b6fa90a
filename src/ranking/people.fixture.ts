// Made-up people and ads for tests.
import { documentFromText } from "../documents/text.ts";
import { parseJob } from "../jobs/parse.ts";
import { parseResume } from "../profiles/parse.ts";
import { rankResumes } from "./rank.ts";

export const asOf = "2027-01-02";

export const jobOf = (text: string) => parseJob(documentFromText(text));

export const candidateOf = (text: string, id = "one") => ({
  id,
  source: `${id}.txt`,
  resume: parseResume(documentFromText(text)),
});

export const ad = (title: string, ...requirements: string[]) =>
  `${title}\n\nRequirements\n${requirements.map((line) => `- ${line}`).join("\n")}\n`;

export const role = (title: string, dates: string, ...duties: string[]) =>
  `${title}\nNorthfield Group, Leeds\n${dates}\n${duties.map((duty) => `- ${duty}`).join("\n")}\n`;

export const resume = (roles: string[], rest = "") =>
  `Robin Ashdown\nrobin@example.com\n\nExperience\n\n${roles.join("\n")}\n${rest}`;

export const resultOf = (adText: string, resumeText: string, options = {}) =>
  rankResumes(jobOf(adText), [candidateOf(resumeText)], { asOf, ...options }).results[0];

export const WELDER_AD = `TIG Welder

Responsibilities
- Weld stainless steel pipe and pressure vessels to drawings
- Inspect welds and repair defects

Requirements
- 3+ years of welding experience
- TIG welding
- Blueprint reading
- Forklift licence is a plus
- A team player with a positive attitude
`;

export const WELDER = resume(
  [
    role(
      "Welder",
      "March 2019 - Present",
      "TIG welding of stainless steel pipe and tanks",
      "Blueprint reading and inspection of finished welds",
    ),
  ],
  "Certifications\n- Forklift licence\n",
);

export const COOK = resume([
  role("Line Cook", "March 2019 - Present", "Prepared sauces and grilled dishes for 200 covers a night"),
]);
