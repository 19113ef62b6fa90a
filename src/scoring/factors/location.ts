import { MetierError } from "../../errors.ts";
import { distanceKm, findPlace } from "../../taxonomy/places.ts";
import type { Part } from "../explanation.ts";
import type { Match, Scorer } from "../match.ts";
import { factorOf, unknownPart } from "../weigh.ts";
import type { Wishes } from "../wishes.ts";
import { statedPart } from "./wish.ts";

const COMMUTE_KM = 40;
/** Going in on some days only, people travel this much further. */
const HYBRID_REACH = 1.5;

/** 1 within the commute, and half as much for each further commute's length. */
const nearness = (km: number, commute: number): number => Math.min(1, 2 ** (1 - km / commute));

function partOf(
  { place, commuteKm = COMMUTE_KM, remote = [] }: Wishes,
  { brief: { job }, background, quote }: Match,
): Part {
  const accepts = (way: NonNullable<typeof job.remote>) => remote.length === 0 || remote.includes(way);
  if (job.remote === "remote" || (job.remote && !accepts(job.remote)))
    return statedPart("way of working", Number(accepts(job.remote)), job.remote);
  // Distance cannot help someone who only works remotely, and the ad does not say whether they could.
  if (!accepts("onsite") && !accepts("hybrid")) return unknownPart("way of working");
  const home = place ? undefined : background?.home;
  const [from, to] = [findPlace(place ?? home?.value ?? ""), findPlace(job.place ?? "")];
  if (!from || !to) return unknownPart("distance");
  const km = distanceKm(from, to);
  const value = nearness(km, commuteKm * (job.remote === "hybrid" ? HYBRID_REACH : 1));
  return { ...statedPart("distance", value, `${Math.round(km)} km`), evidence: home ? [quote(home)] : [] };
}

/** Whether the seeker can get to the job, or need not. A wished place that the gazetteer lacks is refused at once. */
export function location(wishes: Wishes): Scorer {
  if (wishes.place && !findPlace(wishes.place)) {
    throw new MetierError(
      "bad-argument",
      `The place "${wishes.place}" is not known.`,
      "Name a larger town nearby, with its country.",
    );
  }
  return (match) => factorOf("location", [partOf(wishes, match)]);
}
