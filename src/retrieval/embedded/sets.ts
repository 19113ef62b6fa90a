import { distanceKm, KM_PER_DEGREE } from "../../taxonomy/places-distance.ts";
import type { Expression } from "../search-index.ts";
import { FIELD, NUMBERS, PAYLOAD_BITS } from "./format.ts";
import type { Segment } from "./segment.ts";

/** One byte for each document of a segment: 1 inside the set, 0 outside. */
export type Mask = Uint8Array;

/** The postings of `next` that come straight after one of `before`. Both ascend. */
function following(before: Uint32Array, next: Uint32Array): Uint32Array {
  let count = 0;
  for (let a = 0, b = 0; a < before.length && b < next.length; ) {
    const gap = next[b]! - before[a]!;
    if (gap === 1) next[count++] = next[b]!;
    if (gap > 1) a++;
    else b++;
  }
  return next.subarray(0, count);
}

function phrase(segment: Segment, terms: readonly string[], prefix = false): Uint32Array {
  let ends: Uint32Array | undefined;
  for (const [at, term] of terms.entries()) {
    const begun = prefix && at === terms.length - 1;
    const postings = begun
      ? segment.read(...segment.beginning(FIELD.word + term))
      : segment.postings(FIELD.word + term);
    ends = ends ? following(ends, begun ? postings.sort() : postings) : postings;
    if (ends.length === 0) break;
  }
  return ends ?? new Uint32Array();
}

function mark(mask: Mask, postings: Uint32Array): Mask {
  for (let at = 0; at < postings.length; at++) mask[postings[at]! >>> PAYLOAD_BITS] = 1;
  return mask;
}

/** Most of a mask, four documents at a time. */
const quadsOf = (mask: Mask) => new Int32Array(mask.buffer, 0, mask.length >> 2);

export function intersect(mask: Mask, other: Mask): Mask {
  const [quads, others] = [quadsOf(mask), quadsOf(other)];
  for (let at = 0; at < quads.length; at++) quads[at]! &= others[at]!;
  for (let at = 4 * quads.length; at < mask.length; at++) mask[at]! &= other[at]!;
  return mask;
}

export function sizeOf(mask: Mask): number {
  const quads = quadsOf(mask);
  let size = 0;
  // The product has the sum of the four bytes in its highest.
  for (let at = 0; at < quads.length; at++) size += Math.imul(quads[at]!, 0x01010101) >>> 24;
  for (let at = 4 * quads.length; at < mask.length; at++) size += mask[at]!;
  return size;
}

/**
 * Turns expressions into masks, which the caller must not change. Deleted documents are not left out.
 * An expression that a query uses twice is worked out once.
 */
export function evaluator(segment: Segment, cosines: () => Float32Array): (expression: Expression) => Mask {
  const { size } = segment.entry;
  const known = new Map<Expression, Mask>();
  const numberAt = (document: number, column: number) => segment.columns.numbers[document * NUMBERS.length + column]!;

  function fill(mask: Mask, expression: Expression): Mask {
    const where = (test: (document: number) => boolean) => {
      for (let document = 0; document < size; document++) mask[document] = +test(document);
      return mask;
    };
    const between = (
      { min = -Infinity, max = Infinity }: { min?: number; max?: number },
      value: (document: number) => number,
    ) =>
      where((document) => {
        const found = value(document);
        return found >= min && found <= max;
      });
    switch (expression.type) {
      case "and":
        mask.fill(1);
        for (const part of expression.of) intersect(mask, evaluate(part));
        return mask;
      case "or":
        for (const part of expression.of) {
          const other = evaluate(part);
          for (let at = 0; at < size; at++) mask[at]! |= other[at]!;
        }
        return mask;
      case "not": {
        const other = evaluate(expression.of);
        for (let at = 0; at < size; at++) mask[at] = other[at]! ^ 1;
        return mask;
      }
      case "phrase":
        return mark(mask, phrase(segment, expression.terms, expression.prefix));
      case "stems":
      case "labels": {
        const field = expression.type === "stems" ? FIELD.stem : FIELD.label;
        for (const value of expression.anyOf) mark(mask, segment.cached(field + value));
        return mask;
      }
      case "keys": {
        const wanted = new Set(expression.anyOf);
        const { keys } = segment.columns;
        return where((document) => wanted.has(keys[document]!));
      }
      case "range": {
        const { keys } = segment.columns;
        const column = NUMBERS.indexOf(expression.field as never);
        return between(
          expression,
          column < 0 ? (document) => keys[document]! : (document) => numberAt(document, column),
        );
      }
      case "months": {
        const { periods, periodStarts } = segment.columns;
        return between(expression, (document) => {
          let months = 0;
          for (let at = periodStarts[document]!; at < periodStarts[document + 1]!; at += 2) {
            months += Math.max(0, Math.min(periods[at + 1]!, expression.asOf) - periods[at]! + 1);
          }
          return months;
        });
      }
      case "near": {
        const { point, km } = expression;
        const column = NUMBERS.indexOf("lat");
        return where((document) => {
          const lat = numberAt(document, column);
          return (
            Math.abs(lat - point.lat) * KM_PER_DEGREE <= km &&
            distanceKm(point, { lat, lon: numberAt(document, column + 1) }) <= km
          );
        });
      }
      case "similar": {
        const scores = cosines();
        return where((document) => scores[document]! >= expression.min);
      }
    }
  }

  function evaluate(expression: Expression): Mask {
    if (!known.has(expression)) known.set(expression, fill(new Uint8Array(size), expression));
    return known.get(expression)!;
  }
  return evaluate;
}
