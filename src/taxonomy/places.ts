import { readFileSync } from "node:fs";
import { packageFile } from "../paths.ts";
import { LANGUAGES } from "../text/language.ts";
import { remembered } from "../text/remembered.ts";
import { fold } from "../text/tokens.ts";
import type { Point } from "./places-distance.ts";

export { distanceKm, type Point } from "./places-distance.ts";

/** The middle of a town, to about a kilometre. */
export interface Place extends Point {
  /** "Munich, DE", or with the state, "Portland, OR, US". */
  label: string;
  /** ISO 3166-1. */
  country: string;
}

interface City extends Place {
  /** Country and first-level region, as `DE.02`. */
  region: string;
  thousands: number;
}

/** Spellings with ue for ü, or St for Saint, get the same key. */
export const placeKey = (name: string): string =>
  (fold(name).match(/\p{L}+/gu) ?? [])
    .join(" ")
    .replace(/([aou])e/g, "$1")
    .replace(/\b(?:saint|sankt)\b/g, "st")
    .replace(/\bft\b/g, "fort");

const LONGEST_NAME = 6;
const LONGEST_TEXT = 300;
/** Bare, the name of a region or country is read as a city only from this size up: Madrid is, and Texas is not. */
const CAPITAL_THOUSANDS = 400;
/** From this size up, a town is known enough to be named beside a district or a smaller neighbour. */
const TOWN_THOUSANDS = 50;
/** A part of an address that opens with a house number. */
const STREET = /^\s*\d/;
const NEWLINE = 10;

function readGazetteer() {
  const read = (name: string) => readFileSync(packageFile(`model/places/${name}`));
  const regions = new Map<string, string[]>();
  const aliases = new Map<string, string>();
  const addRegion = (key: string, code: string) => regions.set(key, [...(regions.get(key) ?? []), code]);
  for (const line of read("regions.tsv").toString().split("\n")) addRegion(...(line.split("\t") as [string, string]));
  for (const line of LANGUAGES.flatMap((language) => read(`${language}.txt`).toString().trim().split("\n"))) {
    const [names, target] = line.split("=").map((side) => side.trim()) as [string, string];
    for (const key of names.split(",").map(placeKey)) {
      if (/^[A-Z]{2}(?:\.\w+)?$/.test(target)) addRegion(key, target);
      else aliases.set(key, placeKey(target));
    }
  }
  return { cities: read("cities.tsv"), regions, aliases };
}

let loaded: ReturnType<typeof readGazetteer> | undefined;
const gazetteer = () => (loaded ??= readGazetteer());

/** The file is sorted by key, so it is searched as it lies, without parsing. */
function citiesKeyed(key: string): City[] {
  const { cities } = gazetteer();
  const lineAt = (start: number) => cities.toString("utf8", start, cities.indexOf(NEWLINE, start)).split("\t");
  let low = 0;
  for (let high = cities.length; low < high; ) {
    const middle = (low + high) >>> 1;
    const start = middle && cities.lastIndexOf(NEWLINE, middle - 1) + 1;
    if (placeKey(lineAt(start)[0]!) < key) low = cities.indexOf(NEWLINE, start) + 1;
    else high = start;
  }
  const found: City[] = [];
  for (; low < cities.length; low = cities.indexOf(NEWLINE, low) + 1) {
    const [name, region, lat, lon, thousands] = lineAt(low) as [string, string, string, string, string];
    if (placeKey(name) !== key) break;
    const country = region.slice(0, 2);
    const label = `${name}, ${country === "US" ? `${region.slice(3)}, ` : ""}${country}`;
    found.push({ label, country, region, lat: +lat, lon: +lon, thousands: +thousands });
  }
  return found;
}

const citiesNamed = remembered((key) => [
  ...citiesKeyed(key),
  ...(gazetteer().aliases.get(key) ? citiesKeyed(gazetteer().aliases.get(key)!) : []),
]);

/** A run of words that the gazetteer knows, or a single word that it does not. */
interface Name {
  key: string;
  cities: City[];
  regions: string[];
}

