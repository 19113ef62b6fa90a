import type { DegreeLevel, Fluency } from "../../../text/levels.ts";

/** How a language names degrees and command of languages. Every list is a list of cues: see `anyCue`. */
export interface QualificationWords {
  degrees: Record<DegreeLevel, string>;
  /** Degrees whose name states the field, by that field. They are also listed under their level. */
  impliedFields: Record<string, string>;
  /** Names that are also the first word of their field: Ingeniería Civil. */
  fieldHeads: string;
  /** Phrases that hold a degree's name and mean something else: Scrum Master, MS Office. */
  notDegrees: string;
  /** What may follow a degree's name and still belong to it: "of Science", "degree". */
  degreeSuffixes: string;
  /** What leads from a degree to its field. */
  fieldOpeners: string;
  /** Words that cannot be part of a field of study, and so end it. */
  fieldEnds: string;
  /** The names of each spoken language, by ISO 639-1 code. */
  languages: Record<string, string>;
  /** Endings that a language's name may take: Englischkenntnisse. */
  languageEndings: string;
  fluencies: Record<Fluency, string>;
}
