/** How a feature takes part in an actor's sheet. */

import type { Ability } from "../abilities/ability.ts";
import type { ItemModel } from "../documents/item-model.ts";
import type { Intent } from "../rolls/seams.ts";
import type { Change } from "../windows/application.ts";
import type { Field } from "../windows/fields.ts";

/** A button with only an icon. `text` is the key of its label, which is given the `name` of its row. */
export interface IconButton {
  action: string;
  icon: string;
  text: string;
}

export const OPTIONS = { action: "options", icon: "sliders", text: "Sheet.options" };

export interface Row {
  /** The id of its ability or Item. */
  id: string;
  label: string;
  isItem: boolean;
  hint?: string;
  detail?: string;
  total?: string;
  /** What the total amounts to, in a word. */
  band?: string;
  /** How far the total is towards mastery, from 0 to 1. */
  share?: number;
  /** What effects add to the total. */
  change?: number;
  tag?: string;
  perks?: string[];
  /** What is typed in edit mode. `text` is the key of its label. */
  field?: { name: string; value: unknown; text: string; min?: number; max?: number };
  marks?: { icon: string; label: string }[];
  tools?: IconButton[];
}

export interface Section {
  kind: string;
  /** The type of Item that is added to it. */
  type?: string;
  /** Its abilities are rolled from the scores in the header, and are listed only by a search. */
  isInHeader?: boolean;
  rows: Row[];
}

export interface Score {
  /** The path of its field. */
  name: string;
  label: string;
  /** As it is stored, and with effects. */
  value: number;
  now: number;
  /** The ids of the ability that a click on it rolls, and of one more, which has a button with an `icon`. */
  rolls?: { main: string; beside: string; icon: string };
}

export interface LogLine {
  key: string;
  text: string;
  time?: number;
  undone: boolean;
  undo(): Promise<unknown>;
}

export type SheetAction = (actor: Actor, data: DOMStringMap, event: MouseEvent) => unknown;

/** Its template is given the `context` as `page`. */
export interface Page extends Pick<SheetParts, "actions" | "fields"> {
  context(actor: Actor): object;
}

/** Where on a sheet something was dropped: the page in view, and the `data-key` of the row. */
export interface DropPlace {
  page: string;
  key?: string;
}

export interface SheetParts {
  /** Words under the name, such as a career. */
  details?(actor: Actor): Field[];
  /** Fields beside the pools. */
  vitals?(actor: Actor): { field: Field; tag?: string; max?: number }[];
  /** Pages of its own, after the skills. Each is loaded when it is first turned to. */
  pages?: { id: string; icon: string; template: string; load(): Promise<Page> }[];
  /** Saves each field that has no place in the actor's data, by the first part of its name. */
  fields?: Record<string, (actor: Actor, value: string, change: Change) => unknown>;
  toolbar?: IconButton[];
  /** What an owner is invited to do next. */
  callout?(actor: Actor): { text: string; action: string; button: string } | undefined;
  /** Lists of Items that are used, where abilities are rolled, and the roll that uses one. */
  sections?(actor: Actor): Section[];
  intentOf?(actor: Actor, item: Item): Promise<Intent> | undefined;
  /** Adds to the row of an ability. */
  row?(actor: Actor, ability: Ability): Pick<Row, "marks" | "tools">;
  /** What one of its statuses does. */
  statusText?(id: string): string | undefined;
  log?(actor: Actor): LogLine[];
  /** Asked before any `drop`, and also of an actor's own Items and on a sheet that the user cannot edit. */
  dropFirst?(actor: Actor, model: ItemModel, place: DropPlace): Promise<Item | undefined> | undefined;
  /** Nothing for an Item that is not the feature's to take. */
  drop?(actor: Actor, model: ItemModel): Promise<Item | undefined> | undefined;
  actions?: Record<string, SheetAction>;
}
