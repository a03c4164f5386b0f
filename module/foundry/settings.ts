import type { RuleSet } from "../rules/check.ts";
import { METHODS, type Method } from "../rules/percentile/grades.ts";
import { DICE, NOTATIONS, type Dice, type Notation } from "../rules/proficiencies/proficiencies.ts";
import { rows, text } from "./fields.ts";
import { t } from "./text.ts";

export interface Attribute {
  key: string;
  label: string;
}

export interface Settings {
  ruleSets: "both" | RuleSet;
  dice: Dice;
  method: Method;
  retries: "offered" | "allowed" | "never";
  onlySuccessWins: boolean;
  openRatings: boolean;
  freeSkills: boolean;
  /** A blank label stands for the translated name of a default attribute. */
  attributes: Attribute[];
  notation: Notation;
  clickOpensDialog: boolean;
}

export const DEFAULT_ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];

/** The settings that Foundry's own window shows: a switch, or a list whose first choice is the default. */
const LISTED: [key: keyof Settings, scope: "world" | "user", choices?: readonly string[]][] = [
  ["ruleSets", "world", ["both", "proficiency", "percentile"]],
  ["dice", "world", DICE],
  ["method", "world", METHODS],
  ["retries", "world", ["offered", "allowed", "never"]],
  ["onlySuccessWins", "world"],
  ["openRatings", "world"],
  ["freeSkills", "world"],
  ["notation", "user", NOTATIONS],
  ["clickOpensDialog", "user"],
];

/** Foundry parses and validates a setting on every read, and ours are read for every row and card. */
let known: Partial<Settings> = {};

const defaults = new Map<keyof Settings, unknown>();

export function registerSettings(onChange: (key: keyof Settings) => void): void {
  const settings: { register(namespace: string, key: string, config: object): void } = game.settings;
  const register = (key: keyof Settings, config: Record<string, unknown>) => {
    defaults.set(key, config.default);
    settings.register("knack", key, {
      ...config,
      onChange: () => {
        known = {};
        onChange(key);
      },
    });
  };

  for (const [key, scope, values] of LISTED) {
    const path = `KNACK.Setting.${key}`;
    const choices = values && Object.fromEntries(values.map((value) => [value, `${path}.${value}`]));
    const kind = values ? { type: String, choices, default: values[0] } : { type: Boolean, default: false };
    register(key, { ...kind, scope, config: true, name: `${path}.name`, hint: `${path}.hint` });
  }
  register("attributes", {
    scope: "world",
    config: false,
    type: rows({ key: text(), label: text() }),
    default: DEFAULT_ATTRIBUTES.map((key) => ({ key, label: "" })),
  });
}

/** Nothing for a value that is damaged, or that only a later version of Knack knows. */
function stored(key: keyof Settings): unknown {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  const choices: readonly unknown[] | undefined = LISTED.find(([listed]) => listed === key)?.[2];
  try {
    const value = settings.get("knack", key);
    const isKnown =
      key === "attributes" ? Array.isArray(value) && value.every((row) => row.key) : choices?.includes(value);
    return isKnown === false ? undefined : value;
  } catch {
    return undefined;
  }
}

/** The default stands in for a value that cannot be read, which is left as it is. */
export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return (known[key] ??= (stored(key) ?? defaults.get(key)) as Settings[Key]);
}

export function unreadSettings(): string[] {
  return [...defaults.keys()].filter((key) => stored(key) === undefined);
}

export function inPlay(rules: RuleSet): boolean {
  return setting("ruleSets") === "both" || setting("ruleSets") === rules;
}

export function attributes(): Attribute[] {
  return setting("attributes").map(({ key, label }) => ({
    key,
    label: label || (DEFAULT_ATTRIBUTES.includes(key) ? t(`Attribute.${key}`) : key),
  }));
}
