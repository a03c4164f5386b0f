/** The world's list of attributes. */

import { flag, rows, text } from "../../core/schema.ts";
import { setting, type SettingConfig } from "../../core/settings.ts";
import { t } from "../../core/text.ts";
import type { Source } from "../../rules/steps.ts";

export interface Attribute {
  key: string;
  label: string;
}

/** A blank label stands for the translated name of a default attribute. One that is removed keeps its key reserved. */
export interface StoredAttribute extends Attribute {
  removed?: boolean;
}

declare module "../../core/settings.ts" {
  interface Settings {
    attributes: StoredAttribute[];
  }
}

export const DEFAULT_ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];

export function attributesSetting(): SettingConfig {
  return {
    scope: "world",
    changesActors: true,
    unlisted: {
      type: rows({ key: text(), label: text(), removed: flag() }),
      default: DEFAULT_ATTRIBUTES.map((key) => ({ key, label: "" })),
      isValid: (value) => Array.isArray(value) && value.every((row) => row.key),
    },
  };
}

/** Its name, as a card stores it. */
export function attributeName({ key, label }: Attribute): Source {
  return label || (DEFAULT_ATTRIBUTES.includes(key) ? { key: `Attribute.${key}` } : key);
}

export function labelled({ key, label }: Attribute): Attribute {
  return { key, label: label || (DEFAULT_ATTRIBUTES.includes(key) ? t(`Attribute.${key}`) : key) };
}

export function listedKeys(): string[] {
  return setting("attributes").flatMap(({ key, removed }) => (removed ? [] : key));
}

export function attributes(): Attribute[] {
  return setting("attributes")
    .filter(({ removed }) => !removed)
    .map(labelled);
}
