import { useState } from "react";
import { Link } from "wouter";
import type { Reply } from "../../src/server/client.ts";
import { titlePath } from "../address.ts";
import { capital } from "../format.ts";

type TitleGraph = Reply<"GET /v1/titles/graph">;
type Point = { x: number; y: number };

const CENTRE = { x: 50, y: 50 };
const ROW_PIXELS = 34;

/** Evenly down an arc on one side of the centre, in percent of the picture. */
function onArc(at: number, count: number, side: -1 | 1): Point {
  const height = (2 * (at + 0.5)) / count - 1;
  return { x: 50 + side * (17 + 8 * (1 - height ** 2)), y: 50 + 49 * height };
}

const curve = (from: Point, to: Point) => {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
};

/** Neighbours on the left and skills on the right. Pointing at either draws what they share. */
export function Graph({ graph, openSkill }: { graph: TitleGraph; openSkill(id: string): void }) {
  const [active, setActive] = useState<string>();
  const neighbours = graph.neighbours.map((neighbour, at, all) => ({ ...neighbour, ...onArc(at, all.length, -1) }));
  const skills = graph.skills
    .toSorted((a, b) => Number(b.relevance === "core") - Number(a.relevance === "core"))
    .map((skill, at, all) => ({ ...skill, ...onArc(at, all.length, 1) }));
  const links = neighbours.flatMap((from) =>
    skills
      .filter(({ id }) => from.shared.includes(id) && (active === id || active === from.title))
      .map((to) => ({ from, to })),
  );
  const lit = new Set([active, ...links.flatMap(({ from, to }) => [from.title, to.id])]);
  function node(id: string) {
    const [enter, leave] = [() => setActive(id), () => setActive(undefined)];
    return { "data-lit": lit.has(id), onPointerEnter: enter, onFocus: enter, onPointerLeave: leave, onBlur: leave };
  }
  return (
    <div className="graph" style={{ minHeight: ROW_PIXELS * Math.max(skills.length, neighbours.length, 8) }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {neighbours.map((to) => (
          <path key={to.title} d={curve(CENTRE, to)} strokeWidth={0.5 + 2.5 * to.score ** 2} />
        ))}
        {skills.map((to) => (
          <path key={to.id} d={curve(CENTRE, to)} className={to.relevance} />
        ))}
        {links.map(({ from, to }) => (
          <path key={from.title + to.id} d={curve(from, to)} className="shared" />
        ))}
      </svg>
      <strong className="centre">{capital(graph.role || graph.title)}</strong>
      <ul className="neighbours" aria-label="Neighbouring titles">
        {neighbours.map(({ title, shared, x, y }) => (
          <li key={title} style={{ right: `${100 - x}%`, top: `${y}%` }}>
            <Link href={titlePath(title)} title={`${title}: shares ${shared.length} of these skills`} {...node(title)}>
              {capital(title)}
            </Link>
          </li>
        ))}
      </ul>
      <ul className="skills" aria-label="Skills">
        {skills.map(({ id, label, relevance, x, y }) => (
          <li key={id} style={{ left: `${x}%`, top: `${y}%` }}>
            <button type="button" className={relevance} title={label} onClick={() => openSkill(id)} {...node(id)}>
              {label} <span className="unseen">({relevance})</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
