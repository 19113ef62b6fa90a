import { useEffect, useRef } from "react";
import type { Span } from "../../src/text/span.ts";
import type { Explained, Resume } from "../explanation/types.ts";
import { Marked } from "./masked.tsx";

const evidenceOf = ({ requirements, factors }: Explained): Span[] =>
  [...requirements, ...factors.flatMap(({ parts }) => parts)].flatMap(({ evidence }) =>
    evidence.map((piece) => piece.focus ?? piece),
  );

/** The text that was read, with the evidence marked. The file itself is never shown in the app's origin. */
export function ResumeText({ resume, result, focus }: { resume: Resume; result?: Explained; focus?: Span }) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (focus) ref.current!.querySelector(".focused")?.scrollIntoView({ block: "nearest" });
  }, [focus]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus to be scrolled by keyboard
    <section ref={ref} className="document" lang={resume.language} aria-label="Text of the resume" tabIndex={0}>
      <Marked text={resume.text} marks={result ? evidenceOf(result) : []} focus={focus} />
    </section>
  );
}
