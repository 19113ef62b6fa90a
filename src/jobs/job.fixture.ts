import { documentFromText } from "../documents/text.ts";
import { parseJob } from "./parse.ts";

export const jobOf = (text: string) => parseJob(documentFromText(text));

/** A need on one line, such as `all(6y finance, treasury 2y)`. */
export function brief(need: any): string {
  if (need.of) return `${need.type}(${need.of.map(brief).join(", ")})`;
  if (need.type === "degree") return need.fields.length ? `${need.level} in ${need.fields.join("|")}` : need.level;
  if (need.type === "language") return `speaks ${need.code} ${need.level ?? ""}`.trim();
  if (need.type === "experience") return `${need.years}y ${need.text ?? ""}`.trim();
  if (need.type === "licence") return `holds ${need.text}`;
  return need.years ? `${need.text} ${need.years}y` : need.text;
}

export const needsOf = (job: any): string[] =>
  job.requirements.map(({ level, use, need }: any) => `${level}${use === "fit" ? "" : ` ${use}`}: ${brief(need)}`);

export const codesOf = (job: any): string[] => job.flags.map(({ code }: any) => code);
