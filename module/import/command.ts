/** The one syntax of links and chat commands: `/skill Lore (Herbs) hard blind cap=40`, `/contest A vs B`. */

import { GRADES } from "../rules/percentile/grades.ts";

export const COMMANDS = ["skill", "save", "request", "contest", "attack", "harm", "hazard"] as const;
export const COMMAND_LIMIT = 500;

const KEYS = ["grade", "harder", "cap", "passion", "target", "requires", "modifier", "attribute", "stance", "mode"];
const OWN_KEYS: Record<string, string[]> = {
  attack: [
    "grade",
    "harder",
    "cap",
    "passion",
    "mode",
    "approach",
    "range",
    "fire",
    "rounds",
    "circumstances",
    "modifier",
    "target",
  ],
  save: ["target", "modifier", "mode"],
  hazard: ["metres", "grade", "harder", "attribute", "target", "modifier", "mode"],
  harm: ["location", "armour", "kind", "mode"],
};

/** The options that need no key, by how they are written. */
const FLAGS = new Map<string, [key: string, value: string]>([
  ...GRADES.map((grade): [string, [string, string]] => [grade.toLowerCase(), ["grade", grade]]),
  ...["public", "gm", "blind", "self"].map((mode): [string, [string, string]] => [mode, ["mode", mode]]),
  ["private", ["mode", "gm"]],
  ["secret", ["secret", "secret"]],
  ["opposed", ["kind", "opposed"]],
  ["differential", ["kind", "differential"]],
]);

export interface Side {
  ability: string;
  options: Record<string, string>;
}

export interface Command {
  name: (typeof COMMANDS)[number];
  /** One for a roll; one for each seat of a contest. */
  sides: Side[];
}

export class CommandError extends Error {
  readonly reason:
    "tooLong" | "noAbility" | "noAttribute" | "noWeapon" | "noDamage" | "unknownKey" | "noValue" | "twice";
  readonly detail: string;
  /** The options that there are. */
  readonly keys: readonly string[];

  constructor(reason: CommandError["reason"], detail = "", keys: readonly string[] = []) {
    super(reason);
    this.reason = reason;
    this.detail = detail;
    this.keys = keys;
  }
}

/** Quotes and brackets keep their words together, and out of the way of the options. */
const WORD = /["“”][^"“”]*["“”]|\([^)]*\)+|=|very[\s_-]*easy\b|[^\s=(,]+|[(,]/gi;

/** Gives the English for a grade that is named in another language. */
type GradeNamed = (name: string) => string | undefined;

function flagOf(word: string, gradeNamed: GradeNamed) {
  return FLAGS.get((gradeNamed(word) ?? word).toLowerCase().replace(/[\s_-]/g, ""));
}

/** What is wrong with a command that names nothing. */
const UNNAMED: Record<string, CommandError["reason"]> = { save: "noAttribute", attack: "noWeapon", harm: "noDamage" };

function readSide(words: string[], command: string, gradeNamed: GradeNamed): Side {
  const keys = OWN_KEYS[command] ?? KEYS;
  const options: Record<string, string> = {};
  const set = (key: string, value: string) => {
    if (key in options && options[key] !== value) throw new CommandError("twice", key);
    options[key] = value;
  };
  /** Takes the flags off the end of a name or a value. Its first word is never one: Blind Fighting is a name. */
  const phrase = (run: string[]) => {
    while (run.length > 1) {
      const length = run.length > 2 && gradeNamed(run.slice(-2).join(" ")) ? 2 : 1;
      const flag = flagOf(run.slice(-length).join(" "), gradeNamed);
      if (!flag && run.at(-1) !== ",") break;
      if (flag) set(...flag);
      run.length -= length;
    }
    return run
      .join(" ")
      .replace(/["“”]| (?=,)|(?<=^[-+−]) /g, "")
      .trim();
  };

  for (let at; (at = words.lastIndexOf("=")) >= 0;) {
    const [key = "", , ...run] = words
      .splice(Math.max(0, at - 1))
      .map((word, index) => (index ? word : word.toLowerCase()));
    if (!keys.includes(key)) throw new CommandError("unknownKey", key, keys);
    const value = key === "grade" && gradeNamed(run.join(" ")) ? run.join(" ") : phrase(run);
    if (!value) throw new CommandError("noValue", key);
    const flag = flagOf(value, gradeNamed);
    set(
      key,
      flag?.[0] === key ? flag[1] : key === "stance" ? value.toLowerCase().replace("defense", "defence") : value,
    );
  }
  const ability = phrase(words);
  if (!ability) throw new CommandError(UNNAMED[command] ?? "noAbility");
  return { ability, options };
}

/** Gives nothing for text that is not one of our commands, and throws for one that is badly formed. */
export function readCommand(text: string, gradeNamed: GradeNamed = () => undefined): Command | undefined {
  const [start = "", typed = ""] = /^\s*\/([a-z]+)(?=\s|$)/i.exec(text) ?? [];
  const name = COMMANDS.find((command) => command === typed.toLowerCase());
  if (!name) return undefined;
  if (text.length > COMMAND_LIMIT) throw new CommandError("tooLong");

  const sides: string[][] = [[]];
  for (const word of text.slice(start.length).match(WORD) ?? []) {
    if (name === "contest" && /^(vs\.?|versus)$/i.test(word)) sides.push([]);
    else sides.at(-1)?.push(word);
  }
  return { name, sides: sides.map((words) => readSide(words, name, gradeNamed)) };
}
