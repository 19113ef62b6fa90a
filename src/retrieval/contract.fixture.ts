import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { normalize } from "../encoder/vectors.ts";
import { distanceKm } from "../taxonomy/places-distance.ts";
import {
  and,
  type Checkpoint,
  type Expression,
  type IndexedDocument,
  labels,
  not,
  OPEN,
  or,
  type Query,
  type SearchIndex,
} from "./search-index.ts";

export const DIMENSIONS = 32;

export const vectorOf = (...numbers: number[]) =>
  normalize(Float32Array.from({ length: DIMENSIONS }, (_, at) => numbers[at] ?? 0));

export function documentOf(key: number, text = "", more: Partial<IndexedDocument> = {}): IndexedDocument {
  const lines = text.split("\n").map((line) => line.split(" ").filter(Boolean));
  return {
    key,
    kind: "person",
    lines,
    stems: lines.flat(),
    labels: [],
    vector: vectorOf(1),
    periods: [],
    numbers: {},
    sketch: Uint8Array.of(key % 256, 7),
    ...more,
  };
}

/** Moves an index on by one update. */
export async function update(index: SearchIndex, put: IndexedDocument[], drop: number[] = []): Promise<Checkpoint> {
  const from = await index.checkpoint();
  const to = { edition: "test", position: (from?.position ?? 0) + 1, stamp: "stamp" };
  await index.apply({ put, drop }, from, to);
  return to;
}

/** What an expression means, written the slow and obvious way. */
function holds(expression: Expression, document: IndexedDocument): boolean {
  const inside = (value, { min = -Infinity, max = Infinity }) => value >= min && value <= max;
  switch (expression.type) {
    case "and":
      return expression.of.every((part) => holds(part, document));
    case "or":
      return expression.of.some((part) => holds(part, document));
    case "not":
      return !holds(expression.of, document);
    case "phrase":
      return document.lines.some((line) =>
        `${` ${line.join(" ")}`} `.includes(` ${expression.terms.join(" ")}${expression.prefix ? "" : " "}`),
      );
    case "stems":
    case "labels":
      return expression.anyOf.some((value) => document[expression.type].includes(value));
    case "keys":
      return expression.anyOf.includes(document.key);
    case "range":
      return inside(expression.field === "key" ? document.key : document.numbers[expression.field], expression);
    case "months":
      return inside(
        document.periods.reduce(
          (months, [from, to]) => months + Math.max(0, Math.min(to, expression.asOf) - from + 1),
          0,
        ),
        expression,
      );
    case "near":
      return document.place !== undefined && distanceKm(document.place, expression.point) <= expression.km;
    default:
      throw new Error(expression.type);
  }
}

const word = fc.constantFrom("nurse", "nursing", "charge", "care", "c++", "c", "ärzt", "看護");
const label = fc.constantFrom("skill:a", "skill:b", "tag:a b", "has:place");
const key = fc.integer({ min: 1, max: 40 });
const point = fc.constantFrom({ lat: 52.5, lon: 13.4 }, { lat: 52.4, lon: 13.06 }, { lat: -33.9, lon: 151.2 });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const anyDocument = fc
  .record({
    key,
    lines: fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 3 }),
    labels: fc.array(label, { maxLength: 3 }),
    periods: fc.constantFrom(
      [],
      [[100, 111]],
      [
        [90, 95],
        [100, OPEN],
      ],
    ),
    numbers: fc.record({ payMin: maybe(fc.nat(5)) }),
    place: maybe(point),
  })
  .map((parts: any) => documentOf(parts.key, "", { ...parts, stems: parts.lines.flat() }));

const { expression: anyExpression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.record({ type: fc.constant("phrase"), terms: fc.array(word, { minLength: 1, maxLength: 3 }) }),
    fc.record({
      type: fc.constant("phrase"),
      terms: fc.constantFrom(["nurs"], ["charge", "nurs"], ["ca"]),
      prefix: fc.constant(true),
    }),
    fc.record({ type: fc.constant("stems"), anyOf: fc.array(word, { maxLength: 2 }) }),
    fc.record({ type: fc.constant("labels"), anyOf: fc.array(label, { maxLength: 2 }) }),
    fc.record({ type: fc.constant("keys"), anyOf: fc.array(key) }),
    fc.record({
      type: fc.constant("range"),
      field: fc.constantFrom("payMin", "key"),
      min: maybe(fc.nat(5)),
      max: maybe(fc.nat(30)),
    }),
    fc.record({
      type: fc.constant("months"),
      asOf: fc.integer({ min: 80, max: 130 }),
      min: maybe(fc.nat(20)),
      max: maybe(fc.nat(30)),
    }),
    fc.record({ type: fc.constant("near"), point, km: fc.constantFrom(10, 40) }),
    fc.record({ type: fc.constantFrom("and", "or"), of: fc.array(tie("expression"), { maxLength: 3 }) }),
    fc.record({ type: fc.constant("not"), of: tie("expression") }),
  ),
}));