function namesIn(part: string): Name[] {
  const { regions, aliases } = gazetteer();
  const words = placeKey(part).split(" ").filter(Boolean);
  const names: Name[] = [];
  for (let at = 0, length = 1; at < words.length; at += length) {
    const keyOf = (count: number) => words.slice(at, at + count).join(" ");
    const known = (key: string) => aliases.has(key) || regions.has(key) || citiesNamed(key).length > 0;
    for (length = Math.min(LONGEST_NAME, words.length - at); length > 1 && !known(keyOf(length)); ) length--;
    const key = keyOf(length);
    if (aliases.get(key) !== "" || regions.has(key))
      names.push({ key, cities: aliases.get(key) === "" ? [] : citiesNamed(key), regions: regions.get(key) ?? [] });
  }
  return names;
}

const liesIn = (city: City, { regions }: Name) => regions.includes(city.country) || regions.includes(city.region);

/** Two letters may be a region that we have no code for, so only a state of the US rules a city out. */
const rulesOut = ({ key, cities, regions }: Name) =>
  key.length > 2
    ? regions.length > 0 && cities.every(({ thousands }) => thousands < TOWN_THOUSANDS)
    : regions.some((code) => code.startsWith("US."));

/** Whether a name stands where a town would: "Berlin" does in "Berlin-Mitte", and "Madison" not in "12 Madison Avenue". */
function standsAsTown(city: City, part: string, names: readonly Name[], at: number): boolean {
  const rest = names.slice(at + 1);
  if (at === 0 && STREET.test(part)) return false;
  if (rest[0] && liesIn(city, rest[0])) return true;
  if (at === 0) return rest.length === 0 || (/^\D*\p{L}[-/]\p{L}\D*$/u.test(part) && city.thousands >= TOWN_THOUSANDS);
  return rest.length === 0 && city.thousands >= CAPITAL_THOUSANDS;
}

const largest = (cities: readonly City[]) => cities.toSorted((a, b) => b.thousands - a.thousands)[0];

const placeOf = remembered((text): Place | null => {
  const parts = text
    .replace(/\b\p{Lu}(?:\.\p{Lu})+\b/gu, (initials) => initials.replaceAll(".", ""))
    .split(/[,;|()·•\n]| [-–] |\b\d{4,6}\b/)
    .map((part) => ({ part, names: namesIn(part) }));
  const all = parts.flatMap(({ names }) => names);
  let best: { city: City; score: number } | undefined;
  for (const [index, { part, names }] of parts.entries()) {
    for (const [at, name] of names.entries()) {
      // NY is the city straight after a street, and the state after anything else.
      const isCode = name.key.length <= 2 && name.regions.length > 0;
      if (isCode && name !== all[0] && !STREET.test(at ? part : parts[index - 1]!.part)) continue;
      const later = all.slice(all.indexOf(name) + 1);
      for (const city of name.cities.filter((city) => standsAsTown(city, part, names, at))) {
        const agreeing = later.filter((other) => liesIn(city, other)).length;
        const isRegion =
          name.regions.length > 0 && !name.regions.includes(city.region) && city.thousands < CAPITAL_THOUSANDS;
        if (agreeing === 0 && (isRegion || later.some(rulesOut))) continue;
        const neighbour = later.some(({ cities }) => largest(cities)?.region === city.region);
        const score = 100 * (agreeing + +neighbour) + Math.log(1 + city.thousands);
        if (!best || score > best.score) best = { city, score };
      }
    }
  }
  return best ? { label: best.city.label, country: best.city.country, lat: best.city.lat, lon: best.city.lon } : null;
});

/**
 * The town that an address or a place name is in: "München", "Portland, ME", "Calle Mayor 3, 28013 Madrid". Of
 * namesakes it is the one in the region named, or else the largest. A country or region alone is no place.
 * The gazetteer is read on the first call.
 */
export const findPlace = (text: string): Place | undefined => placeOf(text.slice(0, LONGEST_TEXT)) ?? undefined;
