import fc from "fast-check";
import { expect, test } from "vitest";
import { isBoolean, parseBoolean, QueryError } from "./boolean.ts";

const show = (node) =>
  node.type === "phrase"
    ? `<${node.terms.join(" ")}${node.prefix ? "*" : ""}>`
    : node.type === "not"
      ? `!${show(node.of)}`
      : node.of.length === 1
        ? show(node.of[0])
        : `(${node.of.map(show).join(node.type === "and" ? " & " : " | ")})`;

test.each([
  [
    '"charge nurse" AND (ICU OR "critical care") NOT student',
    "(<charge nurse> & (<icu> | <critical care>) & !<student>)",
  ],
  ["aa OR bb cc", "(<aa> | (<bb> & <cc>))"],
  ["C++ OR C# OR .NET", "(<c++> | <c#> | <.net>)"],
  ["account*", "<account*>"],
  ['"project manag*"', "<project manag*>"],
  ["“charge nurse” -student", "(<charge nurse> & !<student>)"],
  ["(java or kotlin) and not scala", "((<java> | <kotlin>) & !<scala>)"],
  ["Portland AND or", "(<portland> & <or>)"],
  ['"health and safety"', "<health and safety>"],
  ["front-end AND Node.js", "(<front end> & <node js>)"],
  ["NOT NOT nurse", "!!<nurse>"],
  ["nurse - (ICU)", "(<nurse> & <icu>)"],
])("%s", (query, meaning) => {
  expect(isBoolean(query)).toBe(true);
  expect(show(parseBoolean(query).match)).toBe(meaning);
});

test("only what is wanted ranks the matches", () => {
  expect(parseBoolean('"charge nurse" NOT (student NOT tutor)').wanted).toEqual(["charge nurse", "tutor"]);
});

test.each([
  "charge nurse",
  "C++",
  "health and safety",
  "front-end developer",
  `We (the agency) need "you". ${"More words here. ".repeat(12)}NOT optional.`,
])("%s is free text", (query) => expect(isBoolean(query)).toBe(false));

test.each([
  ["nurse AND (ICU OR care", 10, "never closed"],
  ['nurse AND "critical care', 10, "never closed"],
  ["nurse AND", 6, "missing after AND"],
  ["nurse AND OR icu", 6, "missing after AND"],
  ["OR nurse", 0, "missing before OR"],
  ["nurse) AND icu", 5, "closes nothing"],
  ["nurse ()", 6, "empty"],
  ["*nurse", 0, "only end a word"],
  ["nu*rse", 2, "only end a word"],
  ["icu a*", 5, "one letter"],
  ['nurse ""', 6, "no word"],
  [`${"(".repeat(5000)}a`, 41, "deeper"],
])("%s is refused at its fault", (query, at, cause) => {
  expect(() => parseBoolean(query)).toThrow(
    expect.objectContaining({ code: "bad-query", at, message: expect.stringContaining(cause) }),
  );
  expect(() => parseBoolean(query)).toThrow(`column ${at + 1} `);
});

test("any query parses, or is refused at a place within it", () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom("(", ")", '"', "*", "-", " ", " AND ", " OR ", " NOT ", "ab", "C++", "ß", "\n")),
      (pieces) => {
        const query = pieces.join("");
        try {
          parseBoolean(query);
        } catch (error) {
          expect(error).toBeInstanceOf(QueryError);
          expect(error.at).toBeLessThanOrEqual(query.length);
        }
      },
    ),
    { numRuns: 2000 },
  ));
