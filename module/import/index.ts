export type { Character, ImportOptions, ImportResult, Proficiency, Skill } from "./character.ts";
export { IMPORT_LIMITS, ImportError, type ImportErrorReason } from "./errors.ts";
export { readCharacters } from "./read.ts";
export { writeStatBlock } from "./write.ts";
