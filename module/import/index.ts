export { individual, LARGEST_BAND, needsRolling, rollScores } from "./band.ts";
export type * from "./character.ts";
export { corrected, type Correction } from "./correct.ts";
export { IMPORT_LIMITS, ImportError, type ImportErrorReason } from "./errors.ts";
export { readCharacters, readPaste } from "./read.ts";
export { writeStatBlock } from "./write.ts";
