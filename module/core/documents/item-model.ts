import { keyOf, labelOf, referenceOf } from "../../rules/names.ts";
import type { Phrase } from "../../rules/steps.ts";
import { integer, text } from "../schema.ts";
import { say, translated, type Option } from "../text.ts";
import { formatSchema, VersionedModel } from "./format.ts";
import { itemName } from "./shipped.ts";

const { fields } = foundry.data;

export function itemSchema() {
  return {
    ...formatSchema(),
    key: text(),
    speciality: text(),
    /** What links and effects know the speciality by, once it has been reworded on an actor. */
    specialityKey: text(),
    /** What it has gained, by the lines of its holder's log, so that a copy takes that along. */
    gains: new fields.TypedObjectField(integer(0)),
    description: new fields.HTMLField(),
  };
}
type ItemSchema = ReturnType<typeof itemSchema>;

/** How a sheet shows and reads a field, where its type does not tell. `false` keeps it off the sheet. */
export type FieldEditor =
  | false
  /** The key of a label, in place of its usual one. */
  | { label: string }
  | { options(value: unknown): Option[] }
  | {
      show(value: unknown): string;
      read(typed: string): unknown;
      hint?: string;
      /** What is wrong with the stored value, if anything is. */
      problem?(value: unknown): Promise<string>;
    };

/** How an Item gets onto a sheet. */
export interface Gaining {
  /** What a player pays for it with: Experience Rolls, or points of advancement. */
  paidWith?: "rolls" | "points";
  /** The key of the label to ask for its speciality by. */
  asks?: string;
  needsSpeciality?: boolean;
  /** The requirements that an actor has yet to meet. */
  unmet?(actor: Actor): string;
}

export class ItemModel<Schema extends ItemSchema = ItemSchema> extends VersionedModel<Schema, Item> {
  declare key: string;
  declare speciality: string;
  declare specialityKey: string;
  declare gains: Record<string, number>;
  declare description: string;

  static override STORED_IN = "Item" as const;
  static override LOCALIZATION_PREFIXES = ["KNACK.Item"];

  /** Absent for a type that does not go on a sheet. */
  static GAINING?: Gaining;
  /** It is a rule of the game, which players can read unless the GM says otherwise. */
  static IS_FOR_ALL = false;

  /** Whether Foundry's own lists should offer one of this type, in a world that uses its feature. */
  static isOffered(_type: string): boolean {
    return true;
  }

  /** Until an item is given a name of its own, its key follows its name. */
  override prepareBaseData(): void {
    this.key = keyOf(this.key || this.parent.name) || (this.parent.id ?? "");
  }

  get reference(): string {
    return referenceOf(this.key, this.speciality && (this.specialityKey || this.speciality));
  }

  /** Its label, as a card stores it. */
  get storedName(): Phrase {
    return itemName(this.parent, this.speciality);
  }

  /** Its label as it is stored, which is the same for every reader. */
  get storedLabel(): string {
    return labelOf(this.parent.name, this.speciality);
  }

  /** In the reader's language, and so never to be stored. */
  get label(): string {
    return say(this.storedName);
  }

  /** Its description in the reader's language. */
  get prose(): string {
    return translated("text", this.description);
  }

  get gaining(): Gaining | undefined {
    return (this.constructor as ItemModelClass).GAINING;
  }

  /** By the last name in each field's path, or by the first and the last, as in `parts.amount`. */
  get editors(): Record<string, FieldEditor> {
    return {};
  }

  /** What is wrong with it as a whole. */
  get problems(): string[] {
    return [];
  }

  /** It is held and not in use, so its effects do not count. */
  get isIdle(): boolean {
    return false;
  }

  /** Completes a change to its `system` before that is written. */
  settle(_changes: object): void {}

  /** For an Item that is used, where an ability is rolled: the call of `game.knack` that a macro makes. */
  get call(): string {
    return "roll";
  }
}

/** Each feature that has `items` declares them here too. */
export interface ItemModels {}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Item: ItemModels;
  }
}

export type ItemModelClass = (abstract new (...args: never[]) => { label: string }) & {
  GAINING?: Gaining;
  IS_FOR_ALL: boolean;
  isOffered(type: string): boolean;
};

/** The models of one class among some Items. */
export function modelsOf<Model>(type: abstract new (...args: never[]) => Model, items: Iterable<Item>): Model[] {
  return [...items].map(({ system }): unknown => system).filter((model): model is Model => model instanceof type);
}

export function modelOf(item: Item | undefined): ItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof ItemModel ? system : undefined;
}
