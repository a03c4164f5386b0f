import { modelOf, type ItemModel } from "../../core/documents/item-model.ts";
import { referenceOf } from "../../rules/names.ts";

export function modelsOfType(actor: Actor, type: string): ItemModel[] {
  return actor.items.filter((item) => item.type === type).flatMap((item) => modelOf(item) ?? []);
}

export function heldItem(actor: Actor, type: string, key: string, speciality?: string): Item | undefined {
  return modelsOfType(actor, type).find(({ reference }) => reference === referenceOf(key, speciality))?.parent;
}
