import { Matrix } from "../encoder/matrix.ts";
import { ramp } from "../numbers.ts";
import type { Month } from "../text/month.ts";
import type { Kind } from "./search-index.ts";
import { FULL, HASH_BITS, JOB, JOB_VECTORS, NODE, PERSON, ROLE, type Sketch } from "./sketch.ts";

/** What two sketches say of a match, each from about 0 to 1, and the points of a score that it is first taken for. */
export const SIGNALS = {
  constant: 0,
  role: 26,
  level: 7,
  secondRole: 1,
  field: 16,
  recentWork: 5,
  needs: 0,
  duties: 10,
  methods: 14,
  met: 20,
  related: 8,
  experience: 5,
  degree: 0,
  foreign: 0,
};

/** The weight that the person at hand has for each hash. */
const held = new Uint8Array(2 ** HASH_BITS);

function hold({ terms }: Sketch, mask: number): void {
  for (let at = 0; at < terms.length; at++) held[terms[at]! >>> 8] = terms[at]! & mask;
}

/** The shares of a phrase from which it is met, and from which it is related to something held. */
const [MET, RELATED] = [0.8, 0.4];

/** The credit for all the skills that a job names, for what is met outright, and for what is only near. */
function requirementsHeld({ terms, listEnds, numbers }: Sketch): number[] {
  let [next, list, loosely, partly] = [JOB.nodes, 0, 0, 0];

  /** Returns the credit for what is met, and leaves in `loosely` that for what is met or near, and in `partly` any. */
  function node(): number {
    const type = numbers[next++];
    const count = numbers[next++]!;
    let [met, near, covered] = [0, 0, 0];
    for (let part = 0; part < count; part++) {
      if (type !== NODE.phrase) {
        const own = node();
        met = type === NODE.any ? Math.max(met, own) : met + own / count;
        near = type === NODE.any ? Math.max(near, loosely) : near + loosely / count;
        continue;
      }
      let exact = 0;
      let best = 0;
      for (let at = list && listEnds[list - 1]!, end = listEnds[list++]!; at < end; at++) {
        const credit = (terms[at]! & FULL) * held[terms[at]! >>> 8]!;
        if (credit > best) best = credit;
        if (credit > exact && (terms[at]! & FULL) === FULL) exact = credit;
      }
      const share = numbers[next++]!;
      if (exact) covered += share;
      met += (share * exact) / FULL ** 2;
      near += (share * best) / FULL ** 2;
    }
    if (type === NODE.phrase) met = covered >= MET ? met / covered : 0;
    loosely = type === NODE.phrase ? met || (near >= RELATED / 2 ? near : 0) : near;
    partly = near;
    return met;
  }

  node();
  const credit: [number, number, number] = [partly, 0, 0];
  while (next < numbers.length) {
    const share = numbers[next++]!;
    const met = node();
    credit[1] += share * met;
    credit[2] += share * (loosely - met);
  }
  return credit;
}

/** `cosine` takes the number of a vector of the job, and of one of the person. The order is that of `SIGNALS`. */
function compare(job: Sketch, person: Sketch, cosine: (job: number, person: number) => number, asOf: Month): number[] {
  const { numbers } = person;
  let [role, level, secondRole, recentWork, relevant] = [0, 0, 0, 0, 0];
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
    relevant += length * ramp(fit, 0.15, 0.6);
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
    cosine(JOB_VECTORS.duties, 0),
    ...requirementsHeld(job),
    years && ramp(relevant, 0, 12 * years),
    +(degree >= 0 && numbers[PERSON.degree]! >= degree),
    foreign,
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
    hold(person, FULL);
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
