import { MetierError } from "../../errors.ts";
import type { Reading } from "../lines.ts";
import { checkElements, parseMarkup } from "../markup.ts";
import { dataFromXml, resumeFromCandidate, resumeFromPassport } from "./europass.ts";
import { dataOf, isJsonResume, linesOfResume, listOf } from "./json-resume.ts";

function parseJson(text: string): unknown {
  // JSON.parse cannot be stopped at a cap on memory, so the values are counted first.
  for (let [values, marks] = [0, /[,[{]/g]; marks.test(text); ) checkElements(++values);
  try {
    // Pasted JSON often comes in a code fence, or under a comment.
    return JSON.parse(text.replace(/^[ \t]{0,20}(?:```|\/\/).*/gm, ""));
  } catch {
    throw new MetierError("damaged-file", "The file is not valid JSON.");
  }
}

/** A resume that is data and not a page: JSON Resume, or Europass as XML or JSON. */
export function readStructured(text: string, dialect: "json" | "xml"): Reading {
  const data = dataOf(dialect === "json" ? parseJson(text) : dataFromXml(parseMarkup(text, "xml")));
  if (isJsonResume(data)) return { format: "json-resume", lines: linesOfResume(data) };
  const [[passport], [candidate]] = [listOf(data.SkillsPassport), listOf(data.Candidate)];
  if (!passport && !candidate) {
    const known =
      dialect === "json" ? "JSON, but neither a JSON Resume nor a Europass CV" : "XML, but not a Europass CV";
    throw new MetierError("unsupported-format", `The file is ${known}.`);
  }
  if (dialect === "xml" && !/<\/(?:\w+:)?(?:SkillsPassport|Candidate)\s*>/.test(text)) {
    throw new MetierError("damaged-file", "The Europass file is cut off before its end.");
  }
  return {
    format: "europass",
    lines: linesOfResume(passport ? resumeFromPassport(passport) : resumeFromCandidate(candidate)),
  };
}
