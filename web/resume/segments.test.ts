import fc from "fast-check";
import { expect, it } from "vitest";
import { segmentsOf } from "./segments.ts";

const span = fc.tuple(fc.nat(60), fc.nat(20)).map(([start, length]) => ({ start, end: start + length }));
const holds = ({ start, end }, at) => start <= at && at < end;

it("gives every character once, marked if any mark holds it, and the focus in one piece", () =>
  fc.assert(
    fc.property(fc.nat(60), fc.array(span), fc.option(span, { nil: undefined }), (length, marks, focus) => {
      const segments = segmentsOf(length, marks, focus);
      const look = ({ marked, focused }) => (focused ? "F" : marked ? "m" : ".");
      const wanted = Array.from({ length }, (_, at) =>
        look({ marked: marks.some((mark) => holds(mark, at)), focused: focus && holds(focus, at) }),
      );
      expect(segments.map((segment) => look(segment).repeat(segment.end - segment.start)).join("")).toBe(
        wanted.join(""),
      );
      expect(segments.filter(({ focused }) => focused).length).toBeLessThan(2);
    }),
  ));
