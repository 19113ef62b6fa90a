import type { Resume } from "../explanation/types.ts";
import { duration, joined, percent } from "../format.ts";
import { Empty } from "../parts/states.tsx";
import { Masked } from "./masked.tsx";

type Period = NonNullable<Resume["roles"][number]["period"]>;

const startOf = ({ from }: Period) => Number(from.slice(0, 4)) + (Number(from.slice(5)) - 1) / 12;
const endOf = (period: Period) => startOf(period) + period.months / 12;

export function Timeline({ resume }: { resume: Resume }) {
  const entries = [
    ...resume.roles.map(({ start, title, employer, period }) => ({
      key: `role ${start} ${title?.value}`,
      kind: "role",
      what: title?.value ?? "Untitled role",
      where: employer?.value,
      period,
    })),
    ...resume.education.map(({ start, degree, field, school, period }) => ({
      key: `study ${start} ${degree?.value}`,
      kind: "study",
      what: (degree ?? field)?.value ?? "Education",
      where: school?.value,
      period,
    })),
  ];
  if (entries.length === 0) return <Empty title="No roles or education were found" />;
  const periods = entries.flatMap(({ period }) => period ?? []);
  const first = Math.floor(Math.min(...periods.map(startOf)));
  const last = Math.max(first + 1, ...periods.map(endOf));
  return (
    <div className="timeline">
      <ol>
        {entries.map(({ key, kind, what, where, period }) => (
          <li key={key} className={kind}>
            <span>
              <Masked text={joined(what, where)} />
            </span>
            <small>{period ? joined(`${period.from} to ${period.to}`, duration(period.months)) : "No dates"}</small>
            {period && (
              <span className="track">
                <i
                  style={{
                    left: percent((startOf(period) - first) / (last - first)),
                    width: percent(period.months / 12 / (last - first)),
                  }}
                />
              </span>
            )}
          </li>
        ))}
      </ol>
      {periods.length > 0 && (
        <p className="axis" aria-hidden="true">
          <span>{first}</span>
          <span>{Math.ceil(last - 0.01) - 1}</span>
        </p>
      )}
    </div>
  );
}
