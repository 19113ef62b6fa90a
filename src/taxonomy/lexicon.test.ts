import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../text/language.ts";
import { fold } from "../text/tokens.ts";
import { titleLikeness } from "./clean-title.ts";
import { allLabels } from "./sources/catalog.ts";
import { readLexicon } from "./sources/lexicon.ts";

const { occupations, skills } = readLexicon();

function claimedTwice(entries) {
  const owners = new Map();
  return entries.flatMap((entry) =>
    [...new Set(allLabels(entry).map(fold))].flatMap((label) => {
      const owner = owners.get(label);
      owners.set(label, entry.id);
      return owner ? `${label}: ${owner} and ${entry.id}` : [];
    }),
  );
}

describe("the lexicon", () => {
  it("has at least 800 occupations in all ten ISCO major groups, and 3,000 skills", () => {
    expect(occupations.length).toBeGreaterThanOrEqual(800);
    expect(skills.length).toBeGreaterThanOrEqual(3000);
    expect(new Set(occupations.map(({ isco }) => isco[0])).size).toBe(10);
  });

  it("gives every occupation an ISCO code, titles in three languages and both kinds of skill", () => {
    const complete = ({ isco, labels, core, contextual }) =>
      /^\d{4}$/.test(isco) && LANGUAGES.every((language) => labels[language]) && core.length && contextual.length;
    expect(occupations.filter((occupation) => !complete(occupation)).map(({ id }) => id)).toEqual([]);
  });

  it("gives every skill a known kind", () => {
    expect(new Set(skills.map(({ kind }) => kind))).toEqual(new Set(["skill", "tool", "licence", "soft"]));
  });

  it("has no link to a skill that is not there", () => {
    const ids = new Set(skills.map(({ id }) => id));
    const links = [
      ...occupations.flatMap(({ core, contextual }) => [...core, ...contextual]),
      ...skills.flatMap(({ implies, related }) => [...implies, ...related]),
    ];
    expect([...new Set(links)].filter((id) => !ids.has(id))).toEqual([]);
  });

  it("has no skill that implies itself, however far round", () => {
    const above = new Map(skills.map(({ id, implies }) => [id, implies]));
    const circular = skills.filter(({ id, implies }) => {
      const reached = new Set(implies);
      for (const next of reached) for (const further of above.get(next) ?? []) reached.add(further);
      return reached.has(id);
    });
    expect(circular.map(({ id }) => id)).toEqual([]);
  });

  it("lets no two skills, and no two occupations, claim one name", () => {
    expect(claimedTwice(skills)).toEqual([]);
    expect(claimedTwice(occupations)).toEqual([]);
  });

  it.each(LANGUAGES)("has titles in %s of which six in seven read as titles", (language) => {
    const titles = occupations.flatMap(({ labels }) => labels[language]);
    expect(titles.filter((title) => titleLikeness(title) >= 0.5).length / titles.length).toBeGreaterThan(6 / 7);
  });
});
