import type { Reply } from "../../src/server/client.ts";
import { percent, titleCase } from "../format.ts";
import { Table } from "../parts/page.tsx";

export type ImpactRow = Reply<"GET /v1/audits/impact">["selection"][number];

const FOUR_FIFTHS = 0.8;
const AXIS_END = 1.25;
const at = (ratio: number) => `${(100 * Math.min(ratio, AXIS_END)) / AXIS_END}%`;

/** Each category's impact ratio as a bar, with its interval and the four-fifths line. */
export const ImpactChart = ({ label, rows }: { label: string; rows: ImpactRow[] }) => (
  <div className="impact">
    <Table label={label} columns={["Category", "Rate", "Impact ratio"]}>
      {rows.map(
        ({
          category,
          count,
          passed,
          rate,
          impactRatio: ratio,
          ratioInterval: interval,
          belowFourFifths,
          small,
          reference,
        }) => (
          <tr key={category}>
            <th scope="row">
              {titleCase(category)} <small>{small && "few people"}</small>
            </th>
            <td>
              {rate === null ? "–" : percent(rate)} <small>{`${passed} of ${count}`}</small>
            </td>
            <td>
              {ratio !== null && (
                <span className={belowFourFifths ? "ratio low" : "ratio"}>
                  <span className="track">
                    <i style={{ width: at(ratio) }} />
                    {interval && !reference && (
                      <i
                        className="interval"
                        role="img"
                        aria-label={`from ${interval.map((end) => end.toFixed(2)).join(" to ")}`}
                        style={{ left: at(interval[0]!), width: `calc(${at(interval[1]!)} - ${at(interval[0]!)})` }}
                      />
                    )}
                    <i className="threshold" style={{ left: at(FOUR_FIFTHS) }} />
                  </span>
                  <span>
                    {ratio.toFixed(2)} <small>{reference ? "top" : belowFourFifths && "low"}</small>
                  </span>
                </span>
              )}
            </td>
          </tr>
        ),
      )}
    </Table>
  </div>
);
