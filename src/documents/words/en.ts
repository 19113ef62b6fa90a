import type { PageWords } from "./words.ts";

export const en: PageWords = {
  headings: `about, about me, achievements, awards, career history, certificates, certifications, competencies, contact,
    contact details, contact information, contact me, core competencies, core skills, courses, details, education,
    employment, employment history, experience, expertise, hobbies, honors, honors-awards, interests, key achievements,
    key skills, languages, licences, licenses, links, objective, personal details, professional experience,
    professional summary, profile, profiles, projects, publications, qualifications, references, skills, soft skills,
    strengths, summary, technical skills, tools, top skills, training, volunteering, work experience, work history`,
  page: "page, pg.",
  present: "present, current, now, today, date, ongoing",
};
