export { type DegreeMention, findDegrees } from "./qualifications/degrees.ts";
export { findLanguages, type LanguageMention } from "./qualifications/languages.ts";
