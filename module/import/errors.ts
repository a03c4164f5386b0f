export const IMPORT_LIMITS = {
  /** Past these three, the text is refused: its size in UTF-8, its creatures, and how deep its JSON nests. */
  bytes: 5 * 1024 * 1024,
  creatures: 2000,
  depth: 32,
  /** Past these two, an entry is listed: the skills, weapons and so on of one creature, and the characters of each. */
  entries: 1000,
  entryLength: 1000,
} as const;

const MESSAGES = {
  empty: "The text is empty: there is nothing to import",
  brokenJson: "The JSON is broken",
  unknownShape: "The JSON has an unknown shape: it is neither generator output nor an exported actor",
  noCharacter: "No character was found: the text has no characteristics, skills or proficiencies",
  tooLarge: "The text is too large: the limit is 5 MB",
  tooMany: "There are too many creatures: the limit is 2,000",
  tooDeep: "The JSON is nested too deeply: the limit is 32 levels",
};

export type ImportErrorReason = keyof typeof MESSAGES;

/** Why nothing was imported. `detail` is the JSON parser's complaint or the start of the text at fault, if either helps. */
export class ImportError extends Error {
  override name = "ImportError";
  readonly reason: ImportErrorReason;
  readonly detail: string;

  constructor(reason: ImportErrorReason, detail = "") {
    super(`${MESSAGES[reason]}${detail && ` (${detail})`}.`);
    this.reason = reason;
    this.detail = detail;
  }
}
