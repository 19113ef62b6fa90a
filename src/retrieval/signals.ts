import { Matrix } from "../encoder/matrix.ts";
import { ramp } from "../numbers.ts";
import type { Month } from "../text/month.ts";
import type { Kind } from "./search-index.ts";
import { HASH_BITS, JOB, JOB_LISTS, JOB_VECTORS, PERSON, ROLE, type Sketch } from "./sketch.ts";

/** What two sketches say of a match, each from about 0 to 1, and the points of a score that it is first taken for. */
export const SIGNALS = {
  constant: 0,
  role: 24,
  level: 7,
  secondRole: 1,
  field: 16,
  recentWork: 5,
  needs: 2,
  recentNeeds: 1,
  duties: 8,
  words: 8,
  neededWords: 6,
  skills: 14,
  relatedSkills: 5,
  experience: 5,
  years: 0,
  degree: 0,
  foreign: 0,
  foreignField: 2,
};

/** The weight that the person at hand has for each hash. */
const held = new Uint8Array(2 ** HASH_BITS);

function hold({ terms }: Sketch, mask: number): void {
  for (let at = 0; at < terms.length; at++) held[terms[at]! >>> 8] = terms[at]! & mask;
}

/** The share of one of a job's lists of words that the person holds. */
function covered({ terms, listEnds }: Sketch, list: number): number {
  let found = 0;
  let whole = 0;
  for (let at = list && listEnds[list - 1]!; at < listEnds[list]!; at++) {
    found += (terms[at]! & 255) * held[terms[at]! >>> 8]!;
    whole += terms[at]! & 255;
  }
  return found / 255 / (whole || 1);
}

/** The shares of a job's skills that the person has, and that they have only a neighbour of. */
function skillsHeld({ terms, listEnds, numbers }: Sketch): [met: number, related: number] {
  const shares: [number, number] = [0, 0];
  for (let list = JOB_LISTS.skills; list < listEnds.length; list++) {
    let met = 0;
    let related = 0;
    for (let at = listEnds[list - 1]!; at < listEnds[list]!; at++) {
      const proof = held[terms[at]! >>> 8]!;
      if ((terms[at]! & 255) === 255) met = Math.max(met, proof);
      else related = Math.max(related, proof);
    }
    shares[met ? 0 : 1] += (numbers[JOB.shares + list - JOB_LISTS.skills]! * (met || related)) / 255;
  }
  return shares;
}

/** `cosine` takes the number of a vector of the job, and of one of the person. The order is that of `SIGNALS`. */
function compare(job: Sketch, person: Sketch, cosine: (job: number, person: number) => number, asOf: Month): number[] {
  const { numbers } = person;
  let [role, level, secondRole, recentWork, recentNeeds, relevant, months] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = PERSON.roles, vector = 1; at < numbers.length; at += ROLE.length, vector++) {
    const from = numbers[at + ROLE.from]!;
    if (from > asOf) continue;
    const to = Math.min(asOf, numbers[at + ROLE.to]!);
    const length = from ? Math.max(0, to - from + 1) : 0;
    const recency = from ? 0.4 + 0.6 * 0.5 ** ((asOf - to) / 60) : 0.75;
    const fit = ramp(cosine(JOB_VECTORS.title, vector), 0.15, 0.85);
    const standing = fit * recency * (from ? 0.8 + 0.2 * ramp(length, 0, 18) : 1);
    const gap = job.numbers[JOB.seniority]! - (numbers[at + ROLE.seniority] || job.numbers[JOB.seniority]!);
    secondRole = Math.max(secondRole, Math.min(role, standing));
    if (standing > role) [role, level] = [standing, standing * (1 - ramp(Math.abs(gap), 1, gap > 0 ? 6 : 10))];
    recentWork = Math.max(recentWork, recency * cosine(JOB_VECTORS.work, vector));
    recentNeeds = Math.max(recentNeeds, recency * cosine(JOB_VECTORS.needs, vector));
    relevant += length * ramp(fit, 0.15, 0.6);
    months += length;
  }
  const foreign = +(numbers[PERSON.language] !== job.numbers[JOB.language]);
  const [years, degree] = [job.numbers[JOB.years]!, job.numbers[JOB.degree]!];
  return [
    1,
    role,
    level,
    secondRole,
    cosine(JOB_VECTORS.work, 0),
    recentWork,
    cosine(JOB_VECTORS.needs, 0),
    recentNeeds,
    cosine(JOB_VECTORS.duties, 0),
    covered(job, JOB_LISTS.work),
    covered(job, JOB_LISTS.needs),
    ...skillsHeld(job),
    years && ramp(relevant, 0, 12 * years),
    ramp(months, 0, 96),
    +(degree >= 0 && numbers[PERSON.degree]! >= degree),
    foreign,
    foreign * cosine(JOB_VECTORS.work, 0),
  ];
}

function matrixOf(sketches: readonly Sketch[], dimensions: number): { matrix: Matrix; firstRows: number[] } {
  const matrix = new Matrix(
    sketches.reduce((rows, { scales }) => rows + scales.length, 0),
    dimensions,
  );
  let row = 0;
  const firstRows = sketches.map(({ scales, vectors }) => {
    matrix.scales.set(scales, row);
    matrix.values.set(vectors, (row * vectors.length) / scales.length);
    row += scales.length;
    return row - scales.length;
  });
  return { matrix, firstRows };
}

/** The signals between one sketch and each of many, which are of the given kind. */
export function signalsOf(one: Sketch, many: readonly Sketch[], kind: Kind, asOf: Month): number[][] {
  const width = one.vectors.length / one.scales.length;
  const { matrix, firstRows } = matrixOf(many, width);
  const dots = Array.from(one.scales, (scale, row) =>
    matrix
      .dots(Float32Array.from(one.vectors.subarray(row * width, (row + 1) * width), (value) => value * scale))
      .slice(),
  );
  return many.map((other, at) => {
    const first = firstRows[at]!;
    const [job, person] = kind === "job" ? [other, one] : [one, other];
    hold(person, 255);
    const signals = compare(
      job,
      person,
      kind === "job" ? (a, b) => dots[b]![first + a]! : (a, b) => dots[a]![first + b]!,
      asOf,
    );
    hold(person, 0);
    return signals;
  });
}
