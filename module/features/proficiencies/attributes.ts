/** The world's list of attributes. */

import { flag, rows, text } from "../../core/schema.ts";
import { setting, type SettingConfig } from "../../core/settings.ts";
import { phrase, say, t, type Option } from "../../core/text.ts";
import { keyOf, titleOf } from "../../rules/names.ts";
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
  return label || (DEFAULT_ATTRIBUTES.includes(key) ? phrase(`Attribute.${key}`) : key);
}

export function labelled(attribute: Attribute): Attribute {
  return { key: attribute.key, label: say(attributeName(attribute)) };
}

/** Those that have not been removed, as they are stored. */
export function listedAttributes(): StoredAttribute[] {
  return setting("attributes").filter(({ removed }) => !removed);
}

export function attributes(): Attribute[] {
  return listedAttributes().map(labelled);
}

/** A key as it is stored means that attribute, whatever another has since been called. */
export function attributeKey(asked: string): string {
  if (asked === "none") return "";
  const listed = attributes();
  const found = listed.find(({ key }) => key === asked) ?? listed.find(({ label }) => keyOf(label) === keyOf(asked));
  return found?.key ?? keyOf(asked).replace(/^none$/, "");
}

/** An attribute that has left the world's list is kept until someone chooses another. */
export function attributeOptions(chosen: unknown): Option[] {
  const options = [
    { value: "", label: t("Roll.none") },
    ...attributes().map(({ key, label }) => ({ value: key, label })),
  ];
  const isListed = options.some(({ value }) => value === chosen);
  return isListed ? options : [...options, { value: String(chosen), label: titleOf(String(chosen)) }];
}