/** What every index must do. `fresh` gives a function that opens one new, empty index, as often as it is called. */
export function indexContract(
  name: string,
  fresh: () => Promise<() => SearchIndex | Promise<SearchIndex>>,
  { runs = 25 } = {},
) {
  describe(`${name} as an index`, () => {
    let open;
    let index: SearchIndex;
    beforeEach(async () => {
      open = await fresh();
      index = await open();
    });
    afterEach(() => index.close());
    const search = (query: Partial<Query>, from = index) =>
      from.search({ kind: "person", match: and(), list: 100, depth: 10, ...query });
    const probe = (parts) => ({ stems: [], concepts: [], vector: vectorOf(), ...parts });

    test("starts empty", async () => {
      expect(await index.checkpoint()).toBeUndefined();
      expect(await search({ probe: probe({}) })).toMatchObject({ total: 0, listed: [] });
    });

    test("agrees with a plain list through any adds, replacements and deletes", () =>
      fc.assert(
        fc.asyncProperty(
          fc.array(
            fc.record({
              put: fc.uniqueArray(anyDocument, { selector: ({ key }) => key, maxLength: 6 }),
              drop: fc.array(key, { maxLength: 3 }),
            }),
            { maxLength: 24, size: "max" },
          ),
          fc.array(anyExpression, { minLength: 5, maxLength: 5 }),
          async (updates, expressions: any[]) => {
            await index.reset();
            const model = new Map<number, IndexedDocument>();
            for (const { put, drop } of updates) {
              await update(index, put, drop);
              for (const key of drop) model.delete(key);
              for (const document of put) model.set(document.key, document);
            }
            const matching = (expression) => [...model.values()].filter((document) => holds(expression, document));
            for (const match of expressions) {
              const found = await search({ match, counts: expressions, facets: ["skill"] });
              expect(found.listed).toEqual(
                matching(match)
                  .map(({ key }) => key)
                  .sort((a, b) => b - a),
              );
              expect(found.total).toBe(found.listed.length);
              expect(found.counts).toEqual(expressions.map((set) => matching(set).length));
              expect(found.facets.skill.get("a") ?? 0).toBe(matching(and(match, labels("skill:a"))).length);
            }
            await index.verify();
          },
        ),
        { numRuns: runs },
      ));

    test("the lexical channel prefers telling words, and saturates", async () => {
      await update(index, [
        documentOf(1, "dialysis x x x x x"),
        documentOf(2, "care care care care care care"),
        documentOf(3, "care x x x x x"),
        documentOf(4, "x"),
      ]);
      const { lexical } = (
        await search({
          probe: probe({
            stems: [
              { stem: "dialysis", weight: 1 },
              { stem: "care", weight: 0.3 },
            ],
          }),
        })
      ).channels;
      expect([...lexical.keys]).toEqual([1, 2, 3]);
    });

    test("the dense channel orders by cosine", async () => {
      await update(
        index,
        [vectorOf(1, 1), vectorOf(1), vectorOf(-1), vectorOf(1, 3)].map((vector, at) =>
          documentOf(at + 1, "", { vector }),
        ),
      );
      const query = { probe: probe({ vector: vectorOf(1) }) };
      const { dense } = (await search(query)).channels;
      expect([...dense.keys]).toEqual([2, 1, 4]);
      expect(dense.scores[1]).toBeCloseTo(Math.SQRT1_2, 1);
      expect((await search({ ...query, match: { type: "similar", min: 0.5 } })).listed).toEqual([2, 1]);
    });

    test("the graph channel gives each wanted skill its best credit, once", async () => {
      const held = [["skill:near", "skill:far"], ["skill:sql"], ["skill:far", "skill:go"], []];
      await update(
        index,
        held.map((labels, at) => documentOf(at + 1, "", { labels })),
      );
      const concepts = [
        [
          { label: "skill:far", weight: 0.25 },
          { label: "skill:sql", weight: 1 },
          { label: "skill:near", weight: 0.5 },
        ],
        [{ label: "skill:go", weight: 1 }],
      ];
      const { graph } = (await search({ probe: probe({ concepts }) })).channels;
      expect([[...graph.keys], [...graph.scores]]).toEqual([
        [3, 2, 1],
        [1.25, 1, 0.5],
      ]);
    });

    test("filters apply before the cut, and ties go to the greater key", async () => {
      const good = Array.from({ length: 50 }, (_, at) => documentOf(at + 2, "nurse nurse"));
      await update(index, [documentOf(1, "nurse x x x", { labels: ["tag:a"], vector: vectorOf(1, 5) }), ...good]);
      const query = { depth: 3, probe: probe({ stems: [{ stem: "nurse", weight: 1 }], vector: vectorOf(1) }) };
      expect([...(await search(query)).channels.lexical.keys]).toEqual([51, 50, 49]);
      const { lexical, dense } = (await search({ ...query, match: or(labels("tag:a"), not(and())) })).channels;
      expect([[...lexical.keys], [...dense.keys]]).toEqual([[1], [1]]);
    });

    test("keeps people and jobs apart, and gives sketches back", async () => {
      await update(index, [documentOf(1), documentOf(2, "", { kind: "job" }), documentOf(3)]);
      await update(index, [], [3]);
      expect([(await search({})).listed, (await search({ kind: "job" })).listed]).toEqual([[1], [2]]);
      expect((await index.sketches([2, 3, 1])).map((bytes) => bytes && [...bytes])).toEqual([
        [2, 7],
        undefined,
        [1, 7],
      ]);
    });

    test("shows one process's update to another at once, and ignores a stale one", async () => {
      const other = await open();
      const first = await update(index, [documentOf(1)]);
      expect((await search({}, other)).listed).toEqual([1]);
      const second = await update(other, [documentOf(2)], [1]);
      await index.apply({ put: [documentOf(1)], drop: [] }, first, { ...first, position: 9 });
      expect([(await search({})).listed, await index.checkpoint()]).toEqual([[2], second]);
      await index.purge();
      expect((await search({}, other)).listed).toEqual([2]);
      await index.reset();
      expect([await other.checkpoint(), (await search({}, other)).total]).toEqual([undefined, 0]);
      await other.close();
    });
  });
}
