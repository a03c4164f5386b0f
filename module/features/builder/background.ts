import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { storedNameOf } from "../../core/documents/typed-names.ts";
import { inPlay } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { integer, sheetRows, texts } from "../../core/schema.ts";
import { t, translated } from "../../core/text.ts";
import type { Background } from "../../rules/building/draft.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { PROFICIENCIES } from "../proficiencies/index.ts";
import { entriesIn, skillName, standardKey, type ListKind } from "./lists.ts";

async function typosIn(kind: ListKind, entries: readonly string[]): Promise<string[]> {
  return (await loaded(import("./vocabulary.ts"))).typosIn(kind, entries);
}

/** A list that is typed with commas between its names. */
function listEditor(kind: ListKind, show: (entry: string) => string, read: (entry: string) => string): FieldEditor {
  const entries = (value: unknown): string[] => (Array.isArray(value) ? value : []);
  return {
    show: (value) => entries(value).map(show).join(", "),
    read: (typed) => entriesIn(typed).map(read),
    hint: t("Item.listHint"),
    problem: async (value) => (await typosIn(kind, entries(value))).join(" "),
  };
}

/** A list of the names of Items of some types. */
function itemsEditor(kind: ListKind, ...types: string[]): FieldEditor {
  const by = (reword: (type: string, name: string) => string) => (entry: string) =>
    types.reduce((name, type) => reword(type, name), entry);
  return listEditor(kind, by(translated), by(storedNameOf));
}

const schema = () => ({
  ...itemSchema(),
  standard: texts(),
  choices: sheetRows({ count: integer(1, 1, 9), keys: texts() }),
  combatStyles: integer(0, 0, 9),
  professional: texts(),
  /** What a quick NPC of this career is proficient in, and what the builder suggests. */
  proficiencies: texts(),
  /** The weapons and armour that a career gives, with those in hand first. */
  gear: texts(),
});

/** A culture or a career. */
export class BackgroundModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  static override isOffered(type: string): boolean {
    return type === "career" || inPlay(PERCENTILE);
  }

  override get editors(): Record<string, FieldEditor> {
    // Standard skills are stored by key, and shown and typed by name.
    const standard = listEditor("standard", skillName, standardKey);
    const proficiencies =
      this.parent.type === "career" && inPlay(PROFICIENCIES) && itemsEditor("proficiencies", "proficiency");
    const gear = this.parent.type === "career" && itemsEditor("gear", "weapon", "armour");
    if (!inPlay(PERCENTILE))
      return { standard: false, choices: false, combatStyles: false, professional: false, proficiencies, gear };
    return {
      standard,
      keys: standard,
      professional: itemsEditor("professional", "professionalSkill"),
      proficiencies,
      gear,
    };
  }

  /** What a character can take from it. Show `typos` wherever this is used. */
  get offered(): Background {
    const { parent, standard, choices, combatStyles, professional } = this;
    return {
      name: parent.name,
      standard: standard.filter(isStandardSkill),
      choices: choices.map(({ count, keys }) => ({ count, keys: keys.filter(isStandardSkill) })),
      combatStyles,
      professional,
    };
  }

  /** Names the entries of some of its lists that cannot be used. */
  async typos(...kinds: ListKind[]): Promise<string> {
    const { standard, choices, professional, proficiencies, gear } = this;
    const lists = {
      standard: [...standard, ...choices.flatMap(({ keys }) => keys)],
      professional,
      proficiencies,
      gear,
    };
    return (await Promise.all(kinds.map((kind) => typosIn(kind, lists[kind])))).flat().join(" ");
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    culture: typeof BackgroundModel;
    career: typeof BackgroundModel;
  }
}
