import { statSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { termsOf } from "../text/tokens.ts";
import { builtInEncoder, readEncoder, shippedWeightsPath } from "./built-in.ts";
import { dot } from "./vectors.ts";
import { SPELLED_WORDS } from "./weights.ts";

const encoder = builtInEncoder();
const cosine = (a, b) => dot(encoder.embed(a), encoder.embed(b));
const rarity = (word) => encoder.rarity(termsOf(word)[0]);

describe("the shipped encoder", () => {
  it.each([
    ["truck driver", "Lkw-Fahrer", "Softwareentwickler"],
    ["registered nurse", "enfermera de urgencias", "auxiliar contable"],
    ["Regional Sales Manager", "Head of Sales", "Regional Facilities Manager"],
    ["accountant", "acountant", "account executive"],
    ["Lagerleiter", "Hochregallagerschichtleiter", "Chorleiter"],
    ["Supervise and coach staff", "Led a team of nine and mentored new hires", "Reconciled bank statements"],
  ])("puts %s nearer to %s than to %s", (text, near, far) => {
    expect(cosine(text, near)).toBeGreaterThan(cosine(text, far) + 0.05);
  });

  it.each([
    ["enfermero", "enfermera"],
    ["Lehrer", "Lehrer/Lehrerin"],
    ["He managed his team", "She managed her team"],
    ["operador de grúa", "OPERADORES DE GRÚAS"],
    ["Python", "Python Python Python"],
  ])("embeds %s and %s alike", (a, b) => {
    expect(encoder.embed(a)).toEqual(encoder.embed(b));
  });

  it("gives a unit vector, or zeros when there is no word", () => {
    expect(encoder.embed(" – of the …").every((value) => value === 0)).toBe(true);
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (text) => {
        expect(cosine(`welder ${text}`, `welder ${text}`)).toBeCloseTo(1, 4);
      }),
    );
  });

  it("reads a long text to its end", () => {
    const start = "Prepared monthly accounts, budgets, forecasts and tax returns. ".repeat(2000);
    expect(encoder.embed(`${start} Welding`)).not.toEqual(encoder.embed(start));
  });

  it("matches an unseen word to itself alone", () => {
    expect(cosine("qzxvk", "senior qzxvk")).toBeGreaterThan(0.5);
    expect(Math.abs(cosine("qzxvk", "jjwqx"))).toBeLessThan(0.3);
  });

  it("does not depend on what it embedded before, even past its cache", () => {
    const text = "qzxvk welder qzxvk jjwqx";
    const fresh = readEncoder(shippedWeightsPath());
    fresh.embedTerms(Array.from({ length: SPELLED_WORDS - 1 }, (_, index) => `zq${index}`));
    expect(fresh.embed(text)).toEqual(encoder.embed(text));
  });

  it("rates filler below trade words in each language", () => {
    for (const word of ["experience", "ensure", "skills", "Erfahrung", "experiencia"])
      expect(rarity(word)).toBeLessThan(0.25);
    for (const word of ["welding", "Buchhaltung", "contabilidad", "qzxvk"]) expect(rarity(word)).toBeGreaterThan(0.55);
    expect(rarity("the")).toBe(0);
  });

  it("takes at most 20 MB", () => {
    expect(statSync(shippedWeightsPath()).size).toBeLessThanOrEqual(20_000_000);
  });
});
