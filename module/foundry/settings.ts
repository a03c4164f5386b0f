import type { RuleSet } from "../rules/check.ts";
import { METHODS, type Method } from "../rules/grades.ts";
import { DICE, NOTATIONS, type Dice, type Notation } from "../rules/proficiencies.ts";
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

export function registerSettings(onChange: (key: keyof Settings) => void): void {
  const settings: { register(namespace: string, key: string, config: object): void } = game.settings;
  const register = (key: keyof Settings, config: object) => {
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

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  return (known[key] ??= settings.get("knack", key) as Settings[Key]);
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
