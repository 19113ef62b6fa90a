import type { Resume } from "../explanation/types.ts";
import { duration, joined, languageName } from "../format.ts";
import { Masked } from "./masked.tsx";

export function Facts({ resume }: { resume: Resume }) {
  const facts = {
    Name: resume.name?.value,
    Contact: joined(...(resume.emails ?? []), ...(resume.phones ?? []), ...(resume.links ?? [])),
    Home: resume.home?.value,
    Experience: duration(resume.experienceMonths),
    Certificates: joined(...resume.certifications.map(({ value }) => value)),
    Languages: joined(
      ...resume.languages.map(({ code, level }) => `${languageName(code)}${level ? ` (${level})` : ""}`),
    ),
  };
  return (
    <>
      <dl className="facts">
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <Masked text={value} />
                </dd>
              </div>
            ),
        )}
      </dl>
      <ul className="row tight" aria-label="Skills">
        {resume.skillUse.map(({ label, months }) => (
          <li key={label} className="tag">
            {label} {!!months && <small>{duration(months)}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
