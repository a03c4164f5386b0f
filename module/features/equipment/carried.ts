import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { inPlay, ruleSets } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { integer, json, text } from "../../core/schema.ts";
import type { Tally } from "../../rules/goods/holdings.ts";
import { LIMITS } from "../../rules/limits.ts";

const { NumberField } = foundry.data.fields;

export function carriedSchema() {
  return {
    ...itemSchema(),
    quantity: integer(1, 0),
    /** Of one, in the smallest coin. */
    price: integer(0, 0, LIMITS.money),
    /** Of one, in kilograms. */
    weight: new NumberField({ required: true, nullable: false, initial: 0, min: 0 }),
    /** The id of the Item that it is in. */
    container: text(),
    /** What its holder's ledger had added or taken when the quantity was written. */
    counted: json<Tally>(),
  };
}
type CarriedSchema = ReturnType<typeof carriedSchema>;

function readWeight(typed: string): number {
  const weight = Number(typed.replace(",", "."));
  if (weight >= 0 && weight <= LIMITS.weight) return weight;
  throw new Refusal("Weight", { typed, max: LIMITS.weight });
}

/** Keeps off a sheet the fields that only a hidden rule set reads. */
export function unreadFields(): Record<string, FieldEditor> {
  const hidden = ruleSets().flatMap((rules) => (inPlay(rules) ? [] : rules.fights.fields));
  return Object.fromEntries(hidden.map((field) => [field, false]));
}

/** Whatever can be owned, carried and handed over. Its effects count only while it is in use. */
export class CarriedModel<Schema extends CarriedSchema = CarriedSchema> extends ItemModel<Schema> {
  declare quantity: number;
  declare price: number;
  declare weight: number;
  declare container: string;
  declare counted: (Tally & Record<string, unknown>) | null;

  /** False for what is part of a body. */
  get isPortable(): boolean {
    return true;
  }

  /** The fields of one that is carried and not in use. */
  get putAway(): object {
    return {};
  }

  /** There is nothing for a macro to roll. */
  override get call(): string {
    return "";
  }

  override get editors(): Record<string, FieldEditor> {
    const hidden = { speciality: false, container: false, counted: false } as const;
    if (!this.isPortable) return { ...hidden, quantity: false, price: false, weight: false };
    return { ...hidden, weight: { show: String, read: readWeight } };
  }
}
