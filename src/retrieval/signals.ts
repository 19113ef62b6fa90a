import { Matrix } from "../encoder/matrix.ts";
import { ramp } from "../numbers.ts";
import type { Month } from "../text/month.ts";
import type { Kind } from "./search-index.ts";
import { HASH_BITS, JOB, JOB_LISTS, JOB_VECTORS, PERSON, ROLE, type Sketch } from "./sketch.ts";

/** What two sketches say of a match, each from about 0 to 1, and the points of a score that it is first taken for. */
export const SIGNALS = {
  constant: 0,
  role: 25,
  level: 5,
  secondRole: 0,
  field: 15,
  recentWork: 3,
  needs: 5,
  recentNeeds: 2,
  duties: 3,
  words: 12,
  neededWords: 8,
  skills: 10,
  relatedSkills: 2,
  experience: 5,
  years: 1,
  degree: 1,
  language: 0,
};

/** The weight that the person at hand has for each hash. */
const held = new Uint8Array(2 ** HASH_BITS);

function hold({ terms }: Sketch, mask: number): void {
  for (let at = 0; at < terms.length; at++) held[terms[at]! >>> 8] = terms[at]! & mask;
}

/** The share of one of a job's lists that the person holds. A list of stand-ins is measured against its greatest few. */
function covered({ terms, listEnds }: Sketch, list: number, most = Number.POSITIVE_INFINITY): number {
  let found = 0;
  let whole = 0;
  for (let at = list && listEnds[list - 1]!; at < listEnds[list]!; at++) {
    found += (terms[at]! & 255) * held[terms[at]! >>> 8]!;
    whole += terms[at]! & 255;
  }
  return found / 255 / (Math.min(whole, 255 * most) || 1);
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
    covered(job, JOB_LISTS.skills, 4),
    covered(job, JOB_LISTS.related, 12),
    years && ramp(relevant, 0, 12 * years),
    ramp(months, 0, 96),
    +(degree >= 0 && numbers[PERSON.degree]! >= degree),
    +(numbers[PERSON.language] === job.numbers[JOB.language]),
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
