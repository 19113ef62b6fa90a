import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../paths.ts";
import { distanceKm, findPlace } from "./places.ts";

test.each([
  ["Berlin", "Berlin, DE"],
  ["Berlin, NH", "Berlin, NH, US"],
  ["Berlin-Kreuzberg", "Berlin, DE"],
  ["80331 München", "Munich, DE"],
  ["Hauptstraße 5, 50667 Koeln, Deutschland", "Köln, DE"],
  ["Hauptstr. 5 60311 Frankfurt/Main", "Frankfurt am Main, DE"],
  ["Großraum Stuttgart", "Stuttgart, DE"],
  ["Wien, Österreich", "Vienna, AT"],
  ["Calle Mayor 3, 28013 Madrid", "Madrid, ES"],
  ["Getafe (Madrid)", "Getafe, ES"],
  ["Valencia, España", "Valencia, ES"],
  ["Córdoba, Argentina", "Córdoba, AR"],
  ["CDMX", "Mexico City, MX"],
  ["Monterrey, NL", "Monterrey, MX"],
  ["Portland", "Portland, OR, US"],
  ["Portland, Maine", "Portland, ME, US"],
  ["Portland, OR", "Portland, OR, US"],
  ["austin tx 78701", "Austin, TX, US"],
  ["350 Madison Avenue, New York, NY 10017", "New York City, NY, US"],
  ["2 Lafayette St., N.Y.", "New York City, NY, US"],
  ["55 Water St Ny Ny", "New York City, NY, US"],
  ["198 E161St Street Bronx N.Y.", "The Bronx, NY, US"],
  ["2238 Fifth Ave New York", "New York City, NY, US"],
  ["Albany, N.Y.", "Albany, NY, US"],
  ["Washington, D.C.", "Washington, DC, US"],
  ["New York", "New York City, NY, US"],
  ["Brooklyn, New York", "Brooklyn, NY, US"],
  ["Washington, DC", "Washington, DC, US"],
  ["Seattle, Washington, USA", "Seattle, WA, US"],
  ["Indianapolis, IN", "Indianapolis, IN, US"],
  ["Saint Louis, MO", "St. Louis, MO, US"],
  ["Greater Boston Area", "Boston, MA, US"],
  ["London, ON", "London, CA"],
  ["London, UK (hybrid)", "London, GB"],
  ["Toronto, CA", "Toronto, CA"],
  ["Perth, WA", "Perth, AU"],
  ["Bangalore, India", "Bengaluru, IN"],
])("%s is %s", (text, label) => expect(findPlace(text)?.label).toBe(label));

test.each([
  "",
  "Remote",
  "Germany",
  "Texas",
  "Ontario, Canada",
  "12 Madison Avenue",
  "233 Broadway",
  "105 St & 5 Ave",
  "Xqzzyville, NY",
  "Munich, Brazil",
  "Xqzzyville",
])("%s is no town", (text) => expect(findPlace(text)).toBeUndefined());

test("every other name stands for a city that the gazetteer has", () => {
  const lines = ["en", "es", "de"].flatMap((language) =>
    readFileSync(packageFile(`model/places/${language}.txt`), "utf8").split("\n"),
  );
  const names = new Set(readFileSync(packageFile("model/places/cities.tsv"), "utf8").split(/[\t\n]/));
  expect(
    lines.map((line) => line.split("= ")[1]).filter((target) => /[a-z]/.test(target ?? "") && !names.has(target)),
  ).toEqual([]);
});

test("distance is as the crow flies", () => {
  expect(distanceKm(findPlace("Berlin"), findPlace("Hamburg"))).toBeCloseTo(255, -1);
  expect(distanceKm({ lat: 0, lon: 179.5 }, { lat: 0, lon: -179.5 })).toBeCloseTo(111.2, 1);
});
