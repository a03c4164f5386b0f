import type { Character, ImportOptions, ImportResult } from "./character.ts";
import { ImportError } from "./errors.ts";

export type { Character, ImportOptions, ImportResult, Proficiency, Skill } from "./character.ts";
export { IMPORT_LIMITS, ImportError, type ImportErrorReason } from "./errors.ts";

export const readCharacters: (text: string, options?: ImportOptions) => ImportResult = () => {
  throw new ImportError("noCharacter");
};

export const writeStatBlock = (character: Character): string => character.name;
