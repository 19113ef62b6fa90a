import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tokenize } from "../text/tokens.ts";
import { loadSkillGraph } from "./skill-graph.ts";

const graph = loadSkillGraph();
const mentions = (text) => graph.findSkills(text, tokenize(text));
const found = (text) => mentions(text).map(({ skill }) => skill.label);
const held = (text) => mentions(text).flatMap(({ skill, negated }) => (negated ? [] : skill.label));
const link = (have, want) => graph.linksTo(mentions(want)[0].skill.id).get(mentions(have)[0].skill.id);

describe("findSkills", () => {
  it.each([
    ["C++, C#, .NET, Node.js, CI/CD", ["C++", "C#", ".NET", "Node.js", "CI/CD"]],
    ["Terraform-managed", ["Terraform"]],
    ["NodeJS, PowerBI, HTML5, Python3", ["Node.js", "Power BI", "HTML", "Python"]],
    ["C, R, Go", ["C", "R", "Go"]],
    ["python, excel, r", ["Python", "Excel", "R"]],
    ["Wrote it in Go", ["Go"]],
    ["Sehr gute Excelkenntnisse", ["Excel"]],
    ["JavaScript", ["JavaScript"]],
    ["Security+, Power Point", ["CompTIA Security+", "PowerPoint"]],
    ["data visualizations", ["Data visualisation"]],
    ["Ran unit tests", ["Unit testing"]],
    ["gestión del proyecto", ["Project management"]],
    ["Projekt-Management", ["Project management"]],
    ["mit agilen Methoden", ["Agile"]],
  ])("finds the skills in %s", (text, skills) => expect(found(text)).toEqual(skills));

  it.each([
    ["go-to-market plan", "Go"],
    ["Go-to-Market with Salesforce", "Go"],
    ["Go live in May", "Go"],
    ["R&D budget", "R"],
    ["Thanks to Maria R. Smith", "R"],
    ["Raised a Series C", "C"],
    ["C-level reporting in Tableau", "C"],
    ["I excel at sales", "Excel"],
    ["Excel at sales", "Excel"],
    ["Access control for two sites", "Microsoft Access"],
    ["Led Teams of twelve", "Microsoft Teams"],
    ["Office supplies, Excel", "Microsoft Office"],
    ["JavaScript", "Java"],
    ["data and analysis", "Data analysis"],
    ["project, management", "Project management"],
    ["Security guard, network security", "CompTIA Security+"],
    ["sales management", "Salon management"],
    ["improve margins", "Improvisation"],
    ["three initiatives", "Initiative"],
  ])("does not take %s for %s", (text, skill) => expect(found(text)).not.toContain(skill));

  it.each([
    ["No experience with SAP yet", []],
    ["I have not worked with Java, Python or SQL", []],
    ["No Java experience, but five years of Python", ["Python"]],
    ["No experience with Java. Python daily", ["Python"]],
    ["No experience with Java, expert in Python", ["Python"]],
    ["Sin experiencia en SAP", []],
    ["Noch keine SAP-Kenntnisse", []],
    ["Java: none", []],
    ["Eager to learn Kubernetes", []],
    ["Moved to Kubernetes with no outage", ["Kubernetes"]],
    ["Had no SQL outage", ["SQL"]],
    ["Had no outage on Kubernetes", ["Kubernetes"]],
    ["Used not only Java but also Python", ["Java", "Python"]],
  ])("reads the denial in %s", (text, skills) => expect(held(text)).toEqual(skills));

  it("returns spans in order and without overlap", () => {
    const word = fc.constantFrom("C", "Go", "SQL", "Server", "data", "analysis", "of", ",", "-", "no", "Power", "BI");
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const edges = mentions(words.join(" ")).flatMap(({ start, end }) => [start, end]);
        expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
      }),
    );
  });
});

describe("linksTo", () => {
  it("meets SQL through PostgreSQL, and not the other way round", () => {
    expect(link("PostgreSQL", "SQL")).toMatchObject({
      relation: "implies",
      path: [{ label: "PostgreSQL" }, { label: "SQL" }],
    });
    expect(link("SQL", "PostgreSQL")?.relation).not.toBe("implies");
  });

  it("gives a look-alike nothing and a sibling something", () => {
    expect(link("JavaScript", "Java")).toBeUndefined();
    expect(link("MySQL", "PostgreSQL").relation).toBe("related");
  });
});
