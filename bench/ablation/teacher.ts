import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type Catalog, labelOf } from "../../src/taxonomy/sources/catalog.ts";
import { readLexicon } from "../../src/taxonomy/sources/lexicon.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import type { Lesson } from "../../src/training/lesson.ts";
import { blend } from "../../src/training/shares.ts";
import { peer, run, scratch } from "../harness.ts";

const SHARPNESS = 16;

/** Distillation: each of some 20,000 names picks the neighbours that a transformer gives it, in the transformer's shares. */
export function teacherLesson({ skills }: Catalog): Lesson {
  const [textsFile, neighboursFile] = [scratch("teacher-texts.json"), scratch("teacher-neighbours.json")];
  if (!existsSync(neighboursFile)) {
    const lexicon = readLexicon();
    const ours = [...lexicon.occupations, ...lexicon.skills].flatMap((entry) =>
      LANGUAGES.map((language) => labelOf(entry, language)),
    );
    const theirs = skills.filter(({ scheme }, index) => scheme === "esco" && index % 2).map((skill) => labelOf(skill));
    writeFileSync(textsFile, JSON.stringify([...new Set([...ours, ...theirs])]));
    writeFileSync(neighboursFile, run(peer("teacher.py", textsFile)));
  }
  const texts: string[] = JSON.parse(readFileSync(textsFile, "utf8"));
  const neighbours: [number, number][][] = JSON.parse(readFileSync(neighboursFile, "utf8"));
  const examples = texts.map((text, index) => {
    const others = neighbours[index]!.filter(([other]) => other !== index);
    return {
      text,
      target: blend([new Map(others.map(([other, cosine]) => [other, Math.exp(SHARPNESS * cosine)])), 1]),
    };
  });
  return { name: "teacher", examples, keys: texts.map((text) => [text]), sharpness: SHARPNESS, passes: 3 };
}
